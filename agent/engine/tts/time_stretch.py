"""Slows speech at constant pitch, for synthesizers that have no speed control or are too slow."""

import io

import av
import av.filter
import numpy as np
import soundfile

from agent.schemas.speech_records import SynthesizedSpeech, VisemeTrack
from asr_adapters.audio import codec

_STRETCH_FACTOR = 1.4


def slow_down_speech(speech: SynthesizedSpeech) -> SynthesizedSpeech:
    samples, sample_rate = soundfile.read(io.BytesIO(speech.wav), dtype="float32")
    frame = av.AudioFrame.from_ndarray(samples[None], "flt", "mono")
    frame.sample_rate = sample_rate
    graph = av.filter.Graph()
    graph.link_nodes(
        graph.add_abuffer(sample_rate=sample_rate, format="flt", layout="mono"),
        graph.add("atempo", str(1 / _STRETCH_FACTOR)),
        graph.add("abuffersink"),
    ).configure()
    graph.push(frame)
    graph.push(None)
    # The filter's output is a few milliseconds off the exact length, which the visemes need.
    stretched = np.zeros(round(len(samples) * _STRETCH_FACTOR), np.float32)
    offset = 0
    while offset < len(stretched):
        try:
            output_frame = graph.pull()
        except av.EOFError:
            break
        assert isinstance(output_frame, av.AudioFrame)
        block = output_frame.to_ndarray()[0, : len(stretched) - offset]
        stretched[offset : offset + len(block)] = block
        offset += len(block)
    track = speech.visemes
    shapes = [(start_s * _STRETCH_FACTOR, viseme) for start_s, viseme in track.shapes]
    return SynthesizedSpeech(
        codec.encode_audio(stretched, "WAV", sample_rate),
        VisemeTrack(duration_s=track.duration_s * _STRETCH_FACTOR, shapes=shapes),
    )
