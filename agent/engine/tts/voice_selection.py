"""Loads a synthesizer by name: `espeak:fi`, `coqui:MODEL`, `kokoro:VOICE`, or else a Piper voice."""

import logging

from agent.engine.inference_pool import InferencePool
from agent.engine.tts.coqui import CoquiSynthesizer
from agent.engine.tts.espeak import EspeakSynthesizer
from agent.engine.tts.kokoro import KOKORO_PREFIX, KokoroSynthesizer
from agent.engine.tts.natural_voice import NaturalVoice
from agent.engine.tts.piper import PiperSynthesizer
from agent.engine.tts.speech_cache import SpeechCache
from agent.engine.tts.synthesizer import Synthesizer
from asr_adapters.models.model_store import ModelError, get_models_directory
from dialogue_flows.contracts import Language


def is_natural_voice(name: str) -> bool:
    return name.startswith(KOKORO_PREFIX)


def load_synthesizer(name: str, language: Language) -> Synthesizer:
    match name.partition(":"):
        case "espeak", _, voice:
            return EspeakSynthesizer(voice or language.code)
        case "coqui", _, model:
            return CoquiSynthesizer(model, language.code)
        case "kokoro", _, _:
            return KokoroSynthesizer(name)
        case "piper", _, voice:
            return PiperSynthesizer(voice)
    return PiperSynthesizer(name)


def load_default_synthesizer(language: Language) -> Synthesizer:
    """Return the first of `language.voices` that loads. Kokoro is last, as it would delay the start."""
    error_messages = []
    for name in sorted(language.voices, key=is_natural_voice):
        try:
            synthesizer = load_synthesizer(name, language)
        except ModelError as error:
            error_messages.append(f"{name}: {error}")
            continue
        if error_messages:
            logging.getLogger(__name__).warning(
                "%s\nSpeaking with %s.", "\n".join(error_messages), name
            )
        return synthesizer
    raise ModelError("\n".join(error_messages))


def load_startup_synthesizer(voice: str | None, language: Language) -> Synthesizer:
    """Return the synthesizer that serves from the start. `voice` is the user's setting."""
    if voice and not is_natural_voice(voice):
        return load_synthesizer(voice, language)
    return load_default_synthesizer(language)


def create_speech_caches(
    voice: str | None, language: Language, pool: InferencePool
) -> tuple[SpeechCache, NaturalVoice | None]:
    """Return the startup voice's cache, and Kokoro's if it is preferred. Kokoro is not loaded yet."""
    directory = get_models_directory() / "spoken-lines"
    speech_cache = SpeechCache(load_startup_synthesizer(voice, language), pool, directory)
    preferred_name = voice or language.voices[0]
    if not is_natural_voice(preferred_name) or preferred_name == speech_cache.name:
        return speech_cache, None
    return speech_cache, NaturalVoice(preferred_name, speech_cache, pool, directory)
