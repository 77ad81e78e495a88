"""Computes a learner's trends over time, and selects their next practice."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from agent.feedback.evidence_extraction import extract_evidence
from agent.schemas.interview_records import InterviewSummary
from agent.schemas.practice_records import StoredDrill
from agent.schemas.reading_records import RunningRecord, StoredReading, has_read_text, list_attempts
from agent.school.authorization import is_withheld
from agent.storage.store import Store
from dialogue_flows.contracts import MAX_SHIPPED_LEVEL, PRIOR_MEAN, Level
from dialogue_flows.language_pack import LanguagePack
from dialogue_flows.tutor.reading_texts import ReadingText, load_shipped_texts
from scorers.dimensions.standard_errors import estimate_standard_error, is_significant_change
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.reading import reading_metrics
from scorers.reading.reading_metrics import WordLearning
from scorers.schemas.results import Dimension

MAX_DAILY_DRILLS = 5


@dataclass(frozen=True)
class Trend:
    """Points of (day, value, standard error), the oldest first."""

    points: Sequence[tuple[date, float, float]]

    @property
    def direction(self) -> int:
        """1 or -1 if the first and the last point differ significantly, and otherwise 0."""
        _, first_value, first_se = self.points[0]
        _, last_value, last_se = self.points[-1]
        return _get_direction(last_value - first_value, first_se, last_se)


def _get_direction(change: float, *standard_errors: float) -> int:
    return (1 if change > 0 else -1) if is_significant_change(change, *standard_errors) else 0


@dataclass(frozen=True)
class LearnerProgress:
    interviews: Sequence[InterviewSummary]
    drills: Sequence[StoredDrill]
    records: Sequence[RunningRecord]

    @classmethod
    def load(cls, store: Store, learner_id: str, include_withheld: bool = False) -> LearnerProgress:
        """Load the measured interviews that are not void. `include_withheld` is for teachers."""
        interviews = [
            summary
            for summary in store.list_summaries(learner_id)
            if summary.result.is_measured
            and summary.selection != "void"
            and (include_withheld or not is_withheld(store, summary.assignment_id))
        ]
        drills = store.practice.list_drills(learner_id)
        return cls(interviews, drills, store.readings.list_for_learner(learner_id))

    @cached_property
    def readings(self) -> list[StoredReading]:
        """Every attempt at a sentence, oldest first, with teachers' marks."""
        return [attempt.apply_mark_changes() for attempt in list_attempts(self.records)]

    def has_read(self, text: ReadingText, pack: LanguagePack) -> bool:
        is_started = any(record.text_id == text.id for record in self.records)
        return is_started and has_read_text(
            self.records, text.id, text.split_sentences(pack.language)
        )

    @property
    def level(self) -> Level | None:
        """The latest level, from a complete interview if any has one."""
        ranked = sorted(self.interviews, key=lambda interview: interview.is_complete)
        return next(
            (summary.result.level for summary in reversed(ranked) if summary.result.level), None
        )

    @property
    def comparable_interviews(self) -> list[InterviewSummary]:
        """The interviews with the latest scoring version. Across models, a difference is not progress."""
        return [
            interview
            for interview in self.interviews
            if interview.scoring_version == self.interviews[-1].scoring_version
        ]

    @property
    def levels(self) -> Trend:
        dated_levels = (
            (summary.day, summary.result.level) for summary in self.comparable_interviews
        )
        return Trend([(day, level.value, level.se) for day, level in dated_levels if level])

    @property
    def top_band(self) -> int:
        """The highest band on the axis of `levels`. A teacher's level extends it only if it needs to."""
        levels = filter(None, (summary.result.level for summary in self.comparable_interviews))
        bands = (level.top if level.se else int(level.value) for level in levels)
        return max([MAX_SHIPPED_LEVEL, *bands])

    def get_score_trend(self, dimension: Dimension) -> Trend:
        return Trend(
            [
                (summary.day, score, estimate_standard_error(dimension, summary.findings.words))
                for summary in self.comparable_interviews
                if (score := summary.result.scores[dimension]) is not None
            ]
        )

    @property
    def minutes(self) -> float:
        spoken_s = sum(interview.findings.spoken_s for interview in self.interviews)
        spoken_s += sum(drill.spoken_s for drill in self.drills)
        spoken_s += sum(reading.duration_s for reading in self.readings)
        return spoken_s / 60

    @property
    def mastered_drills(self) -> list[StoredDrill]:
        return [drill for drill in self.drills if drill.is_mastered]

    def list_due_drills(self, today: date) -> list[StoredDrill]:
        return [drill for drill in self.drills if drill.due <= today][:MAX_DAILY_DRILLS]

    def select_next_topic(self, topics: Sequence[str]) -> str:
        """Return the least recently used of `topics`."""
        last_indexes = {summary.setup.topic: index for index, summary in enumerate(self.interviews)}
        return min(topics, key=lambda topic: last_indexes.get(topic, -1))

    def select_next_text(self, pack: LanguagePack) -> ReadingText | None:
        """Return a shipped text near the learner's level, preferring an unread one."""
        level = self.level
        target_level = (level.value if level else PRIOR_MEAN) - 0.3

        def compute_cost(text: ReadingText) -> float:
            return abs((text.level or 0) - target_level) + 1.5 * self.has_read(text, pack)

        return min(load_shipped_texts(pack).values(), default=None, key=compute_cost)

    @cached_property
    def comparable_readings(self) -> list[StoredReading]:
        """The readings with the latest scoring version, except sentences first read under another."""
        first_versions: dict[tuple[str, ...], str] = {}
        readings = []
        for reading in self.readings:
            sentence = tuple(normalize_word(word.text) for word in reading.words)
            first_version = first_versions.setdefault(sentence, reading.scoring_version)
            if first_version == reading.scoring_version == self.readings[-1].scoring_version:
                readings.append(reading)
        return readings

    def list_reading_days(self, metric: str) -> list[tuple[date, float, float]]:
        """Return chart points of `metric`, one per day, with a standard error of 0."""
        days = reading_metrics.compute_daily_metrics(self.comparable_readings)
        return [(day, value, 0) for day in days if (value := days[day][metric]) is not None]

    @cached_property
    def words(self) -> list[WordLearning]:
        """The words that were read on several days, in descending order of improvement."""
        words = reading_metrics.compute_word_learning(self.comparable_readings)
        return sorted(words, key=lambda word: (-word.accuracy_change, word.latency_change_s or 0))

    def compute_word_change(self, metric: str) -> tuple[float, int] | None:
        """Return the mean of `metric` over `words`, and its direction as in `Trend.direction`."""
        change = reading_metrics.compute_mean_change([getattr(word, metric) for word in self.words])
        return change and (change[0], _get_direction(*change))


def find_first_and_latest_answers(
    store: Store, progress: LearnerProgress
) -> list[tuple[str, date, str, int, str]]:
    """Find the longest answer of the first and of the latest interview, if there are two.

    Each item is (label, day, interview ID, turn number, question).
    """
    if len(progress.interviews) < 2:
        return []
    answers = []
    for label, summary in (("First", progress.interviews[0]), ("Latest", progress.interviews[-1])):
        interview = store.get_interview(summary.id)
        for number in extract_evidence(interview).rank_turns("vocabulary")[-1:]:
            turn = interview.turns[number - 1]
            answers.append((label, summary.day, summary.id, turn.number, turn.ask.question))
    return answers
