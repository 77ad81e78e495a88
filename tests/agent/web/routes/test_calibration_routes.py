"""The calibration page, with simulated raters. Only the real-model test starts a child process."""

import re

import numpy as np
import pytest
from sqlalchemy import update

from agent.schemas.interview_records import StoredTurn
from agent.school.calibration import fit_runner
from agent.school.gradebook import build_table
from agent.storage.backup import restore_store, write_backup
from agent.storage.interview_tables import InterviewRow
from dialogue_flows.interview.interview_policy import next_action
from dialogue_flows.interview.turn_history import Setup
from scorers.dimensions.calibration_model import CalibrationModel
from scorers.dimensions.result_builder import ResultBuilder
from scorers.schemas.results import Result
from scorers.text.error_correction import split_words
from tests.support.factories.calibration_factories import (
    TRANSCRIPT,
    create_rated_class,
    simulate_result,
    store_attempts,
)
from tests.support.factories.flow_factories import load_shipped_flow
from tests.support.factories.school_factories import SchoolFactory
from tests.support.stored_data import dump_rows
from tests.support.synthetic_audio import ANSWER, WEAK_ANSWERS

URL = "/school/calibration"
TRUE_LEVELS = [*np.linspace(1.5, 5.9, 30), *[6.4] * 6]


class RatedSchool(SchoolFactory):
    """An administrator's class, in which one rater has rated every attempt."""

    def __init__(self, client, true_levels=TRUE_LEVELS, ratings=None):
        super().__init__(client.app)
        self.administrator = self.create_staff("head", "administrator")
        self.rater = self.create_staff("rater", "rater")
        self.client = self.create_client(self.administrator)
        self.assignment, self.learners, self.interview_ids = create_rated_class(
            self, self.administrator, self.rater, true_levels, ratings
        )

    def get_form_fields(self):
        report = self.services.calibration.build_report()
        return {"base_revision": report.state.revision, "fit_digest": report.fit_digest}

    def post(self, action, fields=None):
        return self.client.post(f"{URL}/{action}", data=fields or self.get_form_fields())

    def add_assignment(self, **terms):
        return self.create_assignment(
            self.administrator, self.assignment.class_id, flow="cards", **terms
        )

    def get_model(self):
        return self.services.assignments.load_calibration_state().model


@pytest.fixture(autouse=True)
def in_process_fit(request, monkeypatch):
    monkeypatch.setattr("agent.school.calibration.calibration_service.FIT_TIMEOUT_S", 600)
    if not request.node.get_closest_marker("real_models"):
        monkeypatch.setattr(fit_runner, "fit_in_child_process", fit_runner.fit_samples)


def test_page_counts_missing_ratings_and_server_rejects_adoption(client):
    school = RatedSchool(client, [2.2] * 7 + [3.2] * 4)
    school.store.review.set_selection(school.interview_ids[0], "head", "void", "Noise")
    page = school.client.get(URL).text
    assert "It needs 20 more marked attempts" in page
    assert "A1 (5 more), B1 (1 more) and B2 (5 more)" in page
    assert f"{URL}/adopt" not in page
    assert (school.post("adopt").status_code, school.post("undo").status_code) == (400, 400)
    assert school.get_model() is None


def test_random_ratings_cannot_be_adopted(client):
    school = RatedSchool(client, ratings=np.random.default_rng(0).uniform(1, 6, len(TRUE_LEVELS)))
    response = school.post("adopt")
    assert (response.status_code, school.get_model()) == (400, None)
    assert "hardly better than giving everybody the same score" in response.text


def test_adoption_applies_only_to_assignments_created_before_undo(client, replace_engine):
    school = RatedSchool(client)
    assign_url = f"/school/classes/{school.assignment.class_id}/assign"
    terms = {"title": "Top", "flow": "cards", "cuts": "Advanced: C1\nExpert: C2"}
    assert "“Advanced” is at C1" in school.client.post(assign_url, data=terms).text
    rows_before = dump_rows(school.store)
    page = school.client.get(URL).text
    fields = dict(re.findall(r'name="(base_revision|fit_digest)" value="(\w+)"', page))
    assert "tells B2, C1 and C2 apart" in page

    assert [school.post("adopt", fields).status_code for _ in range(2)] == [303, 303]
    rows = dump_rows(school.store)
    assert len(rows["calibration_events"]) == 1
    assert rows | {"calibration_events": []} == rows_before
    assert "This fit is in use" in school.client.get(URL).text
    assignment_id = school.client.post(assign_url, data=terms).headers["location"].split("/")[-1]
    model = school.get_model()

    undo_fields = {"base_revision": 1}
    assert [school.post("undo", undo_fields).status_code for _ in range(2)] == [303, 303]
    assert school.post("adopt", fields).status_code == 409
    restarted_assignments = replace_engine().assignments
    assignment_ids = None, school.assignment.id, assignment_id, school.add_assignment().id
    models = [restarted_assignments.get_scorer(key).calibration for key in assignment_ids]
    assert models == [None, None, model, None]


def test_calibrated_levels_are_labelled_and_can_be_fitted_again(client):
    school = RatedSchool(client)
    school.post("adopt")
    assignment = school.add_assignment(cuts=[{"name": "Expert", "from_level": 6}])
    scorer = school.services.assignments.get_scorer(assignment.id)
    results = []
    for true_level in (5.25, 6.5):
        result = simulate_result(true_level, np.random.default_rng(0))
        builder = ResultBuilder(result.features, result.level, scores=result.scores)
        scorer.calibration.rescore(builder, "", "", scorer.language)
        results.append(builder.build_result())
    ratings = {school.rater.id: [{"level": 5.25}, {"level": 6.25}]}
    interview_ids = store_attempts(school, assignment, school.learners[:2], results, ratings)

    table = build_table(school.store, assignment)
    assert [row[5:7] for row in table[1:3]] == [["C1", "below Expert"], ["C2", "Expert"]]
    assert '<p class="band">C2</p>' in (
        report := school.client.get(f"/reports/{interview_ids[1]}").text
    )
    assert ">C2</text>" in report
    class_page = school.client.get(f"/school/classes/{assignment.class_id}").text
    assert "different scoring models" in class_page
    attempts = school.store.calibrations.list_assessed_attempts()
    assert [
        attempt.shipped_scores["level"]
        for attempt in attempts
        if attempt.interview_id in interview_ids
    ] == [3.9, 3.9]


@pytest.mark.slow
def test_overrides_of_selected_attempts_cannot_be_adopted_until_more_are_reviewed(client):
    school = RatedSchool(client, [2.2])
    true_levels = np.linspace(2, 4.5, 62)
    class_id, learners = school.create_class(school.administrator, *map(str, range(62)))
    assignment = school.create_assignment(school.administrator, class_id, flow="cards")
    results = [simulate_result(level, np.random.default_rng(0)) for level in true_levels]
    interview_ids = store_attempts(school, assignment, learners, results, {})
    with school.store.engine.begin() as connection:
        for interview_id, level in zip(interview_ids[:60:2], true_levels[:60:2], strict=True):
            interview = update(InterviewRow).filter_by(id=interview_id)
            connection.execute(interview.values(overrides={"level": float(level)}))
    response = school.post("adopt")
    assert (response.status_code, "1 more reviewed attempt." in response.text) == (400, True)
    school.client.post(f"/school/attempts/{interview_ids[1]}/change", data={"target": "reviewed"})
    assert school.post("adopt").status_code == 303


def test_changed_rating_makes_page_stale(client):
    school = RatedSchool(client)
    fields = school.get_form_fields()
    school.store.review.save_rating(school.interview_ids[0], school.rater.id, {"level": 2.25})
    response = school.post("adopt", fields)
    assert (response.status_code, school.get_model()) == (409, None)
    assert "the marks changed after you opened the page" in response.text


def test_teacher_sees_only_own_attempts_in_plots(client):
    school = RatedSchool(client)
    teacher = school.create_staff("teacher")
    create_rated_class(school, teacher, school.rater, [2.3])
    page = school.create_client(teacher).get(URL).text
    assert page.count("<circle") == 2
    assert "the 1 in your own classes, out of 37" in page
    assert f"{URL}/adopt" not in page


def test_language_without_shipped_level_is_compared_with_constant(client, default_scorer):
    default_scorer.backend.uncalibrated_scores = ("level",)
    school = RatedSchool(client, [2.2])
    class_id, learners = school.create_class(school.administrator, *map(str, TRUE_LEVELS[:30]))
    results = [
        Result(
            status="unscorable",
            reason="not_calibrated",
            features={"speech_rate": float(learner.name)},
        )
        for learner in learners
    ]
    ratings = {school.rater.id: [{"level": float(learner.name)} for learner in learners]}
    assignment = school.create_assignment(school.administrator, class_id, flow="cards")
    school.store.eraser.erase_learner(school.learners[0].id)
    store_attempts(school, assignment, learners, results, ratings)
    page = school.client.get(URL).text
    assert "no score of its own to compare with" in page
    assert page.count("<figure>") == 1
    assert school.post("adopt").status_code == 303
    assert school.get_model().targets["level"].required == ["speech_rate"]


def test_running_fit_refreshes_page_and_blocks_adoption(client, monkeypatch):
    school = RatedSchool(client)
    monkeypatch.setattr(fit_runner.FitRunner, "get_fits", lambda *_: None)
    assert "Refresh" in school.client.get(URL).headers
    response = school.post("adopt")
    assert (response.status_code, "still running" in response.text) == (400, True)


@pytest.mark.slow
def test_adoption_overlays_startup_model_and_survives_erasure_and_restore(
    client, default_scorer, replace_engine, tmp_path, monkeypatch
):
    school = RatedSchool(client)
    level_model = school.services.calibration.build_report().targets[0].fit.model
    startup_model = CalibrationModel(targets={"grammar": level_model})
    school.services = replace_engine(scorer=default_scorer.with_calibration(startup_model))
    school.post("adopt")
    model = school.get_model()
    assert model.targets == {"grammar": level_model, "level": level_model}

    write_backup(school.store, tmp_path / "backup.zip")
    school.post("undo", {"base_revision": 1})
    assert school.get_model() == startup_model
    school.store.eraser.erase_learner(school.learners[0].id)
    restore_store(school.store, tmp_path / "backup.zip")
    assert school.get_model() == model
    stored_events = str(dump_rows(school.store)["calibration_events"])
    personal_values = *TRANSCRIPT.split()[1:], school.learners[0].id, school.interview_ids[0]
    assert not any(value in stored_events for value in personal_values)

    monkeypatch.setattr("scorers.scorer.get_weights_version", lambda: "upgraded")
    page = school.client.get(URL).text
    assert "has changed since this model was adopted" in page
    assert "An earlier version of Viva scored 35 of these attempts" in page


@pytest.mark.real_models
def test_model_fitted_in_child_process_rescales_real_interview(client):
    school = RatedSchool(client, np.linspace(1.5, 4.5, 30))
    assert school.post("adopt").status_code == 303
    flow = load_shipped_flow("placement")
    text = " ".join([ANSWER, *WEAK_ANSWERS])
    ask = next_action(flow, Setup(seed=0), []).model_copy(update={"question": ""})
    results = []
    for assignment in (school.assignment, school.add_assignment()):
        interview_id = school.store.create_interview(
            school.learners[0].id, flow, Setup(seed=0), assignment.id
        )
        turn_result = Result(status="scored", transcript=text, words=split_words(text))
        school.store.update_turn(interview_id, StoredTurn(number=1, ask=ask, result=turn_result))
        results.append(client.portal.call(school.services.results.finalize_interview, interview_id))
    shipped_result, calibrated_result = results
    assert calibrated_result.calibration == school.get_model().version
    assert calibrated_result.shipped_scores == {"level": shipped_result.level.value}
    assert calibrated_result.level.value > shipped_result.level.value + 0.3
    assert calibrated_result.scores == shipped_result.scores
