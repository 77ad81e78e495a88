"""The Kokoro model. It is loaded in a `ModelProcess`, whose scheduling priority can be lowered."""

import ctypes
import json
import platform
import re
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
import onnxruntime

from agent.engine.tts import visemes
from agent.schemas.speech_records import SynthesizedSpeech, Viseme, VisemeTrack
from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from asr_adapters.models.model_store import ModelError
from scorers.lexical.pronunciation_dictionary import phonemize_text

# A quarter less CPU time than the float model, and under a third of its size.
MODEL_FILE = "onnx/model_quantized.onnx"
TOKENIZER_FILE = "tokenizer.json"

_SAMPLE_RATE = 24_000
# The duration of each input token, in frames of `_FRAME_SAMPLES`.
_DURATION_NODE = "/encoder/Gather_output_0"
_FRAME_SAMPLES = 600
# A voice file has one style vector per token count.
_STYLE_SHAPE = (510, 1, 256)
# Sentences are synthesized separately, and a longer one is split at a space, to bound the memory.
_CHUNK_PATTERN = re.compile(r"\S.{0,250}?(?:[.!?](?= )|$)|\S.{0,250}(?= )|\S{1,250}")
# About 185 words per minute, like Piper.
_SPEED = 0.82
_PEAK_AMPLITUDE = 0.85
# The model pads each chunk with silence, which would delay the reply and the learner's turn.
_SILENCE_AMPLITUDE_RATIO = 0.01
_LEADING_SILENCE_S = 0.04
_TRAILING_SILENCE_S = 0.15
_SENTENCE_GAP_S = 0.15
# A phone is audible this long before the frames of its token begin.
_ALIGNMENT_LEAD_S = 0.065
# Kokoro was trained with one symbol for each diphthong and affricate.
_ESPEAK_REPLACEMENTS = {
    "aɪ": "I",
    "aʊ": "W",
    "eɪ": "A",
    "oʊ": "O",
    "ɔɪ": "Y",
    "dʒ": "ʤ",
    "tʃ": "ʧ",
    "ɜːɹ": "ɜɹ",
    "ɜː": "ɜɹ",
    "ɚɹ": "əɹ",
    "ɚ": "əɹ",
    "ʔn̩": "tᵊn",
    "ː": "",
    "o": "ɔ",
    "r": "ɹ",
    "x": "k",
    "ɬ": "l",
    "ɾ": "T",
}


class KokoroModel:
    def __init__(self, directory: Path, voice_path: Path, thread_count: int) -> None:
        try:
            self._styles = np.fromfile(voice_path, "<f4").reshape(_STYLE_SHAPE)
            tokenizer = json.loads((directory / TOKENIZER_FILE).read_bytes())
            self._token_ids: dict[str, int] = tokenizer["model"]["vocab"]
            self._session = _create_session(directory / MODEL_FILE, thread_count)
        except Exception as error:  # numpy, json and onnxruntime each raise their own.
            raise ModelError(
                f"The voice file {voice_path} or the model in {directory} is incomplete or "
                f"damaged ({error})."
            ) from error

    def __call__(self, text: str) -> tuple[SynthesizedSpeech, float]:
        """Return the speech for `text`, and the CPU time of its synthesis in seconds."""
        started_s = time.process_time()
        parts = [np.zeros(0, np.float32)]
        shapes: list[tuple[float, Viseme]] = []
        for symbols in self._phonemize_chunks(text):
            if shapes:
                parts.append(np.zeros(round(_SENTENCE_GAP_S * _SAMPLE_RATE), np.float32))
            offset_s = sum(map(len, parts)) / _SAMPLE_RATE
            samples, chunk_shapes = self._synthesize_chunk(symbols)
            parts.append(samples)
            shapes += [(round(offset_s + start_s, 3), viseme) for start_s, viseme in chunk_shapes]
        if not shapes:
            parts.append(np.zeros(round(_TRAILING_SILENCE_S * _SAMPLE_RATE), np.float32))
        samples = np.concatenate(parts)
        samples *= _PEAK_AMPLITUDE / max(0.1, np.abs(samples).max())
        speech = SynthesizedSpeech(
            codec.encode_audio(samples, "WAV", _SAMPLE_RATE),
            VisemeTrack(duration_s=len(samples) / _SAMPLE_RATE, shapes=shapes),
        )
        if platform.libc_ver()[0] == "glibc":
            # glibc would retain the peak allocation of the longest sentence.
            ctypes.CDLL(None).malloc_trim(0)
        return speech, time.process_time() - started_s

    def _phonemize_chunks(self, text: str) -> Iterator[str]:
        phonemes = phonemize_text(visemes.strip_markup(text), "en-us")
        for espeak_symbols, kokoro_symbols in _ESPEAK_REPLACEMENTS.items():
            phonemes = phonemes.replace(espeak_symbols, kokoro_symbols)
        symbols = "".join(filter(self._token_ids.__contains__, phonemes))
        return (chunk for chunk in _CHUNK_PATTERN.findall(symbols) if any(map(str.isalpha, chunk)))

    def _synthesize_chunk(self, symbols: str) -> tuple[Floats, list[tuple[float, Viseme]]]:
        padded_symbols = f"${symbols}$"
        inputs = {
            "input_ids": np.array([[*map(self._token_ids.get, padded_symbols)]], np.int64),
            "style": self._styles[len(symbols)],
            "speed": np.array([_SPEED], np.float32),
        }
        (samples,), frame_counts = self._session.run(None, inputs)
        amplitudes = np.abs(samples)
        audible_indexes = np.flatnonzero(amplitudes >= _SILENCE_AMPLITUDE_RATIO * amplitudes.max())
        start_index = max(0, audible_indexes[0] - round(_LEADING_SILENCE_S * _SAMPLE_RATE))
        end_s = (audible_indexes[-1] - start_index) / _SAMPLE_RATE
        start_indexes = (np.cumsum(frame_counts) - frame_counts) * _FRAME_SAMPLES - start_index
        starts_s = np.clip(start_indexes / _SAMPLE_RATE - _ALIGNMENT_LEAD_S, 0, end_s)
        # A stress mark's frames are part of the vowel that follows it.
        aligned_symbols = re.sub("([ˈˌ])(.)", r"\2\1", padded_symbols)
        shapes = [
            (float(start_s), visemes.get_viseme(symbol))
            for symbol, start_s in zip(aligned_symbols, starts_s, strict=True)
            if symbol not in visemes.NON_VISEME_SYMBOLS
        ]
        end_index = audible_indexes[-1] + round(_TRAILING_SILENCE_S * _SAMPLE_RATE)
        return samples[start_index:end_index], shapes


def _create_session(path: Path, thread_count: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = thread_count
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = False
    # Concatenated protobuf messages merge, which adds the output without parsing the weights.
    output = onnx.helper.make_tensor_value_info(_DURATION_NODE, onnx.TensorProto.INT64, [None])
    patch = onnx.ModelProto(graph=onnx.GraphProto(output=[output])).SerializeToString()
    session = onnxruntime.InferenceSession(
        path.read_bytes() + patch, options, ["CPUExecutionProvider"]
    )
    # The session retains the serialized model only to change providers.
    session._model_bytes = None
    return session
