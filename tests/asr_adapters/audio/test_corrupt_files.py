"""Decoding of damaged audio files."""

import io

import numpy as np
import pytest
import soundfile

from asr_adapters.audio import codec
from asr_adapters.audio.codec import AudioError
from tests.support.fakes import encode_fake_speech
from tests.support.synthetic_audio import SENTENCE


@pytest.mark.parametrize("container", ["WAV", "FLAC", "OGG", "MP3"])
def test_truncated_or_corrupt_file_decodes_or_raises_audio_error(container):
    file = io.BytesIO()
    random = np.random.default_rng(0)
    soundfile.write(file, encode_fake_speech(SENTENCE), 16_000, format=container)
    original = file.getvalue()
    decoded_count = 0
    for offset in random.integers(0, len(original), 20):
        for content in (
            original[:offset],
            original[:offset] + random.bytes(50) + original[offset + 50 :],
        ):
            try:
                assert np.isfinite(codec.decode_audio(io.BytesIO(content))).all()
                decoded_count += 1
            except AudioError as error:
                assert "damaged" in str(error)
    assert decoded_count
