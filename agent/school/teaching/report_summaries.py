"""Loads the data of report summaries in batches, and writes one summary per learner."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import batched

from agent.schemas.school_records import Assignment, AttemptRank, AttemptSummary, Learner
from agent.school.teaching.summary_writer import SummarySource, write_summary
from agent.storage.store import Store

_BATCH_SIZE = 200


@dataclass(frozen=True)
class ReportSummary:
    attempt: AttemptSummary
    text: str


def write_report_summaries(
    store: Store, learners: Sequence[Learner], assignment: Assignment | None = None
) -> dict[str, ReportSummary]:
    """Return a summary by learner ID, for each of `learners` with measured speech.

    It describes the attempt that counts for `assignment`, or else the latest one with a level.
    """
    return {
        learner_id: summary
        for batch in batched(learners, _BATCH_SIZE, strict=False)
        for learner_id, summary in _write_batch(store, batch, assignment)
    }


def _write_batch(
    store: Store, learners: Sequence[Learner], assignment: Assignment | None
) -> Iterator[tuple[str, ReportSummary]]:
    learner_ids = [learner.id for learner in learners]
    class_id = learners[0].class_id or ""
    attempts = store.attempts.get_counting_attempts(class_id, assignment, learner_ids)
    histories = store.attempts.list_attempts_by_learner(learner_ids)
    interview_ids = [attempt.interview_id for attempt in attempts.values()]
    interviews = store.get_summaries(interview_ids)
    transcripts = store.get_sensitive_transcripts(interview_ids)
    for learner in learners:
        attempt = attempts.get(learner.id)
        interview = interviews.get(attempt.interview_id) if attempt else None
        if attempt and interview and interview.result.is_measured:
            source = SummarySource(
                learner,
                interview,
                _find_baseline(attempt, histories.get(learner.id, [])),
                transcripts.get(interview.id, []),
                "unscored" in attempt.flags,
            )
            yield learner.id, ReportSummary(attempt, write_summary(source))


def _find_baseline(
    attempt: AttemptSummary, history: Sequence[AttemptSummary]
) -> AttemptSummary | None:
    """Across scoring versions, a difference is not progress."""
    candidates = (
        earlier
        for earlier in history
        if earlier.started_at < attempt.started_at
        and earlier.level
        and earlier.rank >= AttemptRank.COMPLETE
        and "unfinished" not in earlier.flags
        and earlier.scoring_version == attempt.scoring_version
    )
    return next(candidates, None)
