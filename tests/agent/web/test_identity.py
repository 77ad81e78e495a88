"""Learner credentials are issued by the server, have one scope, and stop working once revoked."""

import re
import sqlite3
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import event

from agent.settings import Settings
from agent.storage.repositories.learner_repository import generate_code
from agent.storage.store import Store
from agent.web.app import create_app
from dialogue_flows.interview.turn_history import Setup
from tests.support.factories.flow_factories import (
    load_shipped_flow,
)
from tests.support.factories.school_factories import (
    Classroom,
    SchoolFactory,
    name_profile,
)
from tests.support.stored_data import FIRST_FORMAT_DIRECTORY
from tests.support.websocket_client import connect_learner


@pytest.fixture
def classroom(client):
    return Classroom(client, "Learner A", "Learner B")


def get_page_learner_id(browser):
    return re.search(r'data-learner="(\w+)"', browser.get("/").text)[1]


def get_first_message(browser, query="", **start):
    with browser.websocket_connect(f"ws://localhost/interview{query}") as socket:
        socket.send_json({"type": "start", "version": 1, "flow": "practice", **start})
        return socket.receive_json()


def test_erased_code_is_not_reissued(open_browser, services):
    code = name_profile(first_browser := open_browser(), "First")
    second_browser = open_browser(f"/join/{code}")
    assert first_browser.post("/profile/erase", data={"sure": "true"}).history[0].is_redirect

    assert "not signed in" in get_first_message(second_browser)["message"]
    assert name_profile(second_browser, "Second") != code
    assert open_browser().get(f"/join/{code}").status_code == 400


def test_unissued_code_is_rejected_and_creates_no_learner(client, store):
    client.cookies["viva_code"] = code = generate_code()
    assert "Nobody has that code" in get_first_message(client)["message"]
    assert name_profile(client, "Visitor").replace("-", "") != code
    assert store.learners.find_by_code(code) is None


def test_report_token_opens_only_its_report(client, open_browser, store):
    with connect_learner(client) as learner:
        code = learner.get_last_message("started")["code"]
        interview = learner.stop()
    (token,) = parse_qs(urlsplit(learner.report_url).query)["key"]
    other_id = store.create_interview(
        interview.learner_id, load_shipped_flow("practice"), Setup(seed=0)
    )

    anonymous_browser = open_browser()
    assert anonymous_browser.get(learner.report_url).status_code == 200
    assert anonymous_browser.get(f"/reports/{other_id}?key={token}").status_code == 404
    assert anonymous_browser.get(f"/join/{token}").status_code == 400
    anonymous_browser.cookies["viva_code"] = anonymous_browser.cookies["viva_session"] = token
    assert anonymous_browser.get("/profile/export.zip").status_code == 404

    open_browser(f"/join/{code}").post("/profile/erase", data={"sure": "true"})
    assert anonymous_browser.get(learner.report_url).status_code == 404


def test_start_is_rejected_if_page_learner_differs_from_cookie(classroom, open_browser):
    first_learner, second_learner = classroom.learners
    assignment = classroom.add_assignment()
    browser = open_browser(f"/join/{first_learner.code}")
    query = f"?learner={get_page_learner_id(browser)}"
    browser.get(f"/join/{second_learner.code}")
    assert "Somebody else" in get_first_message(browser, query, assignment=assignment.id)["message"]
    browser.post("/profile/leave", follow_redirects=False)
    assert "not signed in" in get_first_message(browser, query)["message"]
    assert classroom.store.list_interview_ids() == []


def test_anonymous_learner_keeps_page_learner_id(open_browser, store):
    learner_id = get_page_learner_id(browser := open_browser())
    assert store.learners.get(learner_id) is None
    started = get_first_message(browser, f"?learner={learner_id}")
    assert (started["code"], "key" in started["report_url"]) == (None, False)
    assert store.get_owner_id(started["interview_id"]) == learner_id
    assert get_page_learner_id(browser) == learner_id


def test_class_session_cookie_omits_code_and_expires(classroom, open_browser, clock):
    learner = classroom.learners[0]
    browser = open_browser()
    cookie_header = browser.get(f"/join/{learner.code}").headers["set-cookie"]
    assert learner.code not in cookie_header and "max-age" not in cookie_header.lower()
    assert "Learner A" in browser.get("/profile").text
    clock.advance(hours=13)
    assert "Learner A" not in browser.get("/profile").text


def test_epoch_cookie_changes_only_with_learner(classroom, open_browser):
    first_learner, second_learner = classroom.learners
    browser = open_browser(f"/join/{first_learner.code}")
    browser.get(f"/join/{first_learner.code}")
    assert "viva_learner_epoch" not in browser.cookies
    browser.get(f"/join/{second_learner.code}")
    assert "viva_learner_epoch" in browser.cookies


def test_code_cookie_is_exchanged_for_session(classroom, open_browser):
    browser = open_browser("/healthz")
    browser.cookies.set("viva_code", classroom.learners[0].code, "localhost.local")
    browser.get("/")
    assert set(browser.cookies) == {"viva_session"}
    assert "Learner A" in browser.get("/profile").text


@pytest.mark.parametrize("action", ["code", "erase"])
def test_revocation_ends_an_interview_in_progress(classroom, open_browser, monkeypatch, action):
    monkeypatch.setattr("agent.web.routes.websocket_routes.CREDENTIAL_CHECK_INTERVAL_S", 0.05)
    learner_record = classroom.learners[0]
    with connect_learner(open_browser(f"/join/{learner_record.code}"), client_id="tab") as learner:
        url = f"/school/learners/{learner_record.id}/{action}"
        assert (
            classroom.create_client(classroom.teacher).post(url, data={"sure": "true"}).status_code
            == 303
        )
        assert "not signed in" in learner.wait_for("failure", fault="client")["message"]
    assert classroom.store.list_interview_ids() == ([] if action == "erase" else [learner.id])
    assert open_browser().get(f"/join/{learner_record.code}").status_code == 400


def test_home_page_reads_session_once_without_writing(open_browser, store):
    browser = open_browser()
    statements = []
    event.listen(store.engine, "before_cursor_execute", lambda *args: statements.append(args[2]))
    browser.get("/")
    assert [sql.split()[0] for sql in statements if "browser_sessions" in sql] == ["SELECT"]


def test_replaced_code_is_not_issued_to_the_next_profile(client, open_browser):
    school = SchoolFactory(client.app)
    teacher = school.create_staff("teacher")
    _, (learner,) = school.create_class(teacher, "Learner A")
    browser = open_browser(f"/join/{learner.code}")
    assert (
        school.create_client(teacher).post(f"/school/learners/{learner.id}/code").status_code == 303
    )
    assert name_profile(browser, "Second").replace("-", "") != learner.code
    assert open_browser().get(f"/join/{learner.code}").status_code == 400


def test_reconnection_does_not_recreate_an_erased_code(open_browser):
    code = name_profile(first_browser := open_browser(), "First")
    second_browser = open_browser(f"/join/{code}")
    first_browser.post("/profile/erase", data={"sure": "true"}, follow_redirects=False)
    with second_browser.websocket_connect("ws://localhost/interview") as socket:
        socket.send_json({"type": "start", "version": 1, "flow": "practice", "client_id": "tab"})
        socket.receive_json()
    assert open_browser().get(f"/join/{code}").status_code == 400


def test_report_token_does_not_open_profile(client, open_browser):
    with connect_learner(client) as learner:
        learner.stop()
    (report_token,) = parse_qs(urlsplit(learner.report_url).query)["key"]
    assert open_browser(f"/join/{report_token}").get("/profile/export.zip").status_code == 404


def test_migration_assigns_class_owners_and_restricts_legacy_report_keys(tmp_path):
    with closing(sqlite3.connect(tmp_path / "viva.sqlite3")) as database:
        database.executescript((FIRST_FORMAT_DIRECTORY / "database.sql").read_text("utf-8"))
        database.executescript("UPDATE learners SET name = '', class_id = NULL")
        class_id, staff_id = database.execute("SELECT * FROM teaching").fetchone()
    store = Store(tmp_path)
    assert store.classes.get_owner_id(class_id) == staff_id
    interview_id = store.list_interview_ids()[0]
    learner = store.learners.get(store.get_owner_id(interview_id))
    browser = TestClient(create_app(store, Settings()), "http://localhost")
    response = browser.get(f"/join/{learner.code}")
    assert (response.status_code, response.url.path) == (200, f"/reports/{interview_id}")
    assert browser.get("/profile/export.zip").status_code == 404
    browser.post("/profile/leave", follow_redirects=False)
    assert browser.get(f"/reports/{interview_id}").status_code == 404
    browser.cookies.set("viva_code", learner.code, "localhost.local")
    assert name_profile(browser, "Owner") != learner.formatted_code
    assert store.learners.get(learner.id).name == "Owner"
    assert store.learners.find_by_code(learner.code) is None
    assert store.credentials.find_report_id(learner.code) == interview_id
