"""A Coqui TTS model. It imports torch, so it is loaded only in a `ModelProcess`."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from asr_adapters.arrays import Floats
from asr_adapters.models.extras import describe_missing_extra
from asr_adapters.models.model_store import ModelError


def load_coqui_model(name: str, speaker: str, language: str) -> Callable[[str], tuple[Floats, int]]:
    try:
        import torch
        from TTS.api import TTS
    except (ImportError, OSError) as error:
        raise ModelError(f"{error}. {describe_missing_extra('A Coqui voice', 'coqui')}") from error
    directory = Path(name)
    try:
        if directory.is_dir():
            weights = min(directory.glob("*model*.pth"), default=directory / "model.pth")
            model = TTS(model_path=str(weights), config_path=str(directory / "config.json"))
        else:
            model = TTS(name)
    except Exception as error:  # The downloader, torch and each model raise different types.
        raise ModelError(f"Could not load the Coqui voice {name}: {error!r}") from error
    model.to("cuda" if torch.cuda.is_available() else "cpu")
    options = {"language": language} if model.is_multi_lingual else {}
    if model.is_multi_speaker:
        options["speaker"] = speaker or model.speakers[0]

    def synthesize_text(text: str) -> tuple[Floats, int]:
        """Return the samples and their sample rate. Text without words gives a second of silence."""
        sample_rate = model.synthesizer.output_sample_rate
        has_words = any(map(str.isalnum, text))
        samples = model.tts(text, **options) if has_words else [0.0] * sample_rate
        return np.array(samples), sample_rate

    return synthesize_text
