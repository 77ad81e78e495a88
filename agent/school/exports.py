"""Writes ZIP archives of an attempt, an assignment, a learner's data or blind ratings."""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC
from functools import cache
from itertools import batched, chain
from operator import itemgetter
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile
from zlib import Z_BEST_SPEED

import numpy as np
from praatio.utilities import textgrid_io
from pydantic_core import to_json

from agent.schemas.interview_records import StoredInterview, StoredTurn
from agent.schemas.reading_records import list_attempts
from agent.schemas.school_records import Assignment, Learner
from agent.school.gradebook import MIXED_MODELS_NOTE, Cell, export_csv
from agent.school.repetition_results import format_kept_words
from agent.storage.school_tables import ChangeRow
from agent.storage.store import Store
from asr_adapters.audio import codec
from asr_adapters.audio.segmentation import trim_silence
from scorers.dimensions.calibration_model import TARGETS
from scorers.schemas.feature_catalog import FEATURES
from scorers.schemas.results import Result

Interval = tuple[float, float, str]
_BATCH_SIZE = 20
# Below this, initializing the compressor costs more time than the saved bytes are worth.
_MIN_COMPRESSED_LENGTH = 4096


def sanitize_file_name(text: str) -> str:
    """Return `text` as a name that is valid in a path and in an HTTP header, on every system."""
    return re.sub(r"[^\w-]+", "_", text).strip("_-")[:60] or "unnamed"


def export_text_grid(result: Result) -> str:
    """Return a Praat TextGrid in the short text format, with tiers of words, phones and pauses."""
    words = [word for word in result.words if word.start is not None]
    tiers: dict[str, list[Interval]] = {
        "words": [(word.start or 0, word.end or 0, word.text) for word in words],
        "phones": [
            (phone.start, phone.end, phone.phone) for word in words for phone in word.phones
        ],
        "pauses": [(pause.start, pause.end, pause.kind) for pause in result.pauses],
    }
    intervals = [*chain.from_iterable(tiers.values())]
    duration_s = max([0, *map(itemgetter(0), intervals), *map(itemgetter(1), intervals)]) + 0.01
    bounds = {"xmin": 0, "xmax": duration_s}
    tier_records = [
        {"class": "IntervalTier", "name": name, "entries": [*_clip_overlaps(tier)], **bounds}
        for name, tier in tiers.items()
    ]
    grid = {"tiers": tier_records, **bounds}
    return str(textgrid_io.getTextgridAsStr(grid, "short_textgrid", includeBlankSpaces=True))


def _clip_overlaps(intervals: list[Interval]) -> Iterator[Interval]:
    """Yield `intervals` in order, without the overlaps and empty intervals that a tier forbids."""
    boundary_s = 0.0
    for start_s, end_s, label in sorted(intervals):
        if end_s > (start_s := max(start_s, boundary_s)):
            yield start_s, end_s, label
            boundary_s = end_s


def _write_compressed(archive: ZipFile, name: str, content: str | bytes) -> None:
    compression = ZIP_STORED if len(content) < _MIN_COMPRESSED_LENGTH else ZIP_DEFLATED
    archive.writestr(name, content, compression, Z_BEST_SPEED)


@dataclass(frozen=True)
class _AttemptRecord:
    interview: StoredInterview
    assignment: Assignment | None
    changes: list[ChangeRow]
    flags: list[str]


def _load_attempts(store: Store, interview_ids: Sequence[str]) -> Iterator[_AttemptRecord]:
    """Query in batches, which bounds both the query count and the memory use."""
    get_assignment = cache(store.assignments.get)
    for batch_ids in batched(interview_ids, _BATCH_SIZE, strict=False):
        changes = store.review.list_changes_by_interview(batch_ids)
        flags = store.attempts.get_flags_by_interview(batch_ids)
        for interview in store.list_interviews(batch_ids):
            assignment = get_assignment(interview.assignment_id)
            yield _AttemptRecord(interview, assignment, changes[interview.id], flags[interview.id])


def _dump_final_result(interview: StoredInterview) -> Result | dict[str, Any] | None:
    """A level that a teacher set has no standard error, so its `se` is null."""
    result = interview.effective_result
    if not (result and "level" in interview.overrides):
        return result
    fields = result.model_dump()
    fields["level"]["se"] = None
    return fields


def add_attempt(archive: ZipFile, store: Store, interview_id: str, learner: Learner) -> None:
    """Add the appeal file of one interview."""
    for attempt in _load_attempts(store, [interview_id]):
        _write_attempt(archive, store, attempt, learner)


def _write_attempt(
    archive: ZipFile,
    store: Store,
    attempt: _AttemptRecord,
    learner: Learner,
    directory: str = "",
    include_sentiment: bool = False,
) -> None:
    """Add the record, transcript, recordings and TextGrids of `attempt` under `directory`.

    A turn's sentiment reveals its safety flag, so a file for a third party omits it.
    """
    response_fields = set() if include_sentiment else {"sentiment"}
    turn_fields = {"reply": response_fields, "acted_on": response_fields}
    interview = attempt.interview
    assignment = attempt.assignment
    changes = [
        {"at": row.at.replace(tzinfo=UTC)}
        | {name: getattr(row, name) for name in ("by", "target", "old", "new", "reason")}
        for row in attempt.changes
    ]
    record = {
        "learner": {"name": learner.name, "student_id": learner.student_id},
        "assignment": assignment and assignment.model_dump(exclude={"terms": {"start_code"}}),
        "machine_result": interview.result,
        "final_result": _dump_final_result(interview),
        "changes": changes,
        "flags": attempt.flags,
        **{
            name: value for name, value in interview if name not in {"result", "struck_corrections"}
        },
        "started_at": interview.started_at.replace(tzinfo=UTC),
        "answer_numbers": interview.answer_numbers,
    }
    content = to_json(record, indent=1, exclude={"turns": {"__all__": turn_fields}})
    _write_compressed(archive, f"{directory}attempt.json", content)
    transcript = "".join(map(_format_turn, interview.turns))
    _write_compressed(archive, f"{directory}transcript.txt", transcript)
    for turn in interview.turns:
        if recording := store.load_recording(interview.id, turn.number):
            archive.writestr(f"{directory}{turn.number}.flac", recording)
        if turn.result and turn.result.status == "scored":
            _write_compressed(
                archive,
                f"{directory}{turn.number}.TextGrid",
                export_text_grid(turn.result),
            )


def _format_turn(turn: StoredTurn) -> str:
    result = turn.result
    text = f"{turn.number}. {turn.ask.question}\n   {result.transcript if result else ''}\n"
    if turn.ask.is_repetition and result and result.words:
        text += f"   Listen and repeat, {result.scores['task']}%: {format_kept_words(result)}\n"
    return text


def add_assignment(archive: ZipFile, store: Store, assignment: Assignment) -> None:
    """Add every attempt at `assignment`, and `features.csv` with one row per answer."""
    learners = {
        learner.id: learner for learner in store.learners.list_for_class(assignment.class_id)
    }
    rows: list[list[Cell]] = [
        ["file", "student_id", "name", "question", *FEATURES, "scoring_model"]
    ]
    for attempt in _load_attempts(store, store.list_interview_ids(assignment_id=assignment.id)):
        interview = attempt.interview
        learner = learners[interview.learner_id]
        directory = f"{sanitize_file_name(f'{learner.student_id} {learner.name}')}/{interview.id}/"
        _write_attempt(archive, store, attempt, learner, directory)
        rows += [
            [
                f"{directory}{turn.number}.flac",
                learner.student_id,
                learner.name,
                turn.ask.question,
                *map(turn.result.features.get, FEATURES),
                interview.scoring_version,
            ]
            for turn in interview.turns
            if turn.result
        ]
    _write_compressed(archive, "features.csv", export_csv(rows))
    if len({row[-1] for row in rows[1:]}) > 1:
        note = (
            f"features.csv: {MIXED_MODELS_NOTE} The column scoring_model names each row's model.\n"
        )
        _write_compressed(archive, "README.txt", note)


def add_learner(archive: ZipFile, store: Store, learner: Learner) -> None:
    """Add all data of `learner`, withheld results included."""
    for attempt in _load_attempts(store, store.list_interview_ids(learner_id=learner.id)):
        directory = f"{attempt.interview.id}/"
        _write_attempt(archive, store, attempt, learner, directory, include_sentiment=True)
    running_records = store.readings.list_for_learner(learner.id)
    for running_record in running_records:
        for index in store.readings.list_recorded_indexes(running_record.id):
            if recording := store.load_recording(running_record.id, index):
                archive.writestr(f"readings/{running_record.id}/{index}.flac", recording)
    practice = store.practice
    record = {
        **learner.model_dump(exclude={"code"}),
        "drills": practice.list_drills(learner.id),
        "texts": practice.list_texts(learner_id=learner.id),
        "readings": list_attempts(running_records),
        "running_records": [
            running_record.model_dump(exclude={"attempts"}) for running_record in running_records
        ],
        "facts": store.facts.list_facts(learner.id),
        "safety_flags": store.safety_flags.list_for_learner(learner.id),
    }
    _write_compressed(archive, "learner.json", to_json(record, indent=1))


def add_ratings(archive: ZipFile, store: Store, assignment: Assignment) -> None:
    """Add the input of `viva calibrate`: `ratings.csv`, and one recording per interview.

    `ratings.csv` omits interviews whose recordings have expired. `marks.csv` has every rating.
    """
    all_rows: list[Sequence[Cell]] = [["interview", "speaker", "rater", *TARGETS]]
    rows_with_audio: list[Sequence[Cell]] = [["file", "speaker", "rater", *TARGETS]]
    written_names: set[str] = set()
    for rating in store.review.list_blind_ratings(assignment.id):
        if not rating.values:
            continue
        cells: list[Cell] = [rating.learner_id, rating.rater, *map(rating.values.get, TARGETS)]
        all_rows.append([rating.interview_id, *cells])
        name = f"{rating.interview_id}.flac"
        if name not in written_names and (flac := _concatenate_answers(store, rating.interview_id)):
            archive.writestr(name, flac)
            written_names.add(name)
        if name in written_names:
            rows_with_audio.append([name, *cells])
    _write_compressed(archive, "marks.csv", export_csv(all_rows))
    _write_compressed(archive, "ratings.csv", export_csv(rows_with_audio))


def _concatenate_answers(store: Store, interview_id: str) -> bytes | None:
    """Return the rated answers as one FLAC, each with its leading and trailing silence trimmed."""
    answers = [
        trim_silence(codec.decode_audio(io.BytesIO(recording)))
        for turn_number in store.get_interview(interview_id).without_disclosures().measured_results
        if (recording := store.load_recording(interview_id, turn_number))
    ]
    return codec.encode_audio(np.concatenate(answers), "FLAC") if answers else None
