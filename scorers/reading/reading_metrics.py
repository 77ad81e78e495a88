"""Running-record marks and metrics, and the Reading Tutor's latency and per-word learning."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean, stdev
from typing import Literal

from pydantic import Field

from dialogue_flows.contracts import FrozenModel
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.schemas.results import ScoredWord

# "error" is a miscue from a release that did not store its kind.
type WordMark = Literal["correct", "unsure", "substitution", "omission", "told", "error"]
type ExtraMark = Literal["insertion", "repeat", "self_correction", "sounding_out"]


class ReadWord(FrozenModel):
    """A word of the text. `changed_by` names the teacher who set its mark.

    `latency_s` runs from the end of the last aligned word of the text, so the first has none.
    """

    text: str
    # Earlier releases stored true for every told word, so use `is_correct`.
    is_right: bool
    latency_s: float | None
    was_helped: bool = False
    miscue: Literal["substitution", "omission"] | None = None
    said: str | None = None
    start_s: float | None = None
    end_s: float | None = None
    changed_by: str = ""

    @property
    def is_correct(self) -> bool:
        return self.is_right and not self.was_helped

    @property
    def mark(self) -> WordMark:
        if self.was_helped:
            return "told"
        if self.is_right:
            return "unsure" if self.said else "correct"
        return self.miscue or "error"


class ExtraWord(FrozenModel):
    """A spoken word that is not in the text. It precedes the word at `text_index`."""

    text: str
    miscue: ExtraMark
    text_index: int
    start_s: float | None = None
    end_s: float | None = None
    changed_by: str = ""


def _convert_extra_word(
    word: ScoredWord, text_words: Sequence[ScoredWord], told_indexes: Collection[int]
) -> ExtraWord:
    text_index = word.text_index
    if text_index is None:
        starts_s = enumerate(text_word.start for text_word in text_words)
        text_index = next(
            (index for index, start_s in starts_s if start_s and start_s >= (word.start or 0)),
            len(text_words),
        )
    # The tutor corrected this attempt, not the reader.
    is_told = word.miscue == "self_correction" and text_index in told_indexes
    return ExtraWord.model_validate(
        {
            "text": word.text,
            "miscue": "sounding_out" if is_told else word.miscue,
            "text_index": text_index,
            "start_s": word.start,
            "end_s": word.end,
        }
    )


class ReadingAttempt(FrozenModel):
    """`was_modeled` is true if the tutor read the whole sentence aloud before this attempt."""

    text_id: str
    day: date
    sentence: str
    words: list[ReadWord]
    duration_s: float
    extra_words: list[ExtraWord] = Field(default_factory=list)
    was_modeled: bool = False

    @classmethod
    def from_words(
        cls,
        text_id: str,
        day: date,
        words: Sequence[ScoredWord],
        told_indexes: Collection[int],
        extra_words: Sequence[ScoredWord] = (),
        was_modeled: bool = False,
    ) -> ReadingAttempt:
        """A word at one of `told_indexes` is an error, even if the reader then said it."""
        read_words = []
        last_end_s = None
        for index, word in enumerate(words):
            latency_s = None
            if word.start is not None and last_end_s is not None:
                latency_s = round(max(0, word.start - last_end_s), 2)
            fields = {
                **word.model_dump(include={"text", "miscue", "said"}),
                "is_right": word.miscue is None and index not in told_indexes,
                "was_helped": index in told_indexes,
                "latency_s": latency_s,
                "start_s": word.start,
                "end_s": word.end,
            }
            read_words.append(ReadWord.model_validate(fields))
            last_end_s = word.end or last_end_s
        spoken_words = [word for word in (*words, *extra_words) if word.start is not None]
        start_s = min((word.start or 0 for word in spoken_words), default=0)
        return cls(
            text_id=text_id,
            day=day,
            sentence=" ".join(word.text for word in words),
            words=read_words,
            duration_s=max(0, (last_end_s or 0) - start_s),
            extra_words=[_convert_extra_word(word, words, told_indexes) for word in extra_words],
            was_modeled=was_modeled,
        )

    @property
    def self_correction_count(self) -> int:
        """The number of self-corrected words that were right in the end."""
        indexes = {word.text_index for word in self.extra_words if word.miscue == "self_correction"}
        return sum(word.is_correct and index in indexes for index, word in enumerate(self.words))


@dataclass(frozen=True)
class ReadingMetrics:
    """The figures of a running record. An insertion is an error, but no word of the text."""

    word_count: int
    correct_count: int
    self_correction_count: int
    mark_counts: Counter[WordMark | ExtraMark]
    duration_s: float
    latency_s: float | None

    @classmethod
    def from_attempts(cls, attempts: Sequence[ReadingAttempt]) -> ReadingMetrics:
        words = [word for attempt in attempts for word in attempt.words]
        mark_counts = Counter[WordMark | ExtraMark](word.mark for word in words)
        mark_counts.update(word.miscue for attempt in attempts for word in attempt.extra_words)
        latencies_s = [word.latency_s for word in words if word.latency_s is not None]
        return cls(
            word_count=len(words),
            correct_count=sum(word.is_correct for word in words),
            self_correction_count=sum(attempt.self_correction_count for attempt in attempts),
            mark_counts=mark_counts,
            duration_s=sum(attempt.duration_s for attempt in attempts),
            latency_s=fmean(latencies_s) if latencies_s else None,
        )

    @property
    def error_count(self) -> int:
        return self.word_count - self.correct_count + self.mark_counts["insertion"]

    @property
    def accuracy(self) -> float | None:
        word_count = self.word_count
        return max(0, word_count - self.error_count) / word_count if word_count else None

    @property
    def words_correct_per_minute(self) -> float | None:
        return 60 * self.correct_count / self.duration_s if self.duration_s else None

    @property
    def self_correction_rate(self) -> float | None:
        """The n of 1:n, or `None` without a self-correction."""
        count = self.self_correction_count
        return (self.error_count + count) / count if count else None


def compute_reading_metrics(attempts: Sequence[ReadingAttempt]) -> dict[str, float | None]:
    metrics = ReadingMetrics.from_attempts(attempts)
    return {
        "accuracy": metrics.accuracy,
        "words_correct_per_minute": metrics.words_correct_per_minute,
        "latency_s": metrics.latency_s,
        "self_correction_rate": metrics.self_correction_rate,
    }


def _filter_first_attempts(attempts: Sequence[ReadingAttempt]) -> list[ReadingAttempt]:
    """Return the first of `attempts` at each sentence, since later ones can be recited from memory."""
    first_by_sentence: dict[tuple[str, ...], ReadingAttempt] = {}
    for attempt in attempts:
        first_by_sentence.setdefault(
            tuple(normalize_word(word.text) for word in attempt.words), attempt
        )
    return [*first_by_sentence.values()]


def compute_daily_metrics(
    attempts: Sequence[ReadingAttempt],
) -> dict[date, dict[str, float | None]]:
    attempts_by_day = defaultdict(list)
    for attempt in _filter_first_attempts(attempts):
        attempts_by_day[attempt.day].append(attempt)
    return {day: compute_reading_metrics(attempts_by_day[day]) for day in sorted(attempts_by_day)}


@dataclass(frozen=True)
class WordLearning:
    word: str
    first: ReadWord
    last: ReadWord

    @property
    def accuracy_change(self) -> float:
        return self.last.is_correct - self.first.is_correct

    @property
    def latency_change_s(self) -> float | None:
        first = self.first.latency_s
        last = self.last.latency_s
        return None if first is None or last is None else last - first


def compute_word_learning(attempts: Sequence[ReadingAttempt]) -> list[WordLearning]:
    """Return each word's first and last encounter. `attempts` must be in chronological order.

    An encounter counts only in the first attempt at a sentence, and only as the word's first
    occurrence that day. A rereading earlier in the day therefore excludes its words for that day.
    """
    first_attempt_ids = {id(attempt) for attempt in _filter_first_attempts(attempts)}
    seen_day_words: set[tuple[date, str]] = set()
    encounters_by_word = defaultdict(list)
    for attempt in attempts:
        for word in attempt.words:
            if (attempt.day, normalize_word(word.text)) not in seen_day_words and id(
                attempt
            ) in first_attempt_ids:
                encounters_by_word[normalize_word(word.text)].append(word)
            seen_day_words.add((attempt.day, normalize_word(word.text)))
    return [
        WordLearning(word, encounters[0], encounters[-1])
        for word, encounters in encounters_by_word.items()
        if len(encounters) > 1
    ]


def compute_mean_change(changes: Sequence[float | None]) -> tuple[float, float] | None:
    """Return the mean of `changes` and its standard error, or `None` with fewer than 5 values."""
    valid_changes = [change for change in changes if change is not None]
    return (
        (fmean(valid_changes), stdev(valid_changes) / len(valid_changes) ** 0.5)
        if len(valid_changes) >= 5
        else None
    )
