"""Extracts the words, pauses and corrections that feedback, drills and summaries cite."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from agent.feedback.grammar import CorrectionGroup, group_corrections
from agent.schemas.feedback_records import AudioSpan
from agent.schemas.interview_records import StoredInterview, StoredTurn, select_measured_results
from dialogue_flows.contracts import ENGLISH_CODE, Level
from scorers.lexical.pronunciation_dictionary import is_in_dictionary, normalize_word
from scorers.lexical.word_frequency import get_zipf_frequency
from scorers.schemas.results import Correction, Dimension, Pause, Result, ScoredWord
from scorers.speech.acoustics import MIN_PAUSE_S

_WEAK_WORD_THRESHOLD = 60
_WEAK_PHONE_THRESHOLD = 55
LONG_PAUSE_S = 1.5

_MIN_CONFIDENCE = 0.5
_MIN_WEAK_WORD_COUNT = 2
_MIN_WEAK_FRACTION = 0.3
_QUOTED_WORD_COUNT = 3
_CORRECTION_MARGIN_S = 0.5


@dataclass(frozen=True)
class WordOccurrence:
    turn: int
    word: ScoredWord

    @property
    def text(self) -> str:
        return normalize_word(self.word.text)

    @property
    def span(self) -> AudioSpan:
        return AudioSpan(turn=self.turn, start=self.word.start or 0, end=self.word.end or 0)


def is_weak(word: ScoredWord) -> bool:
    """Whether `word` has a low score. A low-confidence word is excluded as a possible ASR error."""
    if word.score is None or word.score >= _WEAK_WORD_THRESHOLD:
        return False
    # Pronunciation is scored only in English.
    return _is_confident(word, ENGLISH_CODE)


def create_correction_span(turn: int, correction: Correction) -> AudioSpan:
    return AudioSpan(
        turn=turn,
        start=max(0, (correction.start or 0) - _CORRECTION_MARGIN_S),
        end=(correction.end or 0) + _CORRECTION_MARGIN_S,
    )


def _is_confident(word: ScoredWord, language: str) -> bool:
    text = normalize_word(word.text)
    is_word = (
        is_in_dictionary(text)
        if language == ENGLISH_CODE
        else get_zipf_frequency(text, language) > 0
    )
    return (word.confidence or 0) > _MIN_CONFIDENCE and is_word


@dataclass(frozen=True)
class Evidence:
    """Queries over an interview's results. `turns` maps each answer's number to its result."""

    turns: Mapping[int, Result]
    language: str

    @cached_property
    def words(self) -> list[WordOccurrence]:
        pairs = ((turn, word) for turn, result in self.turns.items() for word in result.words)
        return [WordOccurrence(turn, word) for turn, word in pairs if word.miscue != "omission"]

    @cached_property
    def confident_words(self) -> list[WordOccurrence]:
        return [
            occurrence for occurrence in self.words if _is_confident(occurrence.word, self.language)
        ]

    def get_turn_span(self, turn: int) -> AudioSpan:
        return AudioSpan(
            turn=turn,
            start=0,
            end=max((word.end or 0 for word in self.turns[turn].words), default=0),
        )

    def rank_turns(self, dimension: Dimension) -> list[int]:
        """Return the turn numbers by ascending `dimension` score, then by ascending word count.

        Only the word count is used for a dimension that has no per-turn score.
        """
        has_turn_scores = dimension in {"fluency", "pronunciation", "prosody", "task"}
        return sorted(
            self.turns,
            key=lambda turn: (
                (has_turn_scores and self.turns[turn].scores[dimension]) or 0,
                len(self.turns[turn].words),
            ),
        )

    def find_weak_words(self) -> list[WordOccurrence]:
        """Return the lowest-scoring occurrence of each weak word, by ascending score."""
        weak_words = [
            occurrence
            for occurrence in self.words
            if is_weak(occurrence.word) and len(occurrence.text) > 2
        ]
        weak_words.sort(key=lambda occurrence: -(occurrence.word.score or 0))
        return [*{occurrence.text: occurrence for occurrence in weak_words}.values()][::-1]

    def find_weak_phones(self) -> dict[str, WordOccurrence]:
        """Map each phone that is often weak, in several words, to its lowest-scoring occurrence."""
        scores_by_phone: dict[str, list[tuple[int, WordOccurrence]]] = defaultdict(list)
        for occurrence in self.confident_words:
            for phone in occurrence.word.phones:
                scores_by_phone[phone.phone].append((phone.score, occurrence))
        weak_phones = {}
        for phone_name, scored_occurrences in scores_by_phone.items():
            weak_occurrences = [
                pair for pair in scored_occurrences if pair[0] < _WEAK_PHONE_THRESHOLD
            ]
            distinct_word_count = len({occurrence.text for _, occurrence in weak_occurrences})
            if distinct_word_count >= _MIN_WEAK_WORD_COUNT and len(
                weak_occurrences
            ) >= _MIN_WEAK_FRACTION * len(scored_occurrences):
                weak_phones[phone_name] = (
                    len(weak_occurrences),
                    min(weak_occurrences, key=lambda pair: pair[0])[1],
                )
        return {
            phone_name: weak_phones[phone_name][1]
            for phone_name in sorted(
                weak_phones, key=lambda phone_name: -weak_phones[phone_name][0]
            )
        }

    def find_pauses(self, kind: str) -> list[tuple[int, Pause]]:
        """Return the (turn, pause) pairs of `kind`, longest first. Short silences are excluded."""
        pauses = [
            (turn, pause)
            for turn, result in self.turns.items()
            for pause in result.pauses
            if pause.kind == kind and (kind == "filled" or pause.length_s >= LONG_PAUSE_S)
        ]
        return sorted(pauses, key=lambda pair: -pair[1].length_s)

    def find_words_before(self, turn: int, time_s: float) -> list[WordOccurrence]:
        preceding_words = [
            occurrence
            for occurrence in self.words
            if occurrence.turn == turn and (occurrence.word.start or 0) < time_s
        ]
        return preceding_words[-_QUOTED_WORD_COUNT:]

    def group_corrections(self, level: Level | None) -> list[CorrectionGroup[int]]:
        """Group the corrections by rule, most important at `level` first. Sources are turns."""
        corrections = [
            (turn, correction)
            for turn, result in self.turns.items()
            for correction in result.corrections
        ]
        return group_corrections(corrections, level)

    def rank_corrections(self, level: Level | None = None) -> list[tuple[int, Correction]]:
        """Return (turn, correction) pairs in the order of `group_corrections`."""
        groups = self.group_corrections(level)
        return [(item.source, item.correction) for group in groups for item in group.items]

    def find_longest_run(self) -> list[WordOccurrence]:
        return max(self._generate_runs(), key=len, default=[])

    def _generate_runs(self) -> Iterator[list[WordOccurrence]]:
        run = self.words[:1]
        for previous, occurrence in pairwise(self.words):
            start_s, end_s = previous.word.start or 0, occurrence.word.end or 0
            is_interrupted = occurrence.turn != previous.turn or any(
                start_s < pause.start < end_s for pause in self.turns[occurrence.turn].pauses
            )
            if (
                is_interrupted
                or (occurrence.word.start or 0) - (previous.word.end or 0) > 2 * MIN_PAUSE_S
            ):
                yield run
                run = []
            run.append(occurrence)
        yield run

    def find_rarest_word(self) -> WordOccurrence | None:
        """Return the confident word with the lowest Zipf frequency above 3, excluding names."""
        candidates = [
            occurrence
            for occurrence in self.confident_words
            if occurrence.word.text.islower()
            and get_zipf_frequency(occurrence.text, self.language) > 3
        ]
        return min(
            candidates,
            key=lambda occurrence: get_zipf_frequency(occurrence.text, self.language),
            default=None,
        )

    def find_clearest_word(self) -> WordOccurrence | None:
        candidates = [
            occurrence
            for occurrence in self.confident_words
            if min((phone.score for phone in occurrence.word.phones), default=0) >= 75
        ]
        return max(candidates, key=lambda occurrence: len(occurrence.word.phones), default=None)

    def find_occurrences(self, word: str) -> list[WordOccurrence]:
        return [occurrence for occurrence in self.words if occurrence.text == word]


def extract_turn_evidence(turns: Sequence[StoredTurn], language: str) -> Evidence:
    """Bad news and the talk about it yield no lesson or drill, so their corrections are omitted."""
    personal_numbers = {turn.number for turn in turns if turn.is_personal}
    results = {
        number: result.model_copy(update={"corrections": []})
        if number in personal_numbers
        else result
        for number, result in select_measured_results(turns).items()
    }
    return Evidence(results, language)


def extract_evidence(interview: StoredInterview) -> Evidence:
    return extract_turn_evidence(interview.turns, interview.language)
