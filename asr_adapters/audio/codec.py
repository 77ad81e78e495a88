"""Decodes, resamples and encodes audio. The internal format is mono float32 at 16 kHz."""

import io
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO

import av
import numpy as np
import soundfile
from av.stream import Disposition
from numpy.typing import NDArray

from asr_adapters.arrays import Floats
from asr_adapters.errors import UserError

SAMPLE_RATE = 16_000
MAX_RECORDING_S = 3600
# Some programs save floats on the scale of 32-bit integers.
_MAX_AMPLITUDE = 2**32
# 17 dB below the loudest channel. A stereo downmix with one silent channel loses at most 6 dB.
_MIN_DOWNMIX_ENERGY_RATIO = 0.02
_DAMAGED_MESSAGE = "the file is empty, damaged or not audio"


class AudioError(UserError):
    """The input is not usable audio. The message names the cause."""


class Resampler:
    """Resamples a stream to 16 kHz mono. The output is independent of the input's framing."""

    def __init__(self) -> None:
        self._resampler: av.AudioResampler | None = None
        self._input_format: object = None

    def convert(self, frame: av.AudioFrame | None) -> Floats:
        """Resample `frame`, or flush the buffered samples if it is `None`."""
        frames = []
        # An `AudioResampler` is bound to its first frame's format, which can change within a file.
        if (
            input_format := frame and (frame.sample_rate, frame.format.name, frame.layout.name)
        ) != self._input_format:
            frames += self._resampler.resample(None) if self._resampler else []
            self._resampler = (
                av.AudioResampler("flt", "mono", SAMPLE_RATE) if input_format else None
            )
            self._input_format = input_format
        frames += self._resampler.resample(frame) if self._resampler else []
        chunks = [output_frame.to_ndarray()[0] for output_frame in frames]
        return np.concatenate([np.zeros(0, np.float32), *chunks], dtype=np.float32)

    def feed(self, samples: Floats, sample_rate: int) -> Floats:
        return self.convert(_create_mono_frame(samples, sample_rate))


def _create_mono_frame(samples: Floats, sample_rate: int) -> av.AudioFrame:
    frame = av.AudioFrame.from_ndarray(np.asarray(samples, np.float32)[None], "flt", "mono")
    frame.sample_rate = sample_rate
    return frame


def resample(samples: Floats, sample_rate: int) -> Floats:
    resampler = Resampler()
    return np.concatenate([resampler.feed(samples, sample_rate), resampler.convert(None)])


def decode_audio(source: Path | BinaryIO) -> Floats:
    """Decode an audio or video file in any format that FFmpeg supports."""
    if isinstance(source, Path):
        try:
            # Pass a file object, because FFmpeg would parse a name like "a:b.wav" as a URL.
            with source.open("rb") as file:
                return decode_audio(file)
        except OSError as error:
            raise AudioError(f"cannot read the file: {error.strerror}") from error
    start_offset = source.tell()
    meter = _ChannelMeter()
    samples = _resample_frames(map(meter.measure_frame, _decode_frames(source)))
    if not -_MAX_AMPLITUDE <= samples.min(initial=0) <= samples.max(initial=0) <= _MAX_AMPLITUDE:
        raise AudioError("the file is damaged: some samples are not numbers, or are far too large")
    if (channel_index := meter.find_lost_channel(samples)) is not None:
        source.seek(start_offset)
        frames = _decode_frames(source)
        return _resample_frames(_extract_channel(frame, channel_index) for frame in frames)
    return samples


def _decode_frames(source: BinaryIO) -> Iterator[av.AudioFrame]:
    """Yield the decodable frames of the default audio track. Like a player, skip invalid packets."""
    has_frames = False
    last_error: Exception | None = None
    try:
        # No protocols, so that a playlist cannot send FFmpeg to other files or hosts.
        with av.open(source, "r", options={"protocol_whitelist": "none"}) as container:
            if not container.streams.audio:
                raise AudioError("the file has no audio track")
            stream = max(container.streams.audio, key=_rank_stream)
            for packet in container.demux(stream):
                try:
                    frames = packet.decode()
                except av.FFmpegError as error:
                    last_error = error
                    continue
                has_frames = has_frames or bool(frames)
                yield from frames
    except (av.FFmpegError, OSError, ValueError) as error:
        last_error = error
    if last_error and not has_frames:
        raise AudioError(_DAMAGED_MESSAGE) from last_error


def _rank_stream(stream: av.AudioStream) -> tuple[bool, bool]:
    """Prefer a stream that has a decoder, then one with the default disposition."""
    return stream.codec_context is not None, Disposition.default in stream.disposition


def _resample_frames(frames: Iterable[av.AudioFrame]) -> Floats:
    resampler = Resampler()
    chunks = []
    sample_count = 0
    try:
        for frame in frames:
            chunks.append(resampler.convert(frame))
            sample_count += len(chunks[-1])
            if sample_count > MAX_RECORDING_S * SAMPLE_RATE:
                raise AudioError(f"the recording is longer than {MAX_RECORDING_S // 60} minutes")
        return np.concatenate([*chunks, resampler.convert(None)])
    except (av.FFmpegError, ValueError) as error:
        raise AudioError(_DAMAGED_MESSAGE) from error


def _get_channels(frame: av.AudioFrame) -> Floats:
    """Return the samples of `frame` in [-1, 1], with shape (channel count, sample count)."""
    samples = frame.to_ndarray()
    if not frame.format.is_planar:
        samples = samples.reshape(-1, frame.layout.nb_channels).T
    if samples.dtype.kind == "f":
        return samples.astype(np.float64)
    full_scale = 2.0 ** (frame.format.bits - 1)
    return samples / full_scale - (1.0 if samples.dtype.kind == "u" else 0.0)


def _extract_channel(frame: av.AudioFrame, channel_index: int) -> av.AudioFrame:
    channels = _get_channels(frame)
    return _create_mono_frame(channels[min(channel_index, len(channels) - 1)], frame.sample_rate)


class _ChannelMeter:
    """Measures each channel's energy, to detect a downmix that loses the signal."""

    def __init__(self) -> None:
        self._channel_energies = defaultdict[int, float](float)

    def measure_frame(self, frame: av.AudioFrame) -> av.AudioFrame:
        """Accumulate the energies of `frame`, and return it in a layout that FFmpeg can downmix."""
        if frame.layout.nb_channels == 1:
            return frame
        channels = _get_channels(frame)
        # `decode_audio` rejects non-finite samples afterwards.
        with np.errstate(all="ignore"):
            for channel_index, energy in enumerate(np.square(channels).sum(axis=1)):
                self._channel_energies[channel_index] += energy / frame.sample_rate
            if _can_downmix(frame.layout.name):
                return frame
            return _create_mono_frame(channels.mean(axis=0), frame.sample_rate)

    def find_lost_channel(self, downmix: Floats) -> int | None:
        """Return the loudest channel's index if `downmix` cancels it or omits it (as it does LFE)."""
        energies = self._channel_energies
        if not energies:
            return None
        channel_index = max(energies, key=energies.__getitem__)
        downmix_energy = np.square(downmix).sum(dtype=np.float64) / SAMPLE_RATE
        is_lost = downmix_energy < _MIN_DOWNMIX_ENERGY_RATIO * energies[channel_index]
        return channel_index if is_lost else None


@lru_cache(maxsize=64)
def _can_downmix(layout_name: str) -> bool:
    """FFmpeg has no downmix matrix for some layouts, such as 9 unnamed channels."""
    try:
        frame = av.AudioFrame("s16", layout_name, samples=1)
        frame.sample_rate = SAMPLE_RATE
        Resampler().convert(frame)
    except av.FFmpegError, ValueError:
        return False
    return True


def decode_pcm16(data: bytes) -> Floats:
    return np.frombuffer(data, "<i2").astype(np.float32) / np.float32(32768)


def encode_pcm16(samples: Floats) -> NDArray[np.int16]:
    return np.clip(np.round(samples * 32768), -32768, 32767).astype("<i2")


def encode_audio(samples: Floats, container: str, sample_rate: int = SAMPLE_RATE) -> bytes:
    """Encode `samples` as a 16-bit file. `container` is `WAV` or `FLAC`."""
    file = io.BytesIO()
    soundfile.write(file, encode_pcm16(samples), sample_rate, format=container)
    return file.getvalue()
