"""The same application on PostgreSQL and S3, and as two replicas under Ray Serve."""

import asyncio
import os
import sqlite3
from contextlib import closing

import numpy as np
import psutil
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from agent.server.store_factory import open_store
from agent.settings import Settings
from agent.storage import backup
from agent.storage.interview_tables import Base
from agent.storage.store import Store
from tests.support.crash_recovery import RecordingClient
from tests.support.factories.school_factories import SchoolFactory
from tests.support.servers import external_services
from tests.support.servers.viva_process import run_viva_process
from tests.support.stored_data import FIRST_FORMAT_DIRECTORY, dump_rows
from tests.support.synthetic_audio import SENTENCE, synthesize_speech

pytestmark = [
    pytest.mark.services,
    pytest.mark.skipif(
        not external_services.SERVICES_DIRECTORY, reason="VIVA_TEST_SERVICES is not set"
    ),
]


@pytest.fixture(scope="module")
def environment():
    with (
        external_services.run_postgresql() as url,
        external_services.run_s3_server() as s3_environment,
        pytest.MonkeyPatch.context() as monkeypatch,
    ):
        for name, value in (s3_environment | {"VIVA_DATABASE_URL": url}).items():
            monkeypatch.setenv(name, value)
        yield


@pytest.fixture
def store(environment, tmp_path):
    store = open_store(Settings(data_dir=tmp_path / "local"))
    yield store
    store.engine.dispose()


def test_backup_round_trips_between_sqlite_and_postgresql(store, tmp_path):
    with closing(sqlite3.connect(tmp_path / "viva.sqlite3")) as database:
        database.executescript((FIRST_FORMAT_DIRECTORY / "database.sql").read_text("utf-8"))
    sqlite_store = Store(tmp_path)
    sqlite_store.save_recording(
        interview_id := sqlite_store.list_interview_ids()[0], 1, synthesize_speech(SENTENCE)
    )
    backup.write_backup(sqlite_store, tmp_path / "sqlite.zip")
    backup.restore_store(store, tmp_path / "sqlite.zip")
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []
    assert dump_rows(store) == dump_rows(sqlite_store)
    store.review.apply_change(
        store.get_interview(interview_id), "teacher", "comment", "A new row after the old ones.", ""
    )

    backup.write_backup(store, tmp_path / "postgresql.zip")
    backup.restore_store(
        restored_store := Store(tmp_path / "restored"), tmp_path / "postgresql.zip"
    )
    assert dump_rows(restored_store) == dump_rows(store)
    assert (
        restored_store.load_recording(interview_id, 1)
        == store.load_recording(interview_id, 1)
        == sqlite_store.load_recording(interview_id, 1)
    )


def test_staff_routes_work_on_postgresql_and_s3(store, client, services, tmp_path):
    school = SchoolFactory(client.app)
    teacher = school.create_staff("another")
    class_id, learners = school.create_class(teacher, "Learner A", "Learner B")
    assignment = school.create_assignment(teacher, class_id, counts="best")
    teacher_client = school.create_client(teacher)
    interview_id, _ = (school.create_attempt(learner, assignment) for learner in learners)
    assignment_url = f"/school/assignments/{assignment.id}"
    for url in (
        f"/school/classes/{class_id}",
        f"/school/attempts/{interview_id}",
        assignment_url,
        f"{assignment_url}/live",
        f"{assignment_url}/archive.zip",
    ):
        assert teacher_client.get(url).status_code == 200
    assert "similar" in store.attempts.get_flags(interview_id)
    assert store.list_unscored_interview_ids() == []
    assert (
        teacher_client.get(
            f"/reports/{interview_id}/turns/1.flac", headers={"Range": "bytes=0-3"}
        ).content
        == b"fLaC"
    )
    assert teacher_client.post("/school/classes", data={"name": "a\0b"}).status_code == 400

    digest = next(iter(services.flows["placement"].pictures))
    assert (
        open_store(Settings(data_dir=tmp_path / "other_replica"))
        .flows.find_picture(digest)
        .is_file()
    )
    store.eraser.erase_learner(learners[0].id)
    assert store.load_recording(interview_id, 1) is None


@pytest.mark.real_models
def test_interview_resumes_after_replica_is_killed(store, tmp_path):
    def get_lease_token(recording_client):
        (session,) = store.sessions.find(interview_id=recording_client.session.start.resume)
        return session.holder

    async def run_session_and_kill_replica(url):
        # Without leading silence, echo detection could discard the start of an answer.
        answers = [
            np.pad(synthesize_speech(SENTENCE), (10_000, 0)),
            np.pad(synthesize_speech("I live in a small town by the sea."), (10_000, 0)),
        ]
        recording_client = RecordingClient(
            url, answers, store.learners.create_learner().code, paced=True
        )
        session_task = asyncio.create_task(recording_client.run_interview())
        while (ack := recording_client.session.send_buffer.acknowledged).turn < 2 or not ack.frames:
            assert not session_task.done(), session_task.exception()
            await asyncio.sleep(0.02)
        child_processes = psutil.Process().children(recursive=True)
        replicas = [
            process
            for process in child_processes
            if process.status() != "zombie" and "ServeReplica" in "".join(process.cmdline())
        ]
        assert len(replicas) == 2
        first_lease_token = get_lease_token(recording_client)
        # Only the replica that stored a recording has a connection to S3.
        storage_port = int(os.environ["AWS_ENDPOINT_URL"].rpartition(":")[2])
        (active_replica,) = (
            process
            for process in replicas
            if any(
                connection.raddr and connection.raddr.port == storage_port
                for connection in process.net_connections()
            )
        )
        active_replica.kill()
        while get_lease_token(recording_client) == first_lease_token:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        await session_task
        return recording_client

    flow_path = FIRST_FORMAT_DIRECTORY / "flow.yaml"
    options = "--replicas", 2, "--port", 0, "--data-dir", tmp_path, "--flow", flow_path
    with run_viva_process("serve", *options, "--llm", "none", until=r"Open (http\S+)") as (url, _):
        recording_client = asyncio.run(asyncio.wait_for(run_session_and_kill_replica(url), 180))
    assert recording_client.assert_interview_stored(store) >= 2
    assert not (tmp_path / "viva.sqlite3").exists()
    assert not (tmp_path / "recordings").exists()
