"""Writes results with their attempt summaries, and stores teachers' changes and blind ratings."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session, sessionmaker

from agent.schemas.correction_records import TurnCorrection
from agent.schemas.feedback_records import Findings
from agent.schemas.interview_records import Selection, StoredInterview
from agent.schemas.school_records import Assignment, AttemptRank
from agent.storage.interview_tables import InterviewRow
from agent.storage.repositories.attempt_repository import find_similar_attempt_rows, order_attempts
from agent.storage.school_tables import (
    AssignmentRow,
    AttemptSummaryRow,
    ChangeRow,
    RatingRow,
    ShingleRow,
    StaffRow,
)
from dialogue_flows.contracts import MAX_SHIPPED_LEVEL

# Flags that record an event, which rescoring does not undo.
_EVENT_FLAGS = ("model_changed", "later_attempt")


class ChangeConflictError(Exception):
    """`change` set the same target after `base_change_id`, the last change that the form showed."""

    def __init__(self, change: ChangeRow) -> None:
        super().__init__(
            f"Not saved: {change.by} changed the {change.target} to “{change.new}” after you opened "
            "the page. Your input is still in the form, and saving it again overwrites that."
        )


@dataclass(frozen=True)
class BlindRating:
    interview_id: str
    learner_id: str
    rater: str
    values: dict[str, float] | None


class ReviewRepository:
    def __init__(self, session_factory: sessionmaker[Session]) -> None:
        self._session_factory = session_factory

    def save_attempt(
        self, interview: StoredInterview, flags: list[str], shingles: Collection[int]
    ) -> None:
        """Save the automatic result of `interview` and its attempt summary in one transaction.

        Overrides are read under the row lock, since `interview` may predate them. Other learners'
        attempts that share enough `shingles` are flagged too.
        """
        assert interview.result and interview.findings
        flags = [*flags]
        with self._session_factory.begin() as db_session:
            row = lock_interview(db_session, interview.id)
            summary_row = db_session.get(AttemptSummaryRow, interview.id)
            if row.scoring_version and row.scoring_version != interview.scoring_version:
                flags.append("model_changed")
                versions = row.scoring_version, interview.scoring_version
                _log_change(
                    db_session, row, "Viva", "scoring model", *versions, "Viva was upgraded"
                )
            scored_fields = {"result", "findings", "scoring_version", "is_complete", "faults"}
            for name, value in interview.model_dump(include=scored_fields).items():
                setattr(row, name, value)
            row.coaching = None

            db_session.execute(delete(ShingleRow).filter_by(interview_id=interview.id))
            if interview.assignment_id:
                for other_row in find_similar_attempt_rows(db_session, interview, shingles):
                    flags.append("similar")
                    _add_flag(other_row, "similar")
                key = {"assignment_id": interview.assignment_id, "interview_id": interview.id}
                db_session.add_all(ShingleRow(checksum=checksum, **key) for checksum in shingles)
            if interview.assignment_id and interview.is_complete and not summary_row:
                for other_row in _list_attempt_rows(db_session, row):
                    if other_row.rank == AttemptRank.CHOSEN:
                        _add_flag(other_row, "later_attempt")

            flags += [flag for flag in _EVENT_FLAGS if summary_row and flag in summary_row.flags]
            identity = {"learner_id", "assignment_id", "started_at", "findings"}
            new_summary_row = AttemptSummaryRow(
                interview_id=interview.id,
                **interview.model_dump(include=identity),
                **_get_summary_values(row),
                features=interview.result.features,
                flags=[*dict.fromkeys(flags)],
                is_reviewed=bool(summary_row and summary_row.is_reviewed),
            )
            db_session.merge(new_summary_row)

    def apply_change(
        self,
        interview: StoredInterview,
        author: str,
        target: str,
        new_value: float | str,
        reason: str,
        base_change_id: int | None = None,
    ) -> None:
        """Set `target` to `new_value`, and log the change.

        `target` is "level", a dimension, "comment", or "reviewed" to confirm the result. A comment
        does not mark the attempt as reviewed. An attempt that counted still counts after its level
        is lowered.
        """
        with self._session_factory.begin() as db_session:
            row = lock_interview(db_session, interview.id)
            old_value = ""
            if target != "reviewed":
                _check_conflict(db_session, row, target, str(new_value), base_change_id)
            was_counting = _is_counting(db_session, row)
            if target == "comment":
                old_value = row.comment
                row.comment = str(new_value)
            elif target != "reviewed":
                previous_values = _get_summary_values(row)
                value = (
                    previous_values["level"]
                    if target == "level"
                    else previous_values["scores"][target]
                )
                old_value = "" if value is None else str(value)
                row.overrides = {**row.overrides, target: float(new_value)}
                row.coaching = None
            _log_change(db_session, row, author, target, old_value, str(new_value), reason)
            if target != "comment":
                _update_summary(db_session, row, is_reviewed=True)
            if was_counting and not _is_counting(db_session, row):
                _set_selection(
                    db_session, row, author, "chosen", "It counted when its level was changed"
                )

    def set_selection(
        self,
        interview_id: str,
        author: str,
        selection: Selection,
        reason: str,
        base_change_id: int | None = None,
    ) -> None:
        """Set `selection`. At most one of a learner's attempts at an assignment is "chosen"."""
        with self._session_factory.begin() as db_session:
            row = lock_interview(db_session, interview_id)
            _check_conflict(db_session, row, "selection", selection, base_change_id)
            for summary_row in _list_attempt_rows(db_session, row):
                if summary_row.interview_id == interview_id or selection == "chosen":
                    summary_row.flags = [
                        flag for flag in summary_row.flags if flag != "later_attempt"
                    ]
                    if (
                        summary_row.rank == AttemptRank.CHOSEN
                        and summary_row.interview_id != interview_id
                    ):
                        other_row = lock_interview(db_session, summary_row.interview_id)
                        _set_selection(db_session, other_row, author, "automatic", reason)
            _set_selection(db_session, row, author, selection, reason)

    def acquire_lock(self, interview_id: str) -> None:
        """Inside `Store.begin`, hold the interview's write lock until the transaction ends."""
        with self._session_factory.begin() as db_session:
            lock_interview(db_session, interview_id)

    def set_correction_struck(
        self, interview_id: str, author: str, entry: TurnCorrection, is_struck: bool
    ) -> None:
        """Strike out or restore `entry`, log the change, and clear the coaching."""
        with self._session_factory.begin() as db_session:
            row = lock_interview(db_session, interview_id)
            interview = StoredInterview.model_validate(row)
            entries = [other for other in interview.struck_corrections if other != entry]
            if is_struck:
                entries.append(entry)
            row.struck_corrections = [struck.model_dump(mode="json") for struck in entries]
            row.coaching = None
            answer_number = interview.answer_numbers.get(entry.turn, entry.turn)
            target = f"correction of “{entry.correction.said}” in answer {answer_number}"
            values = ("shown", "struck out") if is_struck else ("struck out", "shown")
            _log_change(db_session, row, author, target, *values, "")

    def set_findings(self, interview_id: str, findings: Findings) -> None:
        """Store `findings` on both the interview and its attempt summary."""
        values = {"findings": findings.model_dump()}
        with self._session_factory.begin() as db_session:
            db_session.execute(update(InterviewRow).filter_by(id=interview_id).values(**values))
            summary_row = update(AttemptSummaryRow).filter_by(interview_id=interview_id)
            db_session.execute(summary_row.values(**values))

    def list_changes(self, interview_id: str) -> list[ChangeRow]:
        return self.list_changes_by_interview([interview_id])[interview_id]

    def list_changes_by_interview(
        self, interview_ids: Collection[str]
    ) -> dict[str, list[ChangeRow]]:
        query = select(ChangeRow).where(ChangeRow.interview_id.in_(interview_ids))
        changes: dict[str, list[ChangeRow]] = {interview_id: [] for interview_id in interview_ids}
        with self._session_factory() as db_session:
            for row in db_session.scalars(query.order_by(ChangeRow.id)):
                changes[row.interview_id].append(row)
        return changes

    def assign_rater(self, interview_ids: Sequence[str], rater_id: str) -> None:
        with self._session_factory.begin() as db_session:
            assigned_ids = set(
                db_session.scalars(select(RatingRow.interview_id).filter_by(rater_id=rater_id))
            )
            db_session.add_all(
                RatingRow(interview_id=interview_id, rater_id=rater_id)
                for interview_id in interview_ids
                if interview_id not in assigned_ids
            )

    def list_rater_tasks(self, rater_id: str) -> list[RatingRow]:
        """Return the tasks of `rater_id` by interview ID, an order that reveals no speaker."""
        query = select(RatingRow).filter_by(rater_id=rater_id).order_by(RatingRow.interview_id)
        with self._session_factory() as db_session:
            return list(db_session.scalars(query))

    def save_rating(self, interview_id: str, rater_id: str, values: dict[str, float]) -> None:
        with self._session_factory.begin() as db_session:
            db_session.get_one(RatingRow, (interview_id, rater_id)).values = values

    def list_blind_ratings(self, assignment_id: str) -> list[BlindRating]:
        columns = (
            RatingRow.interview_id,
            InterviewRow.learner_id,
            StaffRow.username,
            RatingRow.values,
        )
        query = (
            select(*columns)
            .select_from(RatingRow)
            .join(InterviewRow)
            .filter_by(assignment_id=assignment_id)
        )
        with self._session_factory() as db_session:
            return [BlindRating(*row) for row in db_session.execute(query.join(StaffRow))]


def lock_interview(db_session: Session, interview_id: str) -> InterviewRow:
    """A no-op UPDATE takes the write lock on both databases. SQLite has no FOR UPDATE."""
    lock = update(InterviewRow).filter_by(id=interview_id).values(comment=InterviewRow.comment)
    db_session.execute(lock)
    return db_session.get_one(InterviewRow, interview_id)


def _check_conflict(
    db_session: Session, row: InterviewRow, target: str, new_value: str, base_change_id: int | None
) -> None:
    """Raise `ChangeConflictError` if `target` got another value after `base_change_id`.

    `row` must be locked. With `base_change_id=None`, the write is unconditional.
    """
    query = select(ChangeRow).filter_by(interview_id=row.id, target=target)
    latest_change = db_session.scalar(query.order_by(ChangeRow.id.desc()).limit(1))
    if (
        latest_change
        and base_change_id is not None
        and latest_change.id > base_change_id
        and latest_change.new != new_value
    ):
        raise ChangeConflictError(latest_change)


def _list_attempt_rows(db_session: Session, row: InterviewRow) -> Sequence[AttemptSummaryRow]:
    key = {"assignment_id": row.assignment_id, "learner_id": row.learner_id}
    return db_session.scalars(select(AttemptSummaryRow).filter_by(**key)).all()


def _is_counting(db_session: Session, row: InterviewRow) -> bool:
    if not row.assignment_id:
        return False
    counts = Assignment.model_validate(
        db_session.get(AssignmentRow, row.assignment_id)
    ).terms.counts
    query = select(AttemptSummaryRow.interview_id).filter_by(learner_id=row.learner_id)
    return bool(db_session.scalar(order_attempts(query, row.assignment_id, counts)) == row.id)


def _set_selection(
    db_session: Session, row: InterviewRow, author: str, selection: Selection, reason: str
) -> None:
    if row.selection != selection:
        _log_change(db_session, row, author, "selection", row.selection, selection, reason)
        row.selection = selection
        _update_summary(db_session, row)


def _log_change(
    db_session: Session,
    row: InterviewRow,
    author: str,
    target: str,
    old_value: str,
    new_value: str,
    reason: str,
) -> None:
    db_session.add(
        ChangeRow(
            interview_id=row.id,
            by=author,
            target=target,
            old=old_value,
            new=new_value,
            reason=reason,
        )
    )


def _add_flag(summary_row: AttemptSummaryRow, flag: str) -> None:
    """Add `flag`. Only a new flag resets `is_reviewed`."""
    if flag not in summary_row.flags:
        summary_row.flags = [*summary_row.flags, flag]
        summary_row.is_reviewed = False


def _update_summary(db_session: Session, row: InterviewRow, **values: object) -> None:
    summary_row = update(AttemptSummaryRow).filter_by(interview_id=row.id)
    db_session.execute(summary_row.values(**_get_summary_values(row), **values))


def _get_summary_values(row: InterviewRow) -> dict[str, Any]:
    """Return the columns of an attempt summary that derive from the interview's `row`."""
    result = StoredInterview.model_validate(row).effective_result
    assert result
    level = result.level
    if row.selection != "automatic":
        rank = AttemptRank.CHOSEN if row.selection == "chosen" else AttemptRank.VOID
    elif row.is_complete:
        rank = AttemptRank.COMPLETE
    else:
        rank = AttemptRank.UNFINISHED_WITH_LEVEL if level else AttemptRank.UNFINISHED
    return {
        "level": level and level.value,
        "se": level and level.se,
        "top": level.top if level else MAX_SHIPPED_LEVEL,
        "scores": result.scores,
        "rank": rank.value,
        "scoring_version": row.scoring_version,
    }
