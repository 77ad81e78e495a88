"""Recordings that a media player accepts: truncated, concatenated, multitrack or multichannel."""

import io
import struct

import av
import numpy as np
import pytest
import soundfile
from av.stream import Disposition

from asr_adapters.audio import codec
from asr_adapters.audio.codec import SAMPLE_RATE


def generate_tone(frequency_hz=440, duration_s=2):
    times_s = np.arange(duration_s * SAMPLE_RATE) / SAMPLE_RATE
    return (0.5 * np.sin(2 * np.pi * frequency_hz * times_s)).astype(np.float32)


def encode_samples(samples, container, subtype=None, sample_rate=SAMPLE_RATE):
    file = io.BytesIO()
    soundfile.write(file, samples, sample_rate, format=container, subtype=subtype)
    return file.getvalue()


def mux_tracks(path, tracks, default_index=0, codec_name="aac", **options):
    with av.open(path, "w", options=options) as container:
        streams = [
            container.add_stream(codec_name, rate=SAMPLE_RATE, layout="mono") for _ in tracks
        ]
        for index, stream in enumerate(streams):
            stream.disposition = Disposition.default if index == default_index else Disposition(0)
        for stream, samples in zip(streams, tracks, strict=True):
            frame = av.AudioFrame.from_ndarray(samples[None], format="flt", layout="mono")
            frame.sample_rate = SAMPLE_RATE
            frame.pts = 0
            container.mux([*stream.encode(frame), *stream.encode(None)])
    return path.read_bytes()


def assert_tone(content, duration_s=2, frequency_hz=440):
    samples = codec.decode_audio(io.BytesIO(content))
    assert len(samples) / SAMPLE_RATE == pytest.approx(duration_s, abs=0.35)
    assert np.abs(np.fft.rfft(samples[:SAMPLE_RATE])).argmax() == frequency_hz
    assert samples[:SAMPLE_RATE].std() > 0.02


def test_mp3_with_trailing_zeros_is_decoded():
    assert_tone(encode_samples(generate_tone(), "MP3") + bytes(4000))


def test_concatenated_mp3_files_are_both_decoded():
    id3_tag = b"ID3\4\0\0\0\0\0\x40" + bytes(64)
    assert_tone((id3_tag + encode_samples(generate_tone(), "MP3")) * 2, duration_s=4)


def test_wav_with_cp1252_tag_is_decoded():
    content = encode_samples(generate_tone(), "WAV")
    info_chunk = b"LIST" + struct.pack("<I", 18) + b"INFOINAM\6\0\0\0" + "Café\0\0".encode("cp1252")
    body = content[8:36] + info_chunk + content[36:]
    assert_tone(b"RIFF" + struct.pack("<I", len(body)) + body)


@pytest.mark.parametrize(
    ("name", "codec_name", "options"),
    [("a.m4a", "aac", {"movflags": "faststart"}), ("a.aac", "aac", {}), ("a.flac", "flac", {})],
)
def test_truncated_file_is_decoded_up_to_the_truncation(tmp_path, name, codec_name, options):
    assert_tone(
        mux_tracks(tmp_path / name, [generate_tone()], codec_name=codec_name, **options)[:-300]
    )


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
@pytest.mark.parametrize(("default_index", "expected_hz"), [(0, 440), (1, 880)])
def test_default_track_is_decoded(tmp_path, name, default_index, expected_hz):
    content = mux_tracks(tmp_path / name, [generate_tone(440), generate_tone(880)], default_index)
    assert_tone(content, frequency_hz=expected_hz)


@pytest.mark.parametrize("subtype", ["PCM_U8", "PCM_16", "FLOAT"])
def test_channels_with_opposite_polarity_do_not_cancel(subtype):
    content = encode_samples(np.outer(generate_tone(), [1, -0.9]), "WAV", subtype)
    assert codec.decode_audio(io.BytesIO(content)) == pytest.approx(generate_tone(), abs=0.01)


@pytest.mark.parametrize("container", ["WAV", "OGG"])
@pytest.mark.parametrize("channel_count", [2, 3, 6, 9, 16])
def test_signal_in_a_single_channel_is_decoded(container, channel_count):
    for gains in np.eye(channel_count)[-4:]:
        content = encode_samples(np.outer(generate_tone(duration_s=1), gains), container)
        assert_tone(content, duration_s=1)


def test_ordinary_stereo_equals_the_ffmpeg_downmix():
    channels = np.column_stack([generate_tone(440), generate_tone(880)])
    content = encode_samples(channels, "WAV", sample_rate=44_100)
    resampler = av.AudioResampler("flt", "mono", SAMPLE_RATE)
    with av.open(io.BytesIO(content)) as container:
        frames = [*container.decode(audio=0), None]
        parts = [part.to_ndarray()[0] for frame in frames for part in resampler.resample(frame)]
    assert np.array_equal(codec.decode_audio(io.BytesIO(content)), np.concatenate(parts))
