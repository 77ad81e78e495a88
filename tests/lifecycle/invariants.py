"""Compares the server of a `SchoolDriver` with its model."""

import io
import json
import re

import soundfile

from tests.lifecycle.result_parsers import format_page_row, parse_csv, parse_page
from tests.lifecycle.school_driver import MARKER_PATTERN, TEACHERS, read_archive
from tests.support.fakes import WORD_S

_ATTEMPT_PATHS = ("/reports/{}", "/reports/{}/turns/1.flac")
_STAFF_ATTEMPT_PATHS = (*_ATTEMPT_PATHS, "/school/attempts/{}", "/school/attempts/{}/appeal.zip")
_ASSIGNMENT_PATHS = (
    "/school/assignments/{}",
    "/school/assignments/{}/results.csv",
    "/school/assignments/{}/archive.zip",
    "/api/assignments/{}/results",
)
_READING_PATHS = ("/records/{}", "/records/{}/sentences/0.wav")
_LEARNER_PATHS = ("/school/learners/{}", "/school/learners/{}/export.zip")


def _get_other_teacher(teacher):
    return TEACHERS[1 - TEACHERS.index(teacher)]


def _select_cyclically(values, index):
    return values[index % len(values)]


def assert_access_is_restricted(driver, probe_index):
    """Request every object as viewers who may not read it. `probe_index` rotates the URLs."""
    model = driver.model
    for index, assignment in enumerate(model.assignments.values(), probe_index):
        path = _select_cyclically(_ASSIGNMENT_PATHS, index).format(assignment.id)
        driver.send_request(_get_other_teacher(assignment.teacher), path, status=404)
    for index, attempt in enumerate(model.attempts.values(), probe_index):
        path = _select_cyclically(_STAFF_ATTEMPT_PATHS, index).format(attempt.id)
        driver.send_request(_get_other_teacher(model.get_teacher(attempt)), path, status=404)
        path = _select_cyclically(_ATTEMPT_PATHS, index).format(attempt.id)
        viewers = [*model.learners]
        viewers.remove(attempt.learner_id)
        if viewers:
            viewer = _select_cyclically(viewers, index // len(_ATTEMPT_PATHS))
            driver.send_request(viewer, path, status=404)
        if model.is_withheld(attempt):
            driver.send_request(attempt.learner_id, path, status=409)
    for index, reading in enumerate(model.readings.values(), probe_index):
        path = _select_cyclically(_READING_PATHS, index).format(reading.id)
        viewers = [_get_other_teacher(model.get_teacher(reading)), *driver.codes]
        viewers.remove(reading.learner_id)
        viewer = _select_cyclically(viewers, index // len(_READING_PATHS))
        driver.send_request(viewer, path, status=404)
    for index, learner_id in enumerate(driver.codes, probe_index):
        path = _select_cyclically(_LEARNER_PATHS, index).format(learner_id)
        if learner := model.learners.get(learner_id):
            driver.send_request(_get_other_teacher(learner.teacher), path, status=404)
        else:
            for teacher in TEACHERS:
                driver.send_request(teacher, path, status=404)
            driver.send_request(learner_id, "/progress", status=303)
    for viewer in driver.revoked_cookies:
        driver.send_request(viewer, "/progress", status=303)


def assert_connections_are_restricted(driver, attempt):
    """Only its learner may resume `attempt`, and only their class may start its assignment."""
    learners = driver.model.list_learners(driver.model.get_teacher(attempt))
    for viewer in (*driver.codes, *driver.revoked_cookies):
        if viewer != attempt.learner_id:
            driver.assert_connection_refused(viewer, resume=attempt.id)
        if viewer not in {learner.id for learner in learners}:
            driver.assert_connection_refused(viewer, assignment=attempt.assignment_id)


def assert_progress_omits_withheld_results(driver):
    """A learner whose results are all withheld or void sees no level."""
    model = driver.model
    for learner in model.learners.values():
        has_level = any(
            attempt.level and attempt.selection != "void" and not model.is_withheld(attempt)
            for attempt in model.list_attempts(learner_id=learner.id)
        )
        page = driver.send_request(learner.id, "/progress")
        assert has_level or not re.search(r"\b[ABC][12]\b", page.text), learner


def assert_erased_data_is_deleted(driver):
    """Search the data directory, including the safety copies that a restore leaves there."""
    erased_markers = set().union(*driver.erased_markers.values())
    data_directory = driver.server.data_directory
    recorded_ids = {path.parent.name for path in data_directory.glob("recordings/*/*")}
    assert recorded_ids <= {*driver.model.attempts, *driver.model.readings}
    for path in data_directory.rglob("*"):
        if erased_markers and path.is_file() and path.suffix != ".flac":
            content = path.read_bytes()
            if path.suffix == ".zip":
                files = read_archive(content)
                content = b"".join(files[name] for name in files if not name.endswith(".flac"))
            markers = MARKER_PATTERN.findall(content.lower().decode("latin-1"))
            assert erased_markers.isdisjoint(markers), f"{path} has erased data"


def assert_acknowledged_data_is_stored(driver):
    for assignment in driver.model.assignments.values():
        path = f"/school/assignments/{assignment.id}/archive.zip"
        files = read_archive(driver.send_request(assignment.teacher, path).content)
        directories = {
            name.split("/")[-2]: name.removesuffix("attempt.json")
            for name in files
            if name.endswith("/attempt.json")
        }
        attempts = driver.model.list_attempts(assignment_id=assignment.id)
        assert directories.keys() == {attempt.id for attempt in attempts}
        for attempt in attempts:
            _assert_attempt_is_exported(attempt, files, directories[attempt.id])


def _assert_attempt_is_exported(attempt, files, directory):
    record = json.loads(files[f"{directory}attempt.json"])
    assert record["overrides"] == attempt.overrides
    assert record["selection"] == attempt.selection
    level = record["final_result"] and record["final_result"]["level"]
    assert (level and level["value"]) == attempt.level
    # An open answer is not exported. It is compared once it ends.
    answers = [answer for answer in attempt.answers if not answer.is_open]
    for answer, turn in zip(answers, record["turns"], strict=True):
        words = turn["result"]["transcript"].split()
        expected_words = [
            word
            for word in answer.words
            if word in words or word not in answer.unacknowledged_words
        ]
        if answer.is_scored:
            assert words == expected_words
        else:
            assert turn["result"]["reason"] == "server_fault"
        recording = soundfile.info(io.BytesIO(files[f"{directory}{turn['number']}.flac"]))
        assert recording.duration >= WORD_S * len(expected_words)


def assert_readings_are_stored(driver):
    for reading in driver.model.readings.values():
        page = driver.send_request(reading.learner_id, f"/records/{reading.id}").text
        assert f'id="accuracy" class="figure">{reading.accuracy:.0%}<' in page
        path = f"/records/{reading.id}/sentences/0.wav"
        wav = driver.send_request(driver.model.get_teacher(reading), path).content
        assert soundfile.info(io.BytesIO(wav)).duration >= WORD_S * len(reading.words)


def assert_released_reports_match(driver):
    for attempt in driver.model.list_attempts(is_finalized=True):
        if not driver.model.is_withheld(attempt):
            page = driver.send_request(attempt.learner_id, f"/reports/{attempt.id}").text
            expected_markers = {
                word
                for answer in attempt.answers
                for word in filter(MARKER_PATTERN.fullmatch, answer.words)
                if answer.is_scored and word not in answer.unacknowledged_words
            }
            assert expected_markers <= set(MARKER_PATTERN.findall(page))
            assert ("Your teacher set this level." in page) == ("level" in attempt.overrides)


def assert_results_agree(driver):
    """Compare the API with the model, the CSV export with the API, and the page with the export."""
    model = driver.model
    for assignment in model.assignments.values():
        teacher = assignment.teacher
        path = f"/school/assignments/{assignment.id}"
        api_rows = driver.send_request(teacher, f"/api/assignments/{assignment.id}/results").json()
        csv_rows = parse_csv(driver.send_request(teacher, f"{path}/results.csv").content)
        page_rows = parse_page(driver.send_request(teacher, path).text)
        learners = {learner.name: learner for learner in model.list_learners(teacher)}
        assert sorted(row["name"] for row in api_rows) == sorted(learners) == sorted(csv_rows)
        for api_row, page_row in zip(api_rows, page_rows, strict=True):
            expected_grade = model.compute_grade(learners[api_row["name"]], assignment.id)
            assert {name: api_row[name] for name in expected_grade} == expected_grade
            if attempt := model.attempts.get(api_row["attempt_id"]):
                assert attempt.overrides.items() <= {*api_row["scores"].items()} | {
                    ("level", api_row["level"])
                }
            csv_row = csv_rows[api_row["name"]]
            scores = dict.fromkeys(csv_row["scores"]) | api_row["scores"]
            # The API has the flags' codes, and the export has their labels.
            assert len(api_row["flags"]) == len(csv_row["flags"])
            expected_row = api_row | {"scores": scores, "flags": csv_row["flags"]}
            attempt_id = expected_row.pop("attempt_id")
            assert csv_row == expected_row
            assert page_row == format_page_row(csv_row, attempt_id)


def assert_all_invariants(driver, probe_index):
    assert_access_is_restricted(driver, probe_index)
    assert_progress_omits_withheld_results(driver)
    assert_erased_data_is_deleted(driver)
    assert_acknowledged_data_is_stored(driver)
    assert_readings_are_stored(driver)
    assert_released_reports_match(driver)
    assert_results_agree(driver)
