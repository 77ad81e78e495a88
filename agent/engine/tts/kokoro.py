"""Kokoro TTS for English. It sounds more natural than Piper, and needs several times the CPU."""

from functools import partial
from pathlib import Path

from agent.engine.tts.kokoro_model import MODEL_FILE, TOKENIZER_FILE, KokoroModel
from agent.engine.tts.time_stretch import slow_down_speech
from agent.schemas.speech_records import SynthesizedSpeech
from asr_adapters.models.model_process import ModelProcess
from asr_adapters.models.model_store import ModelError, PretrainedModel
from asr_adapters.models.runtime import get_thread_count

KOKORO_PREFIX = "kokoro:"

_REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
_SIZE_MB = 95


class KokoroSynthesizer:
    def __init__(self, name: str, is_background: bool = False) -> None:
        """`name` is `kokoro:` and a voice such as `af_heart`, or the path of a voice's `.bin` file.

        With `is_background`, synthesis uses one thread at the lowest scheduling priority.
        """
        self.name = name
        directory, voice_path = _fetch_files(name.removeprefix(KOKORO_PREFIX))
        thread_count = 1 if is_background else get_thread_count()
        self._model = ModelProcess(
            partial(KokoroModel, directory, voice_path, thread_count), is_low_priority=is_background
        )
        self._total_cpu_s = 0.0
        self._total_audio_s = 0.0

    @property
    def real_time_factor(self) -> float:
        """CPU seconds per second of speech so far."""
        return self._total_cpu_s / (self._total_audio_s or 1)

    def synthesize(self, text: str, slow: bool = False) -> SynthesizedSpeech:
        speech, cpu_s = self._model(text)
        self._total_cpu_s += cpu_s
        self._total_audio_s += speech.visemes.duration_s
        return slow_down_speech(speech) if slow else speech


def _fetch_files(voice: str) -> tuple[Path, Path]:
    """Return the model's directory and the voice file."""
    model_files = (TOKENIZER_FILE, MODEL_FILE)
    if voice.endswith(".bin"):
        if not Path(voice).is_file():
            raise ModelError(f"The Kokoro voice file {voice} does not exist.")
        return PretrainedModel(_REPOSITORY, model_files, _SIZE_MB).fetch_original(), Path(voice)
    # The voice file is first, so that the model is not downloaded if the voice is missing.
    voice_file = f"voices/{voice}.bin"
    directory = PretrainedModel(_REPOSITORY, (voice_file, *model_files), _SIZE_MB).fetch_original()
    return directory, directory / voice_file
