"""Backup and restore through the command line."""

import json
import zipfile

from agent.storage.store import Store
from tests.support.fakes import encode_fake_speech
from tests.support.stored_data import dump_rows
from tests.support.synthetic_audio import SENTENCE, generate_silence
from tests.support.websocket_client import connect_learner


def test_restore_on_running_server_reverts_data_and_fences_sessions(
    first_format, client, store, run_cli, tmp_path
):
    store = store
    directory_option = ("--data-dir", tmp_path)
    backup_path = tmp_path / "saved.zip"
    client.get("/")
    with connect_learner(client, client_id="tab") as learner:
        learner.answer_turn(encode_fake_speech(SENTENCE))
        learner.wait_for("ack", turn=2)
        assert run_cli("backup", backup_path, *directory_option)[0] == 0
        expected_rows = dump_rows(store)
        learner.answer_turn(generate_silence(1))
        learner.wait_for("ack", turn=3)

        assert "--replace" in run_cli("restore", backup_path, *directory_option)[0]
        assert run_cli("restore", backup_path, "--replace", *directory_option)[0] == 0
        learner.send_answer(generate_silence(1))
        assert learner.wait_for("failure")
    assert dump_rows(store) | {"sittings": []} == expected_rows | {"sittings": []}
    assert store.load_recording(learner.id, 2) is None
    with connect_learner(client, client_id="tab", resume=learner.id, heard=3) as resumed_learner:
        assert resumed_learner.turn == 2
        assert "beach" in resumed_learner.stop().turns[0].result.transcript

    (safety_copy,) = tmp_path.glob("before-restore-*.zip")
    assert run_cli("restore", safety_copy, "--data-dir", tmp_path / "new")[0] == 0
    assert len(Store(tmp_path / "new").get_interview(learner.id).turns) == 2
    assert Store(tmp_path / "new").load_recording(learner.id, 2)


def test_invalid_backup_is_reported_and_changes_nothing(first_format, store, run_cli, tmp_path):
    directory_option = ("--data-dir", tmp_path)
    backup_path = tmp_path / "saved.zip"
    expected_rows = dump_rows(store)
    run_cli("backup", backup_path, *directory_option)
    assert "exists already" in run_cli("backup", backup_path, *directory_option)[0]
    valid_content = backup_path.read_bytes()
    with zipfile.ZipFile(tmp_path / "other.zip", "w") as archive:
        archive.writestr("viva.sqlite3", json.dumps(["not a database"] * 99))
    with zipfile.ZipFile(tmp_path / "empty.zip", "w") as archive:
        archive.writestr("viva.sqlite3", "")
    corrupt_content = valid_content[:500] + bytes(50) + valid_content[550:]
    invalid_archives = [(tmp_path / name).read_bytes() for name in ("other.zip", "empty.zip")]
    for content in (
        b"",
        valid_content[: len(valid_content) // 2],
        corrupt_content,
        *invalid_archives,
    ):
        backup_path.write_bytes(content)
        assert (
            str(backup_path) in run_cli("restore", backup_path, "--replace", *directory_option)[0]
        )
    assert dump_rows(store) == expected_rows
