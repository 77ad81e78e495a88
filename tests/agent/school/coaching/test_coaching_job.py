"""The coaching job, and what a report's page shows of its work."""

import asyncio
from datetime import UTC, datetime
from unittest.mock import patch

import pytest
from sqlalchemy import update

from agent.engine import factory
from agent.engine.llm.chat_model import ChatRequest
from agent.engine.llm.shared_model import SharedChatModel
from agent.schemas.coaching_records import BetterAnswer
from agent.school.coaching.coaching_job import CoachingJob
from agent.settings import Settings
from agent.storage.interview_tables import InterviewRow
from agent.storage.repositories.coaching_lease_repository import CoachingLeaseRepository
from tests.support.factories.coaching_factories import ANSWERS, ScriptedChatModel
from tests.support.factories.correction_factories import create_marked_attempt, post_review

PENDING = 'id="coaching" aria-live="polite" data-pending'


@pytest.fixture
def job(classroom):
    return classroom.services.results.coaching_job


def create_attempt(classroom, assignment=None, is_practice=False, **scores):
    interview_id = create_marked_attempt(
        classroom, classroom.learner, assignment, *ANSWERS, **scores
    )
    update_row(classroom, interview_id, is_practice=is_practice)
    return interview_id


def update_row(classroom, interview_id, **values):
    with classroom.store.engine.begin() as connection:
        connection.execute(update(InterviewRow).filter_by(id=interview_id).values(**values))


def run_job(job):
    job._pool.is_idle.wait()
    asyncio.run(job.process_queue())


def intercept_generation(job, callback):
    generate = job.generator.generate_coaching

    def generate_after_callback(*arguments):
        callback()
        return generate(*arguments)

    return patch.object(job.generator, "generate_coaching", side_effect=generate_after_callback)


def test_page_shows_plain_summary_until_job_has_run(classroom, learner_client, job):
    interview_id = create_attempt(classroom)
    page = learner_client.get(f"/reports/{interview_id}").text
    assert PENDING in page and "You talked about basketball" in page
    run_job(job)
    page = learner_client.get(f"/reports/{interview_id}").text
    assert PENDING not in page and "You talked about basketball" in page


def test_job_processes_oldest_interview_first(classroom, job):
    interview_ids = [create_attempt(classroom) for _ in range(3)]
    with patch.object(job, "_save_coaching") as save_coaching:
        run_job(job)
    assert [call.args[0].id for call in save_coaching.call_args_list] == interview_ids


def test_strike_during_generation_discards_coaching(classroom, job):
    interview_id = create_attempt(classroom)
    with intercept_generation(job, lambda: post_review(classroom, interview_id)):
        run_job(job)
    assert classroom.store.get_interview(interview_id).coaching is None
    run_job(job)
    summary = classroom.store.get_interview(interview_id).coaching.summary
    assert summary and "brother plays" not in " ".join(summary)


def test_erasure_during_generation_stores_nothing(classroom, job):
    create_attempt(classroom)
    store = classroom.store
    with intercept_generation(job, lambda: store.eraser.erase_learner(classroom.learner.id)):
        run_job(job)
    assert store.list_interview_ids(learner_id=classroom.learner.id) == []
    assert store.practice.list_drills(classroom.learner.id) == []


@pytest.mark.parametrize("holds_results", [False, True])
def test_better_answer_becomes_drill_once_result_is_visible(classroom, job, holds_results):
    def has_drill():
        drills = classroom.store.practice.list_drills(classroom.learner.id)
        return answer.better in [drill.text for drill in drills]

    answer = BetterAnswer(
        turn=2, original="My brother play the guitar.", better="My brother plays the guitar."
    )
    assignment = classroom.add_assignment(holds_results=holds_results)
    create_attempt(classroom, assignment)
    with patch("agent.feedback.generator.write_better_answers", return_value=[answer]):
        run_job(job)
    assert has_drill() != holds_results
    classroom.post_action(assignment, "release")
    assert has_drill()


def test_second_replica_skips_leased_interview(classroom, job, engine, pool):
    create_attempt(classroom)
    other_job = CoachingJob(classroom.store, engine, pool)
    with (
        intercept_generation(other_job, lambda: None) as other_generate,
        intercept_generation(job, lambda: run_job(other_job)) as generate,
    ):
        run_job(job)
        run_job(other_job)
    assert (generate.call_count, other_generate.call_count) == (1, 0)


def test_lease_of_crashed_replica_expires(classroom, job, clock):
    interview_id = create_attempt(classroom)
    assert CoachingLeaseRepository(classroom.store.engine).acquire_lease(interview_id)
    clock.advance(minutes=1)
    run_job(job)
    assert classroom.store.get_interview(interview_id).coaching.summary


def test_failing_interview_does_not_block_queue(classroom, job):
    create_attempt(classroom)
    with patch.object(job.generator, "generate_coaching", side_effect=ValueError):
        run_job(job)
    assert classroom.store.list_uncoached_interview_ids(9) == []


def test_job_waits_while_live_interview_uses_model(classroom, job):
    interview_id = create_attempt(classroom)
    job._model = SharedChatModel(ScriptedChatModel(str), "all")
    job._model.complete_chat(ChatRequest([], "", is_live=True), lambda: False)
    with job.track_interview():
        run_job(job)
    assert classroom.store.get_interview(interview_id).coaching is None
    run_job(job)
    assert classroom.store.get_interview(interview_id).coaching.summary


@pytest.mark.parametrize(
    ("options", "expected_access"),
    [
        ({}, [True, True]),
        ({"llm_url": "http://localhost/v1"}, [False, False]),
        ({"llm_url": "http://localhost/v1", "llm_gets_answers": True}, [True, False]),
    ],
)
def test_remote_model_reads_only_permitted_practice_answers(
    engine, monkeypatch, options, expected_access
):
    monkeypatch.setattr(factory, "build_chat_model", lambda *_: ScriptedChatModel(str))
    model = factory.load_chat_model(Settings(**options), None, engine.dialogue)
    assert [model.can_read_answers(is_practice) for is_practice in (True, False)] == expected_access


def test_progress_is_hidden_from_report_link(classroom, learner_client):
    create_attempt(classroom, fluency=20)
    interview_id = create_attempt(classroom, is_practice=True, fluency=90)
    url = f"/reports/{interview_id}"
    assert "from 20 last time to 90" in learner_client.get(url).text
    key = classroom.store.credentials.create_report_token(interview_id)
    visitor = classroom.create_client()
    page = visitor.get(url, params={"key": key}).text
    assert "You talked about" in page and "last time" not in page
    data = {"question": "Am I better than last time?"}
    assert "only one interview" in visitor.post(f"{url}/questions?key={key}", data=data).text
    assert "from 20" in learner_client.post(f"{url}/questions", data=data).text


@pytest.mark.parametrize("values", [{}, {"selection": "void"}, {"scoring_version": "other"}])
def test_progress_ignores_withheld_void_and_incomparable_results(classroom, learner_client, values):
    assignment = classroom.add_assignment(holds_results=not values)
    earlier_id = create_attempt(classroom, assignment, fluency=20)
    update_row(classroom, earlier_id, title="Earlier", **values)
    page = learner_client.get(f"/reports/{create_attempt(classroom, fluency=90)}").text
    assert "You talked about" in page and "last time" not in page


def test_questions_are_limited_to_practice_length_and_rate(classroom, learner_client, monkeypatch):
    def post_question(interview_id, text="What is my level?"):
        url = f"/reports/{interview_id}/questions"
        return learner_client.post(url, data={"question": text}).status_code

    now = datetime.now(UTC)
    monkeypatch.setattr("agent.clock.source.get_time", lambda: now)
    test_id = create_attempt(classroom)
    assert post_question(test_id) == 400
    assert "question-form" not in learner_client.get(f"/reports/{test_id}").text
    practice_id = create_attempt(classroom, is_practice=True)
    assert [post_question(practice_id, text) for text in (" ", "a" * 201)] == [400, 400]
    assert [post_question(practice_id) for _ in range(9)] == [200] * 8 + [429]
