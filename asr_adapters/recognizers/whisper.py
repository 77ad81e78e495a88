"""Whisper on CTranslate2, run on a window just longer than the segment.

Whisper was trained on 30 s windows, but its encoder accepts any length at a proportional cost.
One encoder pass yields the words, the language and the states that the scorers read. The window
affects those states, so its length depends only on the segment's duration.

The decoder learned to stop at the silent end of a 30 s window, and loops without one. So the last
states of a silent window are appended to every short one. They also pad it to one of a few lengths,
so that segments can be batched. Batching never changes the words, and a batch of four halves the
cost per segment.
"""

import hashlib
import io
import json
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from ctranslate2 import StorageView
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer

from asr_adapters.arrays import Floats
from asr_adapters.atomic_write import write_atomically
from asr_adapters.audio.codec import SAMPLE_RATE
from asr_adapters.audio.segmentation import FRAME_S, SpeechSegment
from asr_adapters.models import runtime
from asr_adapters.models.model_store import ModelError, PretrainedModel, get_models_directory
from asr_adapters.recognizers.base import TimedWord, UntimedWord
from asr_adapters.recognizers.hallucination_filters import (
    WORD_LOOP_PATTERN,
    has_loop_text,
    is_prompt_echo,
    remove_loop,
)

DEFAULT_MODEL = "openai/whisper-small"
ENCODER_STEP_S = 0.02

_MAX_TOKENS = 448
_PADDING_S = 0.5
_MIN_WINDOW_S = 3
_DECODER_WINDOWS_S = (5, 8, 11, 15, 28)
_MIN_SILENT_STATES = 64
_SILENT_MEL = -0.6
_MAX_TOKENS_PER_S = 12
_MIN_LANGUAGE_PROBABILITY = 0.1
_MIN_TOKEN_PROBABILITY = 1e-9
_MAX_REFRAIN_TOKENS = 7
_MIN_REFRAIN_PROBABILITY = 0.7


def _get_encoder_window_s(segment: SpeechSegment) -> int:
    return max(_MIN_WINDOW_S, math.ceil(segment.duration_s + _PADDING_S))


def get_batch_key(segment: SpeechSegment) -> int:
    """Return the decoder's window in seconds. Segments with equal keys can be batched."""
    return next(
        window_s for window_s in _DECODER_WINDOWS_S if window_s >= _get_encoder_window_s(segment)
    )


@dataclass(frozen=True)
class EncoderOutput:
    """`window` is the decoder's input: a batch of one, padded with the states of silence."""

    segment: SpeechSegment
    window: Floats

    @property
    def states(self) -> Floats:
        """The encoder's last layer, with one row per `ENCODER_STEP_S` of the segment."""
        return self.window[0, : round(self.segment.duration_s / ENCODER_STEP_S)]


@dataclass(frozen=True)
class _Hypothesis:
    token_ids: list[int]
    probabilities: list[float]
    text: str
    has_loop: bool


@dataclass(frozen=True)
class DecodingOptions:
    """Whisper imitates its prompt, so a `style` with fillers and errors makes it transcribe them."""

    language: str
    style: str = ""
    # Regular expressions that match whole words.
    fillers: str = "(?!)"
    suppressed_text: str = "(?!)"
    # A higher rate is treated as a loop.
    tokens_per_s: int = _MAX_TOKENS_PER_S


class WhisperRecognizer:
    def __init__(self, options: DecodingOptions, name: str = DEFAULT_MODEL) -> None:
        directory = PretrainedModel(name).fetch_converted()
        self.name = name
        self._options = options
        self._model = runtime.CTranslate2Model("Whisper", directory)
        self._tokenizer = Tokenizer.from_file(str(directory / "tokenizer.json"))
        self._feature_extractor = FeatureExtractor(feature_size=self._model().n_mels)
        self._language_token = f"<|{options.language}|>"
        if self._tokenizer.token_to_id(self._language_token) is None:
            raise ModelError(
                f"{name} does not know the language {options.language!r}. Use --asr none."
            )
        task = [self._language_token, "<|transcribe|>"] if self._model().is_multilingual else []
        self._start_ids = self._tokenize_special("<|startoftranscript|>", *task)
        self._plain_prompt = self._start_ids + self._tokenize_special("<|notimestamps|>")
        self._styled_prompt = self._plain_prompt
        if options.style:
            style_ids = self._tokenize_special("<|startofprev|>") + self._tokenize(options.style)
            self._styled_prompt = style_ids + self._plain_prompt
        vocabulary = self._tokenizer.get_vocab(with_added_tokens=False)
        # Suppressing digits yields numbers as spoken: "nineteen ninety", not "1990". After a
        # currency sign, only a digit is likely, and the decoder would stop. "Â£" and "âĤ¬" are the
        # byte-level spellings of "£" and "€".
        suppressed_pattern = re.compile(f"[0-9$]|Â£|âĤ¬|^Ġ?(?i:{options.suppressed_text})$")
        self._suppressed_ids = [
            -1,
            *(index for token, index in vocabulary.items() if suppressed_pattern.search(token)),
        ]
        self._silent_states = self._load_silent_states(directory)

    @property
    def signature(self) -> str:
        """Everything that the states depend on. Weight files record it, and reject any other."""
        window = f"ceil(phrase+{_PADDING_S}s),min{_MIN_WINDOW_S}s"
        return json.dumps([self.name, runtime.QUANTIZATION, window])

    def encode(self, segment: SpeechSegment) -> EncoderOutput:
        window_s = _get_encoder_window_s(segment)
        samples = np.pad(segment.samples, (0, window_s * SAMPLE_RATE - len(segment.samples)))
        states = self._run_encoder(self._feature_extractor(samples, padding=0))
        padding_s = get_batch_key(segment) - window_s
        silent_count = _MIN_SILENT_STATES + round(padding_s / ENCODER_STEP_S)
        return EncoderOutput(segment, np.hstack([states, self._silent_states[:, -silent_count:]]))

    def decode_batch(self, outputs: Sequence[EncoderOutput]) -> list[list[UntimedWord]]:
        """Return the words of each of `outputs`, which must have equal batch keys."""
        transcripts = []
        hypotheses = self._decode(outputs, self._styled_prompt, self._options.tokens_per_s)
        for output, hypothesis in zip(outputs, hypotheses, strict=True):
            # For unintelligible speech, Whisper may output its prompt.
            if is_prompt_echo(hypothesis.text, self._options.style, self._options.fillers):
                (hypothesis,) = self._decode(
                    [output], self._plain_prompt, self._options.tokens_per_s
                )
            if WORD_LOOP_PATTERN.search(hypothesis.text):
                hypothesis = self._decode_past_refrain(output) or hypothesis
            transcripts.append(self._split_words(hypothesis))
        return transcripts

    def _decode_past_refrain(self, output: EncoderOutput) -> _Hypothesis | None:
        """The decoder can lose count in "no, no, no, no", and never reach the words after it.

        If nothing follows, a limit on repeats makes it invent words, which have low probabilities.
        """
        (hypothesis,) = self._decode(
            [output], self._plain_prompt, self._options.tokens_per_s, _MAX_REFRAIN_TOKENS
        )
        # The refrain's own tokens are uncertain too, because their count is.
        probabilities = [
            probability
            for token_id, probability in zip(
                hypothesis.token_ids, hypothesis.probabilities, strict=True
            )
            if hypothesis.token_ids.count(token_id) == 1
        ]
        is_confident = np.mean(probabilities or [0]) >= _MIN_REFRAIN_PROBABILITY
        return hypothesis if is_confident and not hypothesis.has_loop else None

    def transcribe(self, segment: SpeechSegment) -> list[TimedWord]:
        return self.transcribe_batch([segment])[0]

    def transcribe_batch(self, segments: Sequence[SpeechSegment]) -> list[list[TimedWord]]:
        outputs = [self.encode(segment) for segment in segments]
        return [
            self.align(output, [word.text for word in words])
            for output, words in zip(outputs, self.decode_batch(outputs), strict=True)
        ]

    def align(self, output: EncoderOutput, words: Sequence[str]) -> list[TimedWord]:
        """Return `words` with their timestamps, and their probabilities as confidences."""
        if not words:
            return []
        ids_by_word = [self._tokenize(word) for word in words]
        token_ids = [token_id for word_ids in ids_by_word for token_id in word_ids]
        mel_frame_count = len(output.segment.samples) // self._feature_extractor.hop_length
        (alignment,) = self._model().align(
            StorageView.from_array(output.window), self._start_ids, [token_ids], mel_frame_count
        )
        token_indexes, state_indexes = np.array(alignment.alignments).T
        boundaries = np.cumsum([0, *map(len, ids_by_word)])
        first_steps = np.minimum(np.searchsorted(token_indexes, boundaries), len(state_indexes) - 1)
        times_s = (output.segment.start_s + state_indexes[first_steps] * ENCODER_STEP_S).tolist()
        probabilities = self._mask_punctuation(token_ids, alignment.text_token_probs)
        return [
            TimedWord(word, start_s, end_s, float(probabilities[start:end].prod()))
            for word, (start_s, end_s), (start, end) in zip(
                words, pairwise(times_s), pairwise(boundaries), strict=True
            )
        ]

    def score_words(self, states: Floats, words: Sequence[str]) -> Floats:
        """Return two log probabilities for each of `words`, as the transcript of `states`.

        The first is the word's own. The second is the next token's, which is low if more was said.
        """
        ids_by_word = [self._tokenize(word) for word in words]
        token_ids = [token_id for word_ids in ids_by_word for token_id in word_ids]
        token_ids = token_ids[: _MAX_TOKENS - len(self._plain_prompt) - 1]
        window = np.hstack([states[None], self._silent_states[:, -_MIN_SILENT_STATES:]])
        (alignment,) = self._model().align(
            StorageView.from_array(window), self._start_ids, [token_ids], 2 * len(states)
        )
        token_scores = np.log(np.maximum(alignment.text_token_probs, _MIN_TOKEN_PROBABILITY))
        is_spoken = self._find_spoken_tokens(token_ids)
        scores = np.zeros((len(words), 2), np.float32)
        boundaries = np.cumsum([0, *map(len, ids_by_word)])
        for row, (start, end) in zip(scores, pairwise(boundaries), strict=True):
            indices = start + np.flatnonzero(is_spoken[start:end])
            next_index = max(indices + 1, default=end)
            row[:] = token_scores[indices].sum(), token_scores[next_index : next_index + 1].sum()
        return scores

    def compute_foreign_confidence(self, output: EncoderOutput) -> float:
        """Return the mean token probability of a transcription in the likeliest other language.

        Whisper often mistakes a strong accent for the speaker's first language, but then finds no
        likely words in it. So this is 0 if the expected language is plausible, and low for accents.
        """
        (probabilities,) = self._model().detect_language(StorageView.from_array(output.window))
        if dict(probabilities)[self._language_token] > _MIN_LANGUAGE_PROBABILITY:
            return 0.0
        asr_prompt = self._tokenize_special(
            "<|startoftranscript|>", probabilities[0][0], "<|transcribe|>", "<|notimestamps|>"
        )
        (hypothesis,) = self._decode([output], asr_prompt, _MAX_TOKENS_PER_S)
        if hypothesis.has_loop or not hypothesis.token_ids:
            return 0.0
        return float(np.exp(np.log(hypothesis.probabilities).mean()))

    def _mask_punctuation(self, token_ids: Sequence[int], probabilities: Sequence[float]) -> Floats:
        """Set the probability of punctuation to 1, so that it does not lower a word's confidence."""
        return np.where(self._find_spoken_tokens(token_ids), probabilities, 1.0)

    def _find_spoken_tokens(self, token_ids: Sequence[int]) -> list[bool]:
        return [
            bool(re.search(r"[\w\ufffd]", self._tokenizer.decode([token_id])))
            for token_id in token_ids
        ]

    def _split_words(self, hypothesis: _Hypothesis) -> list[UntimedWord]:
        token_ids = hypothesis.token_ids
        probabilities = self._mask_punctuation(token_ids, hypothesis.probabilities)
        word_starts = [
            index
            for index, token_id in enumerate(token_ids)
            if self._tokenizer.decode([token_id]).startswith(" ")
        ]
        words = [
            UntimedWord(
                self._tokenizer.decode(token_ids[start:end]).strip(),
                float(probabilities[start:end].prod()),
            )
            for start, end in pairwise([0, *word_starts, len(token_ids)])
        ]
        words = [word for word in words if re.search(r"\w", word.text)]
        return remove_loop(words) if hypothesis.has_loop else words

    def _decode(
        self,
        outputs: Sequence[EncoderOutput],
        asr_prompt: list[int],
        tokens_per_s: int,
        banned_ngram_size: int = 0,
    ) -> list[_Hypothesis]:
        token_limits = [10 + round(tokens_per_s * output.segment.duration_s) for output in outputs]
        results = self._model().generate(
            StorageView.from_array(np.concatenate([output.window for output in outputs])),
            [asr_prompt] * len(outputs),
            beam_size=1,
            no_repeat_ngram_size=banned_ngram_size,
            # CTranslate2 generates at most half of `max_length`, which includes the prompt.
            max_length=min(2 * max(*token_limits, len(asr_prompt)), _MAX_TOKENS),
            return_logits_vocab=True,
            suppress_tokens=self._suppressed_ids,
        )
        hypotheses = []
        for output, result, token_limit in zip(outputs, results, token_limits, strict=True):
            token_ids = result.sequences_ids[0][:token_limit]
            step_logits = (
                np.array(runtime.convert_to_array(logits))
                for logits in result.logits[0][: len(token_ids)]
            )
            # Decoding is greedy, so each token's probability is the maximum of the softmax.
            probabilities = [
                1 / float(np.exp(logits - logits.max()).sum()) for logits in step_logits
            ]
            text = self._tokenizer.decode(token_ids).strip()
            speech_s = FRAME_S * np.count_nonzero(output.segment.speech_mask)
            has_loop = len(token_ids) == token_limit or has_loop_text(text, speech_s)
            hypotheses.append(_Hypothesis(token_ids, probabilities, text, has_loop))
        return hypotheses

    def _run_encoder(self, mel: Floats) -> Floats:
        batch = StorageView.from_array(np.ascontiguousarray(mel[None], np.float32))
        return np.array(self._model.get_single_threaded().encode(batch, to_cpu=True))

    def _load_silent_states(self, directory: Path) -> Floats:
        """Cached on disk, because encoding 30 s costs more than scoring a short recording."""
        status = (directory / "model.bin").stat()
        key = (str(directory), status.st_size, status.st_mtime_ns, _SILENT_MEL)
        digest = hashlib.sha256(repr(key).encode()).hexdigest()[:12]
        path = get_models_directory() / f"silence-{digest}.npy"
        if not path.is_file():
            shape = (self._model().n_mels, self._feature_extractor.nb_max_frames)
            buffer = io.BytesIO()
            np.save(buffer, self._run_encoder(np.full(shape, _SILENT_MEL, np.float32)))
            write_atomically(path, buffer.getvalue())
        states: Floats = np.load(path)
        return states

    def _tokenize(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids)

    def _tokenize_special(self, *names: str) -> list[int]:
        return self._tokenizer.encode("".join(names), add_special_tokens=False).ids
