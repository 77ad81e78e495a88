"""A report token lets its holder claim or erase one anonymous interview, and nothing else."""

from dataclasses import dataclass
from zipfile import ZipFile

import pytest

from agent.clock import get_today, get_utc_now
from agent.feedback.drills import create_word_drill
from agent.schemas.fact_records import Fact
from agent.storage.backup import restore_store, write_backup
from dialogue_flows.interview.turn_history import Setup
from tests.support.factories.flow_factories import load_shipped_flow
from tests.support.factories.school_factories import Classroom, name_profile
from tests.support.fakes import encode_fake_speech
from tests.support.websocket_client import connect_learner

CONFIRMATION = {"sure": "true"}


@dataclass
class Report:
    interview_id: str
    owner_id: str
    owner_code: str
    url: str

    def get_action_url(self, action):
        return self.url.replace("?", f"/{action}?")


@pytest.fixture
def report(client, store):
    """A finished interview of a client without a code, with one drill and one fact."""
    with connect_learner(client) as learner:
        code = learner.get_last_message("started")["code"]
        learner.answer_turn(encode_fake_speech("I like to walk on the beach with my dog."))
        interview = learner.stop()
    owner_id = interview.learner_id
    store.practice.add_drills(
        owner_id, [create_word_drill("beach")], get_today(), True, interview.id
    )
    fact = Fact("pet", "You have a dog.", "How is your dog?")
    store.facts.add_facts(owner_id, [fact], get_utc_now(), interview.id)
    assert store.load_recording(interview.id, 1)
    return Report(interview.id, owner_id, code, learner.report_url)


def list_drill_texts(store, learner_id):
    return [drill.text for drill in store.practice.list_drills(learner_id)]


def assert_is_erased(store, report):
    assert store.get_owner_id(report.interview_id) is None
    assert store.files.list_names("recordings") == []
    assert "beach" not in list_drill_texts(store, report.owner_id)
    assert store.facts.list_facts(report.owner_id) == []


def test_profile_named_after_opening_link_includes_and_erases_interview(
    report, open_browser, store
):
    browser = open_browser(report.url)
    assert "goes into your profile" in browser.get("/profile").text
    assert name_profile(browser, "Ana") != report.owner_code
    assert report.interview_id in browser.get("/progress").text
    assert "beach" in list_drill_texts(store, store.get_owner_id(report.interview_id))

    browser.post("/profile/erase", data=CONFIRMATION)
    assert_is_erased(store, report)
    assert browser.get(report.url).status_code == 404


def test_naming_can_skip_claim(report, open_browser, store):
    browser = open_browser(report.url)
    browser.post("/profile", data={"name": "Friend", "skips_claim": "true"})
    browser.post("/profile/erase", data=CONFIRMATION)
    assert store.get_owner_id(report.interview_id) == report.owner_id


def test_existing_profile_claims_interview_with_duplicate_drill(report, open_browser, store):
    name_profile(browser := open_browser(), "Ana")
    (profile,) = store.learners.list_named_profiles()
    store.practice.add_drills(profile.id, [create_word_drill("beach")], get_today())
    assert "Keep it in my profile" in browser.get(report.url).text
    assert store.get_owner_id(report.interview_id) == report.owner_id

    browser.post(report.get_action_url("claim")).raise_for_status()
    assert store.get_owner_id(report.interview_id) == profile.id
    assert list_drill_texts(store, profile.id).count("beach") == 1
    assert list_drill_texts(store, report.owner_id) == []


@pytest.mark.parametrize("action", ["claim", "erase"])
def test_action_leaves_other_work_and_code_of_owner(report, open_browser, store, action):
    other_id = store.create_interview(report.owner_id, load_shipped_flow("practice"), Setup(seed=0))
    store.practice.add_drills(report.owner_id, [create_word_drill("weather")], get_today())
    name_profile(browser := open_browser(), "Holder")
    other_url = report.get_action_url(action).replace(report.interview_id, other_id)
    assert browser.post(other_url, data=CONFIRMATION).status_code == 404

    browser.post(report.get_action_url(action), data=CONFIRMATION).raise_for_status()
    assert browser.get(f"/reports/{other_id}").status_code == 404
    browser.post("/profile/erase", data=CONFIRMATION)
    assert_is_erased(store, report)
    assert list_drill_texts(store, report.owner_id) == ["weather"]
    assert open_browser(f"/join/{report.owner_code}").get(f"/reports/{other_id}").status_code == 200


def test_erasure_requires_confirmation_and_token(report, open_browser, store):
    assert open_browser().post(report.get_action_url("erase")).status_code == 400
    url_without_token = f"/reports/{report.interview_id}/erase"
    assert open_browser().post(url_without_token, data=CONFIRMATION).status_code == 404
    assert store.get_owner_id(report.interview_id) == report.owner_id


def test_interview_of_named_profile_is_read_only(report, open_browser, store):
    name_profile(open_browser(f"/join/{report.owner_code}"), "Owner")
    browser = open_browser()
    assert "Delete the interview" not in browser.get(report.url).raise_for_status().text
    name_profile(browser, "Holder")
    for action in ("claim", "erase"):
        assert browser.post(report.get_action_url(action), data=CONFIRMATION).status_code == 404
    assert store.get_owner_id(report.interview_id) == report.owner_id


def test_class_learner_neither_claims_nor_loses_interview(report, client, open_browser, store):
    classroom = Classroom(client, "Learner A")
    (learner,) = classroom.learners
    browser = open_browser(f"/join/{learner.code}")
    assert browser.post(report.get_action_url("claim")).status_code == 404

    attempt_id = classroom.create_attempt(learner, classroom.add_assignment())
    url = f"/reports/{attempt_id}/erase?key={store.credentials.create_report_token(attempt_id)}"
    assert open_browser().post(url, data=CONFIRMATION).status_code == 404


@pytest.mark.parametrize("is_claimed", [False, True])
def test_erasure_reaches_safety_copy_and_survives_restore(
    report, open_browser, store, tmp_path, is_claimed
):
    write_backup(store, backup_path := tmp_path / "backup.zip")
    safety_copy_path = restore_store(store, backup_path)
    browser = open_browser(report.url)
    if is_claimed:
        name_profile(browser, "Ana")
    url = "/profile/erase" if is_claimed else report.get_action_url("erase")
    browser.post(url, data=CONFIRMATION).raise_for_status()

    with ZipFile(safety_copy_path) as archive:
        assert not any(report.interview_id in name for name in archive.namelist())
    restore_store(store, backup_path)
    assert_is_erased(store, report)
