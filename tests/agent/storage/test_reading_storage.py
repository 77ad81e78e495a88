"""The audio of readings under retention, export, erasure and restore, and older readings."""

import io
import json
from datetime import timedelta
from zipfile import ZipFile

from alembic import command
from alembic.config import Config
from sqlalchemy import text

from agent.storage import backup, database
from agent.storage.store import Store
from tests.support.factories.reading_factories import add_record
from tests.support.synthetic_audio import generate_silence


def list_safety_copy_recordings(store):
    (path,) = store.directory.glob("before-restore-*.zip")
    with ZipFile(path) as archive:
        return [name for name in archive.namelist() if name.endswith(".flac")]


def test_retention_deletes_audio_and_retains_record(classroom, learner_client, clock, tmp_path):
    store = classroom.store
    old_record = add_record(store, classroom.learner)
    clock.advance(hours=10)
    new_record = add_record(store, classroom.learner)
    backup.write_backup(store, tmp_path / "backup.zip")
    backup.restore_store(store, tmp_path / "backup.zip")
    store.eraser.delete_recordings(timedelta(hours=5))
    expected_names = [f"recordings/{new_record.id}/0.flac"]
    assert store.files.list_names("recordings") == expected_names
    assert list_safety_copy_recordings(store) == expected_names
    page = learner_client.get(f"/records/{old_record.id}").text
    assert "no longer kept" in page and "60%" in page


def test_export_has_records_and_audio(classroom):
    record = add_record(classroom.store, classroom.learner)
    response = classroom.teacher_client.get(f"/school/learners/{classroom.learner.id}/export.zip")
    with ZipFile(io.BytesIO(response.content)) as archive:
        assert archive.read(f"readings/{record.id}/0.flac").startswith(b"fLaC")
        data = json.loads(archive.read("learner.json"))
    assert data["running_records"][0]["id"] == data["readings"][0]["record_id"] == record.id
    assert data["readings"][0]["words"][1]["said"] == "smell"


def test_audio_written_during_erasure_is_deleted(classroom):
    store = classroom.store
    record = add_record(store, classroom.learner)
    store.eraser.erase_learner(classroom.learner.id)
    store.save_recording(record.id, 1, generate_silence(1))
    assert store.files.list_names("recordings") == []


def test_revision_0009_readings_are_grouped_by_text_and_day(tmp_path):
    rows = [
        ("own", "2027-01-04", "Frogs jump.", [(True, True), (False, False)]),
        ("own", "2027-01-04", "Frogs jump.", [(True, False), (True, False)]),
        ("gone", "2027-01-04", "Hello.", [(True, False)]),
        ("own", "2027-01-04", "Toads sit.", [(True, False), (True, False)]),
        ("own", "2027-01-05", "Toads sit.", [(True, False), (True, False)]),
    ]
    engine = database.connect_database(tmp_path / database.DATABASE_FILE_NAME)
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "agent.storage:migrations")
        command.upgrade(config, "0009")
        connection.execute(
            text("INSERT INTO learners (id, code, name, student_id) VALUES ('li', 'code', '', '')")
        )
        connection.execute(text("INSERT INTO texts VALUES ('own', 'li', NULL, 'Pond', 'Text.')"))
        for text_id, day, sentence, flags in rows:
            words = [
                {"text": word, "is_right": is_right, "latency_s": None, "was_helped": was_helped}
                for word, (is_right, was_helped) in zip(sentence.split(), flags, strict=True)
            ]
            connection.exec_driver_sql(
                "INSERT INTO readings VALUES (NULL, 'li', ?, ?, ?, ?, 1)",
                (text_id, day, sentence, json.dumps(words)),
            )
    engine.dispose()
    records = Store(tmp_path).readings.list_for_learner("li")
    assert sorted((record.title, record.day.day, len(record.attempts)) for record in records) == [
        ("", 4, 1), ("Pond", 4, 3), ("Pond", 5, 1),
    ]  # fmt: skip
    record = max(records, key=lambda record: len(record.attempts))
    assert record.sentences == [["Frogs", "jump."], ["Toads", "sit."]]
    assert [word.mark for word in record.first_attempts[0].words] == ["told", "error"]
    assert (record.metrics.accuracy, record.is_complete) == (0.5, False)
