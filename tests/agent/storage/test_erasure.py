"""Erasure, retention and file permissions, alone and together with backups and restores."""

import io
import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from datetime import date, timedelta
from types import SimpleNamespace
from unittest.mock import Mock
from zipfile import ZipFile

import pytest

from agent.cli.commands.doctor import get_sqlite_warning
from agent.storage import backup
from agent.storage.store import Store
from agent.storage.temporary_directories import delete_orphaned_directories
from asr_adapters import atomic_write
from asr_adapters.errors import MachineError
from scorers.schemas.results import Result
from tests.support.factories.school_factories import PASSWORD, SchoolFactory
from tests.support.synthetic_audio import generate_silence
from tests.support.websocket_client import connect_learner

ERASED_NAME = "Learner Zebedeus"


@pytest.fixture
def school(client, tmp_path_factory):
    school = SchoolFactory(client.app)
    school.teacher = school.create_staff("teacher")
    class_id, learners = school.create_class(school.teacher, "Learner Kept", ERASED_NAME)
    school.kept, school.erased = learners
    assignment = school.create_assignment(school.teacher, class_id)
    school.kept_id, school.erased_id = (
        school.create_attempt(learner, assignment) for learner in learners
    )
    school.backup_path = tmp_path_factory.mktemp("backups") / "backup.zip"
    return school


def read_all_content(path):
    """Return the names and bytes of every file below `path`, with archives unpacked."""
    if path.is_dir():
        return b"".join(child.name.encode() + read_all_content(child) for child in path.iterdir())
    if path.suffix == ".zip":
        with ZipFile(path) as archive:
            return b"".join(name.encode() + archive.read(name) for name in archive.namelist())
    if path.name.endswith((".sqlite3", "-shm")):
        # Closing a descriptor would drop this process's SQLite locks, so a child reads the file.
        script = "import sys; sys.stdout.buffer.write(open(sys.argv[1], 'rb').read())"
        return subprocess.check_output([sys.executable, "-c", script, path])
    return path.read_bytes()


def list_recorded_interviews(path):
    with ZipFile(path) as archive:
        return {name.split("/")[1] for name in archive.namelist() if name.startswith("recordings/")}


def test_restore_preserves_revocations(school):
    store = school.store
    colleague = school.create_staff("colleague")
    revoked_token, kept_token = (
        store.accounts.issue_credential("token", school.teacher.id) for _ in range(2)
    )
    old_session = store.credentials.create_session(school.kept)
    backup.write_backup(store, school.backup_path)

    store.learners.replace_code(school.kept.id)
    new_code = store.learners.get(school.kept.id).code
    store.eraser.erase_learner(school.erased.id)
    store.accounts.reset_account(colleague.id, None)
    store.accounts.revoke_credential(school.teacher.id, revoked_token)
    for _ in range(2):
        backup.restore_store(store, school.backup_path)

    assert store.learners.find_by_code(school.kept.code) is None
    assert store.credentials.find_session(old_session.token) is None
    assert store.learners.get(school.erased.id) is None
    assert store.load_recording(school.erased_id, 1) is None
    assert store.accounts.verify_password("colleague", PASSWORD) is None
    assert store.accounts.find_credential_owner("token", revoked_token) is None
    assert store.learners.find_by_code(new_code).id == school.kept.id
    assert store.accounts.find_credential_owner("token", kept_token).id == school.teacher.id
    assert store.load_recording(school.kept_id, 1)


def test_erasure_and_retention_apply_to_safety_copies(school, tmp_path_factory):
    store = school.store
    backup.write_backup(store, school.backup_path)
    safety_copy = backup.restore_store(store, school.backup_path)
    assert ERASED_NAME.encode() in read_all_content(safety_copy)

    store.eraser.erase_learner(school.erased.id)
    content = read_all_content(store.directory)
    assert ERASED_NAME.encode() not in content and school.erased.code.encode() not in content
    assert list_recorded_interviews(safety_copy) == {school.kept_id}

    store.eraser.delete_recordings(timedelta(0))
    assert list_recorded_interviews(safety_copy) == set()
    backup.restore_store(other_store := Store(tmp_path_factory.mktemp("other")), safety_copy)
    assert other_store.list_interview_ids() == [school.kept_id]


def test_backup_excludes_concurrently_erased_learner(school, monkeypatch):
    store = school.store
    read_file = school.store.files.read

    def erase_and_read(name):
        store.eraser.erase_learner(school.erased.id)
        return read_file(name)

    monkeypatch.setattr(store.files, "read", erase_and_read)
    backup.write_backup(store, school.backup_path)
    assert ERASED_NAME.encode() not in read_all_content(school.backup_path)
    assert list_recorded_interviews(school.backup_path) == {school.kept_id}


def test_erasure_blocked_by_reader_raises_and_completes_on_retry(tmp_path, monkeypatch):
    monkeypatch.setattr("agent.storage.database._BUSY_TIMEOUT_S", 0.05)
    store = Store(tmp_path)
    store.learners.rename(learner_id := store.learners.create_learner().id, ERASED_NAME)
    with closing(sqlite3.connect(tmp_path / "viva.sqlite3")) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM learners").fetchall()
        with pytest.raises(MachineError, match="log still holds their data"):
            store.eraser.erase_learner(learner_id)
    assert ERASED_NAME.encode() in read_all_content(tmp_path)
    store.eraser.complete_erasures()
    assert ERASED_NAME.encode() not in read_all_content(tmp_path)


def test_recording_saved_after_erasure_is_deleted(school):
    school.store.eraser.erase_learner(school.erased.id)
    school.store.save_recording(school.erased_id, 2, generate_silence(0.1))
    assert school.store.load_recording(school.erased_id, 2) is None


def test_write_during_restore_is_in_store_or_safety_copy(school, tmp_path_factory):
    store = school.store
    learner_ids = []
    stop_event = threading.Event()
    backup.write_backup(store, school.backup_path)

    def write_learners():
        while not stop_event.wait(0.002):
            learner_ids.append(store.learners.create_learner().id)

    (writer := threading.Thread(target=write_learners)).start()
    try:
        safety_copy = backup.restore_store(store, school.backup_path)
    finally:
        stop_event.set()
        writer.join()
    backup.restore_store(previous_store := Store(tmp_path_factory.mktemp("previous")), safety_copy)
    assert learner_ids
    assert all(
        store.learners.get(learner_id) or previous_store.learners.get(learner_id)
        for learner_id in learner_ids
    )


def test_retention_skips_unscored_and_unrated_recordings(school):
    store = school.store
    rater = school.create_staff("rater", "rater")
    (turn,) = store.get_interview(school.kept_id).turns
    failed_turn = turn.model_copy(update={"result": Result.from_rejection("server_fault")})
    store.update_turn(school.kept_id, failed_turn)
    store.review.assign_rater([school.erased_id], rater.id)
    store.eraser.delete_recordings(timedelta(0))
    assert store.load_recording(school.kept_id, 1) and store.load_recording(school.erased_id, 1)

    store.update_turn(school.kept_id, turn)
    store.review.save_rating(school.erased_id, rater.id, {"level": 3.0})
    store.eraser.delete_recordings(timedelta(0))
    assert store.files.list_names("recordings") == []
    url = f"/school/assignments/{store.get_interview(school.erased_id).assignment_id}/ratings.zip"
    with ZipFile(io.BytesIO(school.create_client(school.teacher).get(url).content)) as archive:
        assert f"{school.erased_id},{school.erased.id},rater," in archive.read("marks.csv").decode()


@pytest.mark.skipif(os.name == "nt", reason="Windows has ACLs, not modes")
@pytest.mark.parametrize("has_other_files", [False, True])
def test_existing_directory_is_restricted_to_owner(tmp_path, has_other_files):
    (directory := tmp_path / "data").mkdir()
    directory.chmod(0o755)
    if has_other_files:
        (directory / "notes.txt").touch()
    Store(directory).engine.dispose()
    (directory / "viva.sqlite3").chmod(0o644)
    store = Store(directory)
    store.learners.create_learner()
    store.files.write("recordings/any/1.flac", b"audio")
    backup.write_backup(store, tmp_path / "backup.zip")
    backup.restore_store(store, tmp_path / "backup.zip")

    paths = [path for path in tmp_path.rglob("*") if path.is_file() and path.name != "notes.txt"]
    assert {"viva.sqlite3", "viva.sqlite3-wal", "backup.zip"} < {path.name for path in paths}
    assert [path.name for path in paths if path.stat().st_mode & 0o077] == []
    assert directory.stat().st_mode & 0o777 == (0o755 if has_other_files else 0o700)


def test_macos_flushes_the_drive_cache(tmp_path, monkeypatch):
    with Store(tmp_path).engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    fcntl = SimpleNamespace(fcntl=Mock(), F_FULLFSYNC=51)
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(atomic_write, "sys", SimpleNamespace(platform="darwin"))
    atomic_write.write_atomically(tmp_path / "recording", b"audio")
    assert {call.args[1] for call in fcntl.fcntl.call_args_list} == {51}


def test_chained_restores_preserve_revocations(school):
    store = school.store
    older_path = school.backup_path.with_name("older.zip")
    backup.write_backup(store, older_path)
    learner = store.learners.create_learner()
    colleague = school.create_staff("colleague")
    token = store.accounts.issue_credential("token", colleague.id)
    session = store.credentials.create_session(learner)
    backup.write_backup(store, school.backup_path)
    first_copy = backup.restore_store(store, school.backup_path)
    store.learners.replace_code(learner.id)
    new_code = store.learners.get(learner.id).code
    store.accounts.reset_account(colleague.id, None)
    store.eraser.erase_learner(school.erased.id)
    for path in (older_path, older_path, first_copy, older_path, school.backup_path):
        backup.restore_store(store, path)
        assert store.learners.find_by_code(learner.code) is None
        assert store.credentials.find_session(session.token) is None
        assert store.accounts.find_credential_owner("token", token) is None
        assert "colleague" not in [staff.username for staff in store.accounts.list_staff()]
        assert store.learners.get(school.erased.id) is None
    assert store.learners.find_by_code(new_code).id == learner.id


def test_restore_preserves_live_interview_started_after_backup(school, client):
    backup.write_backup(school.store, school.backup_path)
    with connect_learner(client, client_id="tab") as learner:
        learner.answer_turn(generate_silence(1))
        if learner.get_last_message("ack")["turn"] < 2:
            learner.wait_for("ack", turn=2)
        backup.restore_store(school.store, school.backup_path)
        assert school.store.load_recording(learner.id, 1)
        assert learner.answer_turn(generate_silence(1))
        assert len(learner.stop().turns) == 2


@pytest.mark.parametrize("operation", [backup.write_backup, backup.restore_store])
def test_erasure_deletes_temporary_files_of_killed_process(
    school, tmp_path_factory, monkeypatch, operation
):
    backup.write_backup(school.store, school.backup_path)
    is_restore = operation is backup.restore_store
    store = Store(tmp_path_factory.mktemp("empty")) if is_restore else school.store
    output_directory = store.directory if is_restore else tmp_path_factory.mktemp("output")

    def interrupt(*_):
        # The directory of a running process must not be deleted.
        delete_orphaned_directories(store.directory, pytest.fail)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        # A killed process runs no cleanup, and its locks are released.
        patch.setattr("agent.storage.temporary_directories._delete_directory", Mock())
        patch.setattr(store.eraser, "delete_orphaned_recordings", Mock())
        patch.setattr(backup, "_copy_rows" if is_restore else "_iterate_stored_files", interrupt)
        operation(store, school.backup_path if is_restore else output_directory / "new.zip")
    assert ERASED_NAME.encode() in read_all_content(output_directory)
    assert store.load_recording(school.erased_id, 1)
    store.eraser.erase_learner(school.erased.id)
    assert ERASED_NAME.encode() not in read_all_content(output_directory)
    assert store.load_recording(school.erased_id, 1) is None


def test_restore_into_empty_directory_prints_date_and_erasure_warning(run_cli, tmp_path):
    backup.write_backup(Store(tmp_path / "old"), path := tmp_path / "backup.zip")
    output = run_cli("restore", path, "--data-dir", tmp_path / "new")[1]
    assert f"made on {date.fromtimestamp(path.stat().st_mtime)}" in str(output)
    assert "Repeat every erasure" in str(output)


@pytest.mark.parametrize(("version", "has_warning"), [((3, 51, 2), True), ((3, 51, 3), False)])
def test_doctor_warns_of_the_sqlite_checkpoint_race(monkeypatch, version, has_warning):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    assert bool(get_sqlite_warning()) is has_warning
