"""Training samples for the level model: consecutive windows of an interview's original tokens."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from asr_adapters.arrays import Floats
from dialogue_flows.contracts import load_english
from scorers.fitting.datasets.nict_jle import Interview
from scorers.fitting.datasets.transcript_noise import add_recognition_errors, remove_repairs
from scorers.fitting.fitting_context import FittingContext, create_seeded_rng
from scorers.lexical.tokenization import DISFLUENCY_MARKERS
from scorers.text.original_tokens import OriginalTokenFilter
from scorers.text.token_windows import WINDOW_WORD_COUNT, split_into_windows

_DEGRADED_WINDOW_COUNT = 4
_WORD_ERROR_RATES = (0, 0, 0.06, 0.12, 0.18)


@dataclass(frozen=True)
class SpeakerTranscript:
    """An interview's complete token windows, each with the test stage that it ends in.

    `states` has the form encoder's output, indexed by window and word.
    """

    interview: Interview
    windows: list[list[str]]
    stages: list[int]
    states: Floats
    is_degraded: bool = False

    @cached_property
    def embeddings(self) -> Floats:
        means: Floats = self.states.mean(axis=1, dtype=np.float32)
        return means


def _split_answers(
    interview: Interview, answers: Sequence[str]
) -> tuple[list[list[str]], list[int]]:
    """Return the complete windows of `answers`, one per exchange of `interview`, and their stages."""
    token_filter = OriginalTokenFilter(load_english())
    word_count = 0
    windows: list[list[str]] = [[]]
    stages = []
    for exchange, answer in zip(interview.exchanges, answers, strict=True):
        for token in token_filter.filter_answer(answer, exchange.question):
            windows[-1].append(token)
            word_count += token not in DISFLUENCY_MARKERS
            if word_count == WINDOW_WORD_COUNT:
                windows.append([])
                stages.append(exchange.stage)
                word_count = 0
    return windows[:-1], stages


def encode_window(context: FittingContext, tokens: Sequence[str]) -> Floats:
    """Return the form encoder's state for each word of `tokens`, which must fit in one window."""
    ((text, _),) = split_into_windows(tokens)
    return context.form_encoder.encode_words(text.split()).astype(np.float16)


def _encode_windows(context: FittingContext, key: str, windows: Sequence[list[str]]) -> Floats:
    return context.get_or_compute(
        f"word_states/{key}",
        lambda: np.array([encode_window(context, window) for window in windows]),
    )


def load_speaker_transcript(context: FittingContext, interview: Interview) -> SpeakerTranscript:
    answers = [exchange.answer for exchange in interview.exchanges]
    windows, stages = _split_answers(interview, answers)
    states = _encode_windows(context, interview.name, windows)
    return SpeakerTranscript(interview, windows, stages, states)


def load_degraded_transcript(context: FittingContext, interview: Interview) -> SpeakerTranscript:
    """Return a part of `interview` without repairs, and for most speakers with recognition errors.

    Typed text has no repairs, and Whisper omits many.
    """
    rng = create_seeded_rng(f"degraded/{interview.name}")
    error_rate = rng.choice(_WORD_ERROR_RATES)
    answers = [
        add_recognition_errors(remove_repairs(exchange.tagged_answer), error_rate, rng)
        for exchange in interview.exchanges
    ]
    windows, stages = _split_answers(interview, answers)
    start = rng.integers(max(0, len(windows) - _DEGRADED_WINDOW_COUNT) + 1)
    part = slice(start, start + _DEGRADED_WINDOW_COUNT)
    states = _encode_windows(context, f"{interview.name}-degraded", windows[part])
    return SpeakerTranscript(interview, windows[part], stages[part], states, is_degraded=True)


@dataclass(frozen=True)
class TranscriptSample:
    speaker: SpeakerTranscript
    window_indexes: Sequence[int]

    @property
    def tokens(self) -> list[str]:
        return [token for index in self.window_indexes for token in self.speaker.windows[index]]

    @property
    def states(self) -> Floats:
        """One row per word."""
        return np.concatenate(self.speaker.states[list(self.window_indexes)], dtype=np.float32)

    @property
    def embedding(self) -> Floats:
        mean: Floats = self.speaker.embeddings[list(self.window_indexes)].mean(axis=0)
        return mean

    @property
    def word_count(self) -> int:
        return len(self.window_indexes) * WINDOW_WORD_COUNT


def sample_transcript(
    speaker: SpeakerTranscript, word_count: int | None, max_samples: int, seed: int = 0
) -> list[TranscriptSample]:
    """Return up to `max_samples` disjoint spans of `word_count` words, at random offsets.

    If `word_count` is None, the one span is the whole interview. The same applies to an interview
    shorter than `word_count`, so that low-proficiency speakers are not excluded.
    """
    window_count = len(speaker.windows)
    span_length = min(window_count, word_count // WINDOW_WORD_COUNT if word_count else window_count)
    if not span_length:
        return []
    rng = np.random.default_rng([seed, window_count, span_length, *speaker.interview.name.encode()])
    starts = rng.permutation(
        np.arange(
            rng.integers(window_count % span_length + 1),
            window_count - span_length + 1,
            span_length,
        )
    )
    return [
        TranscriptSample(speaker, range(start, start + span_length))
        for start in starts[:max_samples]
    ]
