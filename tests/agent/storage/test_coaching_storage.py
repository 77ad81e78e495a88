"""Storing and invalidating an interview's coaching."""

from agent.schemas.coaching_records import BetterAnswer, Coaching

COACHING = Coaching(
    summary=["You described your town."],
    better_answers=[BetterAnswer(turn=1, original="He go.", better="He goes.")],
)


def test_stored_coaching_removes_interview_from_pending_list(classroom):
    store = classroom.store
    interview_id = classroom.create_attempt(classroom.learner, None)
    assert store.list_uncoached_interview_ids(10) == [interview_id]
    assert store.set_coaching(interview_id, COACHING, store.get_interview(interview_id))
    assert store.get_interview(interview_id).coaching == COACHING
    assert store.list_uncoached_interview_ids(10) == []
    store.set_coaching(interview_id, None)
    assert store.list_uncoached_interview_ids(10) == [interview_id]


def test_override_clears_coaching_and_rejects_stale_write(classroom):
    store = classroom.store
    interview_id = classroom.create_attempt(classroom.learner, None)
    source = store.get_interview(interview_id)
    store.set_coaching(interview_id, COACHING, source)
    classroom.post_change(interview_id, "level", "B2")
    assert not store.set_coaching(interview_id, COACHING, source)
    assert store.get_interview(interview_id).coaching is None


def test_coaching_for_missing_interview_is_not_stored(store):
    assert not store.set_coaching("missing", COACHING)
