"""Which stored ratings a calibration model is fitted on."""

from dataclasses import replace

from agent.schemas.calibration_records import AssessedAttempt
from agent.school.calibration.rating_samples import get_shipped_version, select_sample

REVIEWED_ATTEMPT = AssessedAttempt(
    interview_id="",
    learner_id="",
    class_id="class",
    assignment_id="first",
    scoring_version="new",
    features={"speech_rate": 3},
    scores={"level": 2.0, "grammar": 50},
    shipped_scores={"level": 2.0, "grammar": 50},
    overrides={},
    is_reviewed=True,
    ratings_by_rater={},
)


def create_attempts(count, **changes):
    return [replace(REVIEWED_ATTEMPT, learner_id=str(index), **changes) for index in range(count)]


def select(attempts, target="level", attempt_count=0, has_shipped_model=True):
    attempt_counts = {("class", "first"): attempt_count}
    return select_sample(target, attempts, attempt_counts, "new", has_shipped_model)


def test_accepted_scores_balance_overrides_but_do_not_count_toward_minimum():
    attempts = [
        *create_attempts(1, overrides={"level": 5.0}, ratings_by_rater={"a": {"level": 4.0}}),
        *create_attempts(1, overrides={"level": 3.0}),
        *create_attempts(1),
        *create_attempts(1, assignment_id="without overrides"),
    ]
    sample = select(attempts)
    assert [(rated.source, *rated.ratings.values()) for rated in sample.rated_attempts] == [
        ("blind", 4.0),
        ("override", 3.0),
        ("accepted", 2.0),
    ]
    assert (sample.missing_attempt_count, sample.missing_learner_count) == (28, 9)
    assert sample.sparse_bands == {1: 5, 2: 4, 3: 4, 4: 4}
    assert select(attempts, "grammar").rated_attempts == []


def test_overrides_of_a_minority_of_attempts_need_more_reviews():
    attempts = create_attempts(30, overrides={"level": 3.0})
    assert select(attempts, attempt_count=100).missing_review_count == 20
    assert select([*attempts, *create_attempts(20)], attempt_count=100).missing_review_count == 0


def test_older_weights_are_used_only_until_current_ones_suffice():
    old_attempts = create_attempts(10, overrides={"level": 3.0}, scoring_version="old")
    new_attempts = create_attempts(30, overrides={"level": 3.0}, scoring_version="new+0123abcd")
    mixed_sample = select([*old_attempts, *new_attempts[1:]])
    assert (mixed_sample.outdated_count, mixed_sample.superseded_count) == (10, 0)
    current_sample = select([*old_attempts, *new_attempts])
    assert (current_sample.outdated_count, current_sample.superseded_count) == (0, 10)


def test_attempt_without_shipped_score_is_used_only_if_language_has_no_model():
    attempts = create_attempts(2, overrides={"level": 3.0}, shipped_scores={"level": None})
    assert (select(attempts).rated_attempts, select(attempts).unscored_count) == ([], 2)
    assert len(select(attempts, has_shipped_model=False).rated_attempts) == 2


def test_shipped_version_retains_recognizer():
    assert get_shipped_version("weights+0123abcd@openai:a+b") == "weights@openai:a+b"
    assert get_shipped_version("weights@openai:a+b") == "weights@openai:a+b"
