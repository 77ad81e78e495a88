"""Commands given files that are mislabeled, invalid or over a limit."""

import subprocess
import sys

import numpy as np
import pytest
import soundfile

from asr_adapters.audio import codec
from tests.support.fakes import encode_fake_speech
from tests.support.synthetic_audio import SENTENCE


def test_format_is_detected_from_content_and_non_audio_is_rejected(run_cli, tmp_path):
    (tmp_path / "flac.mp3").write_bytes(codec.encode_audio(encode_fake_speech(SENTENCE), "FLAC"))
    (tmp_path / "header.wav").write_bytes(
        codec.encode_audio(encode_fake_speech(SENTENCE), "WAV")[:44]
    )
    (tmp_path / "picture.wav").write_bytes(b"GIF89a\1\0\1\0\0\0\0;")
    soundfile.write(tmp_path / "huge.wav", encode_fake_speech(SENTENCE) * 1e30, 16_000, "FLOAT")
    _, results = run_cli(
        "score",
        "--json",
        *(tmp_path / name for name in ("flac.mp3", "header.wav", "picture.wav", "huge.wav")),
    )
    assert [result["reason"] for result in results] == [None, "no_speech", "bad_input", "bad_input"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap is Linux's")
def test_oversized_input_is_rejected_under_memory_limit(tmp_path):
    with soundfile.SoundFile(tmp_path / "day.flac", "w", 8000, 1) as file:
        for _ in range(300):
            file.write(np.zeros(8000 * 60, np.int16))
    alias_bomb = "a0: &a0 [x, x]\n" + "".join(
        f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(16)
    )
    files = {
        "aliases.yaml": alias_bomb,
        "deep.yaml": "- " * 400_000,
        "large.yaml": "a: b\n" * 1_000_000,
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content)

    def run_with_memory_limit(*arguments):
        command = f'ulimit -d 1000000; exec "{sys.executable}" -m agent "$@"'
        process = subprocess.run(
            ["sh", "-c", command, "sh", *arguments], cwd=tmp_path, capture_output=True, text=True
        )
        assert (process.returncode, process.stderr) == (1, "")
        return process.stdout

    assert "longer than 60 minutes" in run_with_memory_limit("score", "day.flac", "--asr", "none")
    diagnostics = run_with_memory_limit("check", *files)
    assert diagnostics.count("levels deep, or over") == 2
    assert "larger than" in diagnostics
