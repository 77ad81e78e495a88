"""Who in a class has read each assigned text, and the spreadsheet of the class's records."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from agent.schemas.reading_records import MARK_LABELS, Mark, RunningRecord, has_read_text
from agent.schemas.school_records import Learner
from agent.school.gradebook import Cell
from agent.school.learners.reading_miscues import format_word, merge_restarts
from agent.school.learners.running_records import get_local_start_time, get_record_title
from agent.storage.store import Store
from dialogue_flows.contracts import Language
from dialogue_flows.language_pack import LanguagePack
from dialogue_flows.tutor.reading_texts import ReadingText

_COUNT_COLUMNS: dict[str, Mark] = {
    "substitutions": "substitution",
    "omissions": "omission",
    "insertions": "insertion",
    "told": "told",
    "repeats": "repeat",
    "sounded_out": "sounding_out",
}
_COLUMNS = (
    "student_id", "name", "text", "date", "time", "sentences_read", "sentences", "words",
    "errors", "accuracy_percent", "words_correct_per_minute", "self_corrections",
    "self_correction_rate", *_COUNT_COLUMNS, "miscues", "teacher_changes", "scoring_model",
)  # fmt: skip


@dataclass(frozen=True)
class ReaderStatus:
    """`record` is the learner's latest complete reading of the text, or else their latest."""

    learner: Learner
    has_read: bool
    record: RunningRecord | None


def list_reader_statuses(
    text: ReadingText,
    language: Language,
    learners: Sequence[Learner],
    records: Sequence[RunningRecord],
) -> list[ReaderStatus]:
    """`records` must be in chronological order."""
    sentences = text.split_sentences(language)
    records_by_learner = defaultdict(list)
    for record in records:
        if record.text_id == text.id:
            records_by_learner[record.learner_id].append(record)
    statuses = []
    for learner in learners:
        learner_records = records_by_learner[learner.id]
        record_to_show = max(
            reversed(learner_records), key=lambda record: record.is_complete, default=None
        )
        has_read = has_read_text(learner_records, text.id, sentences)
        statuses.append(ReaderStatus(learner, has_read, record_to_show))
    return statuses


def _describe_miscues(record: RunningRecord) -> Iterator[str]:
    for attempt in record.first_attempts.values():
        for word in attempt.words:
            if not word.is_correct:
                said = f" ({word.said})" if word.said else ""
                yield f"{format_word(word.text)}: {MARK_LABELS[word.mark]}{said}"
        for extra_word in merge_restarts(attempt):
            yield f"{format_word(extra_word.text)}: {MARK_LABELS[extra_word.miscue]}"


def _count_marks(record: RunningRecord) -> Counter[Mark]:
    """Unlike in `record.metrics`, a restart of several words is one repeat."""
    mark_counts = record.metrics.mark_counts.copy()
    mark_counts["repeat"] = sum(
        word.miscue == "repeat"
        for attempt in record.first_attempts.values()
        for word in merge_restarts(attempt)
    )
    return mark_counts


def _round_cell(value: float | None, scale: int = 1) -> Cell:
    return None if value is None else round(scale * value, 1)


def build_record_table(store: Store, pack: LanguagePack, class_id: str) -> list[Sequence[Cell]]:
    """Return a header and one row per record, oldest first.

    The self-correction rate 1:n is exported as n, because a spreadsheet parses "1:3" as a time.
    """
    records = store.readings.list_for_class(class_id)
    learners = {learner.id: learner for learner in store.learners.list_for_class(class_id)}
    rows: list[Sequence[Cell]] = [_COLUMNS]
    for record in records:
        # The learner may have been erased between the two queries.
        if not (learner := learners.get(record.learner_id)):
            continue
        metrics = record.metrics
        mark_counts = _count_marks(record)
        start_time = get_local_start_time(record)
        rows.append(
            [
                learner.student_id,
                learner.name,
                get_record_title(record, pack),
                (start_time.date() if start_time else record.day).isoformat(),
                f"{start_time:%H:%M:%S}" if start_time else None,
                len(record.first_attempts),
                len(record.sentences) if record.has_whole_text else None,
                metrics.word_count,
                metrics.error_count,
                _round_cell(metrics.accuracy, 100),
                _round_cell(metrics.words_correct_per_minute),
                metrics.self_correction_count,
                _round_cell(metrics.self_correction_rate),
                *(mark_counts[mark] for mark in _COUNT_COLUMNS.values()),
                "; ".join(_describe_miscues(record)),
                record.change_count,
                record.scoring_version,
            ]
        )
    return rows
