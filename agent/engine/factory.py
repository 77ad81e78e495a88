"""Builds the flows, the scorer and the inference engine that the settings select."""

import threading

from pydantic import ValidationError

from agent.engine.dialogue_models import DialogueModels
from agent.engine.inference_engine import InferenceEngine
from agent.engine.inference_pool import InferencePool
from agent.engine.llm.chat_model import ChatModel
from agent.engine.llm.local_model import LocalChatModel
from agent.engine.llm.remote_model import RemoteChatModel
from agent.engine.llm.shared_model import AnswerAccess, SharedChatModel
from agent.engine.model_downloads import DeferredModel
from agent.engine.tts.synthesizer import Synthesizer
from agent.engine.tts.voice_selection import create_speech_caches, load_startup_synthesizer
from agent.schemas.feedback_templates import load_feedback_templates
from agent.settings import Settings
from asr_adapters.errors import UserError
from asr_adapters.recognizers import openai_compatible, wav2vec2
from asr_adapters.recognizers.base import Recognizer
from asr_adapters.recognizers.whisper import WhisperRecognizer
from dialogue_flows.authoring.flow_loader import load_flow
from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.contracts import ENGLISH_CODE
from dialogue_flows.psychometrics.item_calibration import ItemModel
from dialogue_flows.tutor.reading_texts import load_shipped_texts
from dialogue_flows.yaml_document import FlowError
from scorers.backends.acoustic_only import AcousticOnlyBackend
from scorers.backends.backend import ScoringBackend
from scorers.backends.english import EnglishBackend
from scorers.backends.generic import GenericBackend
from scorers.dimensions.calibration_model import CalibrationModel
from scorers.models.seq2seq import is_seq2seq_stored
from scorers.scorer import Scorer
from scorers.speech.encoder_output import load_whisper


def load_flows(settings: Settings) -> dict[str, Flow]:
    """Return the served flows by name. A client that names no flow gets the first."""
    pack = settings.pack
    try:
        flows = [load_flow(name, pack) for name in settings.flows or pack.flows]
        # An error in the pack must stop the start, and not a learner's report.
        load_feedback_templates(pack)
        load_shipped_texts(pack)
        if settings.items:
            item_model = ItemModel.model_validate_json(settings.items.read_bytes())
            flows = [flow.with_calibration(item_model.by_prompt) for flow in flows]
    except FlowError as error:
        raise UserError(str(error)) from error
    except OSError as error:
        raise UserError(f"cannot read {settings.items}: {error.strerror}") from error
    except ValidationError as error:
        raise UserError(f"{settings.items} is not from `viva calibrate --items`") from error
    if not flows:
        raise UserError(f"there is no flow in {pack.directory / 'flows'}")
    flows_by_name = {flow.name: flow for flow in flows}
    if len(flows_by_name) < len(flows):
        raise UserError("two flows have the same file name. Rename one.")
    return flows_by_name


def build_engine(settings: Settings, pool: InferencePool) -> InferenceEngine:
    """Load the models that the first interview needs."""
    scorer = build_scorer(settings)
    scorer.warm_up()
    is_download_pending = scorer.backend.uses_seq2seq and not is_seq2seq_stored()
    if not is_download_pending:
        scorer.backend.warm_up_seq2seq()
    recognizer_id = ":".join(filter(None, (settings.asr, settings.asr_model)))
    speech_cache, natural_voice = create_speech_caches(settings.voice, settings.pack.language, pool)
    engine: InferenceEngine = InferenceEngine(
        settings.pack,
        scorer,
        speech_cache,
        lambda: load_chat_model(settings, pool.is_idle, engine.dialogue),
        DeferredModel(is_ready=not is_download_pending),
        "" if recognizer_id == "whisper" else recognizer_id,
        natural_voice,
    )
    engine.dialogue.warm_up()
    return engine


def build_scorer(settings: Settings, needs_audio: bool = True) -> Scorer:
    """Pass `needs_audio=False` to score transcripts without loading Whisper."""
    language = settings.pack.language
    calibration = CalibrationModel.load(settings.calibration) if settings.calibration else None
    if calibration and calibration.language != language.code:
        raise UserError(
            f"{settings.calibration} was fitted on {calibration.language}. "
            f"Give --language {calibration.language}."
        )
    backend = _build_backend(settings) if needs_audio else AcousticOnlyBackend(language)
    return Scorer(backend, calibration)


def _build_backend(settings: Settings) -> ScoringBackend:
    language = settings.pack.language
    if settings.asr == "none":
        return AcousticOnlyBackend(language)
    if settings.asr == "whisper" and not language.recogniser:
        raise UserError(
            f"Whisper does not know {language.name}. Give --asr none, or another recogniser."
        )
    if settings.asr == "wav2vec2" and not (settings.asr_model or language.is_fitted):
        raise UserError(f"--asr wav2vec2 needs an --asr-model that knows {language.name}")
    encoder = load_whisper(language)
    backend_class = EnglishBackend if language.is_fitted else GenericBackend
    return backend_class(encoder, _build_recognizer(settings, encoder), language)


def _build_recognizer(settings: Settings, encoder: WhisperRecognizer) -> Recognizer:
    model_name = settings.asr_model
    language = settings.pack.language
    if settings.asr == "wav2vec2":
        return wav2vec2.Wav2Vec2Recognizer(model_name or wav2vec2.DEFAULT_MODEL)
    if settings.asr == "openai":
        return openai_compatible.OpenAICompatibleRecognizer(
            settings.asr_url or "",
            model_name,
            settings.asr_api_key.get_secret_value(),
            language.recogniser,
            language.style,
            language.fillers,
        )
    if model_name and model_name != encoder.name:
        return load_whisper(language, model_name)
    return encoder


def build_synthesizer(settings: Settings) -> Synthesizer:
    return load_startup_synthesizer(settings.voice, settings.pack.language)


def build_chat_model(settings: Settings, is_idle: threading.Event | None) -> ChatModel | None:
    """With `is_idle`, a local model yields the CPU to all other work.

    Generated text can be verified only in English, so another language has no model.
    """
    if settings.llm == "none" or settings.pack.language.code != ENGLISH_CODE:
        return None
    if settings.llm_url:
        api_key = settings.llm_api_key.get_secret_value()
        return RemoteChatModel(settings.llm_url, settings.llm, api_key)
    return LocalChatModel(settings.llm, is_idle)


def load_chat_model(
    settings: Settings, is_idle: threading.Event | None, models: DialogueModels
) -> SharedChatModel | None:
    """Build the chat model. It also writes the follow-ups of `models`, if it may read answers."""
    if not (backend := build_chat_model(settings, is_idle)):
        return None
    # The learners' notice covers only practice answers.
    remote_access: AnswerAccess = "practice" if settings.llm_gets_answers else "none"
    model = SharedChatModel(backend, remote_access if settings.llm_url else "all")
    if models.generator and model.can_read_answers(is_practice=True):
        models.generator.attach_model(model)
    return model
