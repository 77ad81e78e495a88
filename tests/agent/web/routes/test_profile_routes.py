"""Naming, entering, leaving and erasing a learner's profile."""

import io
import re
from datetime import timedelta
from zipfile import ZipFile

import pytest
from fastapi.testclient import TestClient

from agent.settings import Settings
from agent.storage.store import Store
from agent.web.app import create_app
from tests.support.factories.school_factories import (
    Classroom,
    name_profile,
)
from tests.support.fakes import encode_fake_speech
from tests.support.synthetic_audio import (
    SENTENCE,
)
from tests.support.websocket_client import connect_learner


@pytest.fixture
def classroom(client):
    return Classroom(client, "Learner A", "Learner B")


def get_page_learner_id(browser):
    return re.search(r'data-learner="(\w+)"', browser.get("/").text)[1]


def erase_profile(browser):
    return browser.post("/profile/erase", data={"sure": "true"}, follow_redirects=False)


def test_profile_persists_across_restart_and_cleared_cookies(client, services, tmp_path, run_cli):
    client.get("/")
    with connect_learner(client) as learner:
        learner.answer_turn(encode_fake_speech(SENTENCE))
        learner.stop()
    code = re.search(r'id="code">(.*?)<', client.post("/profile", data={"name": "<b>Åsa"}).text)[1]
    assert "Today’s ten minutes, &lt;b&gt;Åsa" in client.get("/").text

    with TestClient(
        create_app(Store(tmp_path), Settings()), "http://localhost"
    ) as restarted_client:
        assert learner.id not in restarted_client.get("/progress").text
        assert (
            restarted_client.post("/profile/enter", data={"code": "AAAA-AAAA-AAAA"}).status_code
            == 400
        )
        restarted_client.post(
            "/profile/enter", data={"code": f" {code.lower().replace('-', ' ')} "}
        )
        assert learner.id in restarted_client.get("/progress").text
        restarted_client.post("/profile/leave")
        assert restarted_client.get(learner.report_url).status_code == 404
    _, (profile, _) = run_cli("learners", "--data-dir", tmp_path, "--json")
    assert (profile["name"], profile["code"]) == ("<b>Åsa", code)


def test_profile_page_hides_class_learner_code(classroom, open_browser):
    learner = classroom.learners[0]
    html = open_browser(f"/join/{learner.code}").get("/profile").text
    assert learner.name in html
    assert learner.formatted_code not in html


def test_sign_out_revokes_session_and_hides_private_texts(open_browser):
    browser = open_browser()
    text_url = browser.post("/read", data={"text": "My private diary."}).url
    assert "/profile/leave" in browser.get("/profile").text
    token = browser.cookies["viva_session"]
    learner_id = get_page_learner_id(browser)
    for data in ({}, {"erased_learner_id": "another"}):
        assert "Delete it and sign out" in browser.post("/profile/leave", data=data).text
    assert browser.get(text_url).status_code == 200
    confirmation = {"erased_learner_id": learner_id}
    response = browser.post("/profile/leave", data=confirmation, follow_redirects=False)
    assert browser.app.state.store.learners.get(learner_id) is None
    assert response.headers["clear-site-data"] == '"storage"'
    assert browser.get(text_url).status_code == 404
    assert browser.get(text_url, headers={"Cookie": f"viva_session={token}"}).status_code == 404


def test_entering_code_confirms_erasure_of_anonymous_progress(classroom, open_browser):
    browser = open_browser()
    code = classroom.learners[0].code
    text_url = browser.post("/read", data={"text": "My own text."}).url
    assert "practice with no name" in browser.get(f"/join/{code}").text
    assert browser.get(text_url).status_code == 200
    learner_id = get_page_learner_id(browser)
    browser.post("/profile/enter", data={"code": code, "erased_learner_id": learner_id})
    assert classroom.store.learners.get(learner_id) is None
    assert "Learner A" in browser.get("/profile").text


@pytest.mark.parametrize("path", ["/profile", "/read"])
def test_text_forms_disable_autocomplete(open_browser, path):
    forms = re.findall(r"<form.*?</form>", open_browser().get(path).text, re.DOTALL)
    assert [
        form for form in forms if 'type="text"' in form and 'autocomplete="off"' not in form
    ] == []
    assert forms


def test_open_reading_page_does_not_block_erasure(open_browser, store):
    name_profile(browser := open_browser(), "Reader")
    text_id = browser.post("/read", data={"text": "A short text."}).url.path.split("/")[-1]
    with browser.websocket_connect(f"ws://localhost/reading?text={text_id}") as socket:
        # The reply proves that the reading session is established before the erasure.
        socket.send_json({"type": "hear", "sentence": 0, "word": 0})
        assert socket.receive_json()["type"] != "failure"
        assert erase_profile(browser).status_code == 303
    assert store.learners.list_named_profiles() == []


def test_erasure_clears_browser_storage(open_browser):
    name_profile(browser := open_browser(), "First")
    assert erase_profile(browser).headers.get("clear-site-data") == '"storage"'


def test_learner_is_exported_and_erased_and_old_recordings_expire(classroom, tmp_path):
    class_id, (other_learner, erased_learner) = classroom.create_class(
        classroom.teacher, "Other", "Zebedeus"
    )
    assignment = classroom.create_assignment(classroom.teacher, class_id)
    erased_id = classroom.create_attempt(erased_learner, assignment, text="xylophones amuse me")
    retained_id = classroom.create_attempt(other_learner, assignment)
    classroom.teacher_client.post(
        f"/school/attempts/{erased_id}/change", data={"target": "comment", "new": "Marvellous"}
    )
    export = ZipFile(
        io.BytesIO(
            classroom.teacher_client.get(f"/school/learners/{erased_learner.id}/export.zip").content
        )
    )
    assert {"learner.json", f"{erased_id}/1.flac"} <= set(export.namelist())
    classroom.teacher_client.post(
        f"/school/learners/{erased_learner.id}/erase", data={"sure": "true"}
    )
    stored_bytes = b"".join(
        path.read_bytes() + bytes(path) for path in tmp_path.rglob("*") if path.is_file()
    )
    personal_data = "Zebedeus", "xylophones", "Marvellous", erased_learner.code, erased_id
    assert [text for text in personal_data if text.encode() in stored_bytes] == []

    classroom.store.eraser.delete_recordings(timedelta(1))
    assert classroom.store.load_recording(retained_id, 1)
    classroom.store.eraser.delete_recordings(timedelta(0))
    assert classroom.teacher_client.get(f"/reports/{retained_id}/turns/1.flac").status_code == 404
    assert "weather" in classroom.teacher_client.get(f"/reports/{retained_id}").text
