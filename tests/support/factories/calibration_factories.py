"""Stores attempts with synthetic features and simulated ratings, without scoring any speech."""

import numpy as np
from sqlalchemy.orm import Session

from agent.clock import get_utc_now
from agent.feedback.evidence_extraction import Evidence
from agent.feedback.finding_extraction import extract_findings
from agent.schemas.school_records import AttemptRank
from agent.storage.interview_tables import InterviewRow
from agent.storage.school_tables import AttemptSummaryRow, RatingRow
from dialogue_flows.contracts import MAX_SHIPPED_LEVEL, Level
from dialogue_flows.interview.turn_history import Setup
from scorers.schemas.results import DIMENSIONS, Result

TRANSCRIPT = "my unusual lighthouse"


def simulate_result(true_level, rng):
    """The shipped level is a band too low and flat above B2. The error rate still falls there."""
    return Result(
        status="scored",
        transcript=TRANSCRIPT,
        level=Level.create_rounded(min(true_level - 1 + rng.normal(0, 0.1), 3.9), 0.3),
        scores=dict.fromkeys(DIMENSIONS, 50),
        features={"errors_per_100_words": 40 * np.exp(-0.5 * true_level + rng.normal(0, 0.05))},
    )


def round_to_rating(level):
    """Return the value of the rating form's option that contains `level`."""
    return float(np.clip(np.floor(2 * level) / 2 + 0.25, 0.75, 6.25))


def store_attempts(school, assignment, learners, results, ratings_by_rater):
    """Store one of `results` per learner, and return the interview IDs.

    `ratings_by_rater` maps a rater's ID to one mapping of targets to ratings per learner.
    """
    version = school.services.assignments.get_scoring_version(assignment.id)
    findings = extract_findings(results[0], Evidence({}, "en")).model_dump()
    interview_ids = [f"{assignment.id[:16]}{index:08}" for index in range(len(learners))]
    with Session(school.store.engine) as db_session, db_session.begin():
        summary_rows = []
        for interview_id, learner, result in zip(interview_ids, learners, results, strict=True):
            shared_columns = {
                "learner_id": learner.id,
                "assignment_id": assignment.id,
                "started_at": get_utc_now(),
                "scoring_version": version,
                "findings": findings,
            }
            db_session.add(
                InterviewRow(
                    id=interview_id,
                    flow="placement",
                    title="Oral",
                    is_practice=False,
                    is_complete=True,
                    setup=Setup(seed=0).model_dump(mode="json"),
                    result=result.model_dump(),
                    feedback=[],
                    coaching={},
                    **shared_columns,
                )
            )
            summary_rows.append(
                AttemptSummaryRow(
                    interview_id=interview_id,
                    level=result.level and result.level.value,
                    se=result.level and result.level.se,
                    top=result.level.top if result.level else MAX_SHIPPED_LEVEL,
                    rank=AttemptRank.COMPLETE.value,
                    scores=result.scores,
                    flags=[],
                    features=result.features,
                    **shared_columns,
                )
            )
        db_session.flush()
        db_session.add_all(summary_rows)
        db_session.add_all(
            RatingRow(interview_id=interview_id, rater_id=rater_id, values=values)
            for rater_id, ratings in ratings_by_rater.items()
            for interview_id, values in zip(interview_ids, ratings, strict=True)
        )
    return interview_ids


def create_rated_class(school, teacher, rater, true_levels, ratings=None):
    """Return the assignment, learners and interview IDs. `ratings` default to `true_levels`."""
    rng = np.random.default_rng(0)
    class_id, learners = school.create_class(teacher, *map(str, range(len(true_levels))))
    assignment = school.create_assignment(teacher, class_id, flow="cards")
    results = [simulate_result(level, rng) for level in true_levels]
    levels = true_levels if ratings is None else ratings
    values = [{"level": round_to_rating(level)} for level in levels]
    interview_ids = store_attempts(school, assignment, learners, results, {rater.id: values})
    return assignment, learners, interview_ids
