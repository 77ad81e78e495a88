import io

import av
import numpy as np
import pytest
import soundfile

from asr_adapters.audio import codec
from asr_adapters.audio.codec import SAMPLE_RATE, AudioError
from asr_adapters.audio.segmentation import Segmenter, segment_audio
from tests.support.synthetic_audio import (
    ANSWER,
    generate_silence,
    generate_white_noise,
    synthesize_speech,
    synthesize_transcript,
)


def encode_wav(samples, sample_rate=SAMPLE_RATE):
    file = io.BytesIO()
    soundfile.write(file, samples, sample_rate, format="WAV", subtype="FLOAT")
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        (b"", "not audio"),
        (b"just some text" * 50, "not audio"),
        (encode_wav(np.full(1000, np.nan)), "not numbers"),
    ],
    ids=["empty", "text", "nan"],
)
def test_decode_audio_reports_cause_for_invalid_file(content, expected_message):
    with pytest.raises(AudioError, match=expected_message):
        codec.decode_audio(io.BytesIO(content))


def test_decode_audio_rejects_recording_over_max_duration(monkeypatch):
    monkeypatch.setattr(codec, "MAX_RECORDING_S", 60)
    with pytest.raises(AudioError, match="longer than 1 minutes"):
        codec.decode_audio(io.BytesIO(encode_wav(generate_silence(61))))


def test_resampled_stereo_preserves_duration_and_frequency():
    tone = np.sin(2 * np.pi * 440 * np.arange(44_100) / 44_100)
    samples = codec.decode_audio(io.BytesIO(encode_wav(np.column_stack([tone, 0 * tone]), 44_100)))
    assert len(samples) == SAMPLE_RATE
    assert np.abs(np.fft.rfft(samples)).argmax() == 440


@pytest.mark.real_models
@pytest.mark.parametrize("chunk_length", [128, 777, 16_000])
def test_segments_are_independent_of_chunk_length(chunk_length):
    samples = synthesize_speech(ANSWER)
    segmenter = Segmenter()
    streamed_segments = [
        segment
        for offset in range(0, len(samples), chunk_length)
        for segment in segmenter.feed(samples[offset : offset + chunk_length])
    ]
    streamed_segments += segmenter.finish()
    expected_segments = segment_audio(samples)
    assert len(expected_segments) > 1
    assert [(segment.start_s, segment.end_s) for segment in streamed_segments] == [
        (segment.start_s, segment.end_s) for segment in expected_segments
    ]


@pytest.mark.real_models
def test_continuous_speech_is_split_without_loss():
    continuous_speech = np.tile(
        synthesize_transcript("and then we all went on and on and on", accent="en-us")[4000:-5000],
        20,
    )
    segments = segment_audio(continuous_speech)
    assert max(segment.duration_s for segment in segments) <= 14.1
    assert (
        sum(segment.duration_s for segment in segments)
        > 0.97 * len(continuous_speech) / SAMPLE_RATE
    )


@pytest.mark.real_models
def test_short_word_at_stream_start_is_segmented():
    word = synthesize_speech("Yes.")
    (segment,) = segment_audio(word[np.flatnonzero(np.abs(word) > 0.02)[0] :])
    assert segment.start_s == 0


@pytest.mark.parametrize(
    "samples",
    [generate_silence(0), generate_silence(3), generate_white_noise(3)],
    ids=["empty", "zeros", "white_noise"],
)
def test_segment_audio_is_empty_without_speech(samples):
    assert segment_audio(samples) == []


def test_sample_rate_change_preserves_duration_and_frequency():
    def open_tone_mp3(sample_rate):
        file = io.BytesIO()
        soundfile.write(
            file,
            0.5 * np.sin(2 * np.pi * 440 * np.arange(2 * sample_rate) / sample_rate),
            sample_rate,
            format="MP3",
        )
        return av.open(io.BytesIO(file.getvalue()))

    packets = [
        bytes(packet)
        for sample_rate in (44_100, 48_000)
        for packet in open_tone_mp3(sample_rate).demux()
    ]
    samples = codec.decode_audio(io.BytesIO(b"".join(packets)))
    assert len(samples) / SAMPLE_RATE == pytest.approx(4, abs=0.5)
    for window in (samples[4000:20_000], samples[-20_000:-4000]):
        assert np.abs(np.fft.rfft(window)).argmax() == 440
