"""Finds and loads Piper voices, for the examiner and for synthetic training speech."""

import json
import re
from pathlib import Path

import onnx
import onnxruntime
from piper_tts import PiperConfig, PiperVoice
from piper_tts.patch_voice_with_alignment import add_alignment_output

from asr_adapters.models.model_store import ModelError, PretrainedModel
from asr_adapters.models.runtime import get_thread_count

# No shipped weight was fitted on this voice, so the demo and the tests use it.
HELD_OUT_VOICE = "en_US-john-medium"

_SIZES_MB = {"low": 65, "medium": 65, "high": 115}
_PROVIDERS = ("CUDAExecutionProvider", "CPUExecutionProvider")


def fetch_voice_file(name: str) -> Path:
    """Return the `.onnx` file of a voice.

    `name` is a Piper name such as `en_US-ljspeech-medium`, or an `.onnx` path with its `.json`
    beside it.
    """
    path = Path(name)
    if not path.is_file():
        match = re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", name)
        if not match:
            raise ModelError(f"{name} is neither a file nor a name like en_US-ljspeech-medium.")
        region, language, speaker, quality = match.groups()
        file_name = f"{language}/{region}/{speaker}/{quality}/{name}.onnx"
        model = PretrainedModel(
            "rhasspy/piper-voices", (file_name, f"{file_name}.json"), _SIZES_MB.get(quality)
        )
        path = model.fetch_original() / file_name
    return path


def load_voice(name: str) -> PiperVoice:
    path = fetch_voice_file(name)
    try:
        return _load_voice_file(path)
    except Exception as error:  # onnx, onnxruntime and json each raise their own.
        raise ModelError(
            f"The voice {path} is incomplete or damaged ({error}). "
            "Delete its folder and start Viva again to fetch it anew."
        ) from error


def _load_voice_file(path: Path) -> PiperVoice:
    # `PiperVoice.load` takes no session options, and its spinning threads would compete with ASR.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = get_thread_count()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # The arena would retain the peak memory of the longest utterance.
    options.enable_cpu_mem_arena = False
    model = onnx.load(path)
    add_alignment_output(model)
    providers = [
        provider for provider in _PROVIDERS if provider in onnxruntime.get_available_providers()
    ]
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers)
    return PiperVoice(session, PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes())))
