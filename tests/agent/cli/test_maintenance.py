"""The commands that operate on a data directory."""

import pytest

from agent.cli.commands import maintenance
from agent.storage.store import Store
from tests.support.factories.school_factories import PASSWORD, SchoolFactory
from tests.support.fakes import encode_fake_speech
from tests.support.synthetic_audio import SENTENCE
from tests.support.websocket_client import connect_learner


def raise_model_error(output, transcript):
    raise RuntimeError("simulated model failure")


def test_rescore_repairs_failed_turns(run_cli, client, engine, store, tmp_path, monkeypatch):
    monkeypatch.setattr(maintenance, "build_engine", lambda settings, pool: engine)
    arguments = "rescore", "--data-dir", tmp_path
    with monkeypatch.context() as patch:
        patch.setattr(engine.scorer.backend, "analyze", raise_model_error)
        with connect_learner(client) as learner:
            learner.answer_turn(encode_fake_speech(SENTENCE))
            learner.stop()
        assert run_cli(*arguments) == (1, "0 of 1 interviews now have all their scores.\n")
    assert run_cli(*arguments) == (0, "1 of 1 interviews now have all their scores.\n")
    assert store.get_interview(learner.id).result.scores["fluency"] > 60
    assert "beach" in client.get(learner.report_url).text
    assert run_cli(*arguments) == (0, "Every answer has been scored.\n")


def test_restore_overwrites_data_only_with_replace(run_cli, tmp_path):
    backup_path = tmp_path / "backup.zip"
    learner = Store(tmp_path / "old").learners.create_learner()
    assert run_cli("backup", backup_path, "--data-dir", tmp_path / "old")[0] == 0
    arguments = "restore", backup_path, "--data-dir", tmp_path / "new"
    assert "no record of later changes" in run_cli(*arguments)[1]
    assert Store(tmp_path / "new").learners.find_by_code(learner.code).id == learner.id
    assert "Give --replace" in run_cli(*arguments)[0]
    assert "What was here is kept in" in run_cli(*arguments, "--replace")[1]


@pytest.mark.parametrize(
    ("command", "relative_path", "expected_message"),
    [
        ("backup", ".", "exists already"),
        ("backup", "missing/backup.zip", "there is no folder"),
        ("backup", "backup.zip", "there is no Viva data"),
        ("restore", "backup.zip", "there is no file"),
    ],
)
def test_invalid_path_is_explained(run_cli, tmp_path, command, relative_path, expected_message):
    assert expected_message in run_cli(command, tmp_path / relative_path, "--data-dir", tmp_path)[0]


def test_password_replaces_the_old_one(run_cli, client, store, tmp_path):
    SchoolFactory(client.app).create_staff("ada")
    options = "--new", "another password", "--data-dir", tmp_path
    assert "The accounts are: ada" in run_cli("password", "bob", *options)[0]
    assert run_cli("password", "Ada", *options) == (0, "The password is changed.\n")
    assert store.accounts.verify_password("ada", "another password")
    assert not store.accounts.verify_password("ada", PASSWORD)


def test_learners_summarizes_each_named_profile(run_cli, client, store, tmp_path):
    ada, bob, _unnamed = (store.learners.create_learner() for _ in range(3))
    store.learners.rename(ada.id, "Ada")
    store.learners.rename(bob.id, "Bob")
    SchoolFactory(client.app).create_attempt(ada, None, level=2.6)
    _, (*profiles, class_record) = run_cli("learners", "--data-dir", tmp_path, "--json")
    summaries = {profile["code"]: profile["summary"] for profile in profiles}
    assert summaries.keys() == {ada.formatted_code, bob.formatted_code}
    assert "2.60" in summaries[ada.formatted_code][0]
    assert summaries[bob.formatted_code] == []
    assert class_record["class"] != ["No interview has been scored yet."]
    output = run_cli("learners", "--data-dir", tmp_path)[1]
    assert f"Bob (code {bob.formatted_code})\n  No interview yet." in output
