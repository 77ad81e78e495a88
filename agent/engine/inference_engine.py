"""The loaded models of one examination language."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest

from agent.engine.dialogue_models import DialogueModels
from agent.engine.llm.shared_model import SharedChatModel
from agent.engine.model_downloads import DeferredModel
from agent.engine.tts.natural_voice import NaturalVoice
from agent.engine.tts.speech_cache import SpeechCache
from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.interview.task_policy import list_cacheable_utterances
from dialogue_flows.language_pack import LanguagePack
from scorers.scorer import Scorer


@dataclass(frozen=True)
class InferenceEngine:
    """One per language. Engines share the process's `InferencePool`, and know nothing of storage."""

    pack: LanguagePack
    scorer: Scorer
    speech_cache: SpeechCache
    # Called in the background, because it may download the model.
    build_chat_model: Callable[[], SharedChatModel | None]
    seq2seq_status: DeferredModel = field(default_factory=DeferredModel)
    # Empty for the default recognizer, so that its stored scoring versions stay comparable.
    recognizer_id: str = ""
    natural_voice: NaturalVoice | None = None

    @cached_property
    def dialogue(self) -> DialogueModels:
        return DialogueModels(self.pack, self.scorer, self.scorer.backend.has_recognizer)

    def get_scoring_version(self, scorer: Scorer) -> str:
        """Identify the models behind `scorer`, which is `self.scorer` with any calibration."""
        return f"{scorer.version}@{self.recognizer_id}" if self.recognizer_id else scorer.version

    def find_unavailable_prompts(self, flow: Flow) -> frozenset[str]:
        """Return the IDs of the prompts that need a model which has not loaded yet."""
        if self.seq2seq_status.is_ready:
            return frozenset()
        return frozenset(
            prompt.id for prompt in flow.prompts if self.scorer.backend.requires_seq2seq(prompt)
        )

    def select_voice(self, flow: Flow) -> str:
        """Return `Setup.voice` for an interview that starts now. It reads the disk."""
        voice = self.natural_voice
        if voice and voice.can_serve({*list_cacheable_utterances(flow)}, flow.is_practice):
            return voice.name
        return ""

    def get_speech_cache(self, voice_name: str) -> SpeechCache:
        voice = self.natural_voice
        return voice if voice and voice.name == voice_name else self.speech_cache

    async def prefetch_speech(self, flows: Iterable[Flow]) -> None:
        # Interleaved, so that each flow's first utterances are ready first.
        rows = zip_longest(*map(list_cacheable_utterances, flows))
        texts = [text for row in rows for text in row if text]
        await self.speech_cache.prefetch([*texts, *self.dialogue.list_cacheable_utterances()])
