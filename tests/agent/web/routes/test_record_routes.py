"""Running records, teachers' marks, assigned texts and the class's spreadsheet."""

import csv
import io
import re
from datetime import UTC

import pytest
from openpyxl import load_workbook

from agent.school.learners.learner_progress import LearnerProgress
from agent.school.learners.reading_miscues import merge_restarts
from tests.support.factories.reading_factories import (
    SENTENCE,
    add_record,
    create_attempt,
    create_record_header,
)
from tests.support.html_forms import get_page
from tests.support.synthetic_audio import generate_silence
from tests.support.tutor_client import connect_tutor


@pytest.fixture
def record(classroom):
    return add_record(classroom.store, classroom.learner)


def parse_figures(response):
    return re.findall(r'class="figure">([^<]+)', response.text)


def parse_marks(response):
    marks = re.findall(r'data-mark="(\w+)".*?token-text">([^<]+)', response.text, re.DOTALL)
    return [(text, mark) for mark, text in marks if mark != "correct"]


def post_mark(classroom, record, word, mark, **fields):
    data = {"sentence_index": 0, "word": word, "mark": mark}
    data["base_change_count"] = classroom.store.readings.get(record.id).change_count
    return classroom.teacher_client.post(f"/school/records/{record.id}/marks", data=data | fields)


def download_rows(classroom):
    response = classroom.teacher_client.get(f"/school/classes/{classroom.class_id}/readings.csv")
    return [*csv.DictReader(io.StringIO(response.content.decode("utf-8-sig")))]


def test_record_shows_each_mark_in_order_with_its_figures(learner_client, record):
    page = learner_client.get(f"/records/{record.id}")
    assert parse_marks(page) == [
        ("small", "substitution"), ("green", "omission"), ("fog", "self_correction"),
        ("jumped", "told"), ("a-cr", "sounding_out"), ("my", "repeat"), ("old", "unsure"),
        ("today", "insertion"),
    ]  # fmt: skip
    assert parse_figures(page) == ["60%", "70", "1:5"]
    assert "smell" in page.text and "Not read" in page.text and "Change a mark" not in page.text
    assert f"/records/{record.id}" in learner_client.get("/progress").text
    for path in ("1.wav", "-1.wav", "0/words/10.wav", "0/words/-1.wav"):
        assert learner_client.get(f"/records/{record.id}/sentences/{path}").status_code == 404


@pytest.mark.parametrize(
    ("word", "mark", "expected_figures"),
    [
        ("text-1", "correct", ["70%", "80", "1:4"]),
        ("text-1", "self_correction", ["70%", "80", "1:2.5"]),
        ("text-3", "substitution", ["50%", "60", "–"]),
        ("text-4", "correct", ["70%", "80", "1:4"]),
        ("text-0", "insertion", ["50%", "70", "1:6"]),
        ("extra-3", "correct", ["70%", "70", "1:4"]),
        ("extra-0", "insertion", ["50%", "70", "–"]),
    ],
)
def test_every_figure_follows_teachers_mark(
    classroom, learner_client, record, word, mark, expected_figures
):
    assert post_mark(classroom, record, word, mark).status_code == 303
    page = learner_client.get(f"/records/{record.id}")
    assert parse_figures(page) == expected_figures and "Your teacher marked" in page.text
    progress = LearnerProgress.load(classroom.store, classroom.learner.id)
    ((_, accuracy, _),) = progress.list_reading_days("accuracy")
    assert f"{accuracy:.0%}" == expected_figures[0]
    assert classroom.store.readings.get(record.id).attempts[0].words == record.attempts[0].words


def test_invalid_or_stale_mark_changes_nothing(classroom, record):
    responses = [
        post_mark(classroom, record, "text-10", "correct"),
        post_mark(classroom, record, "extra-0", "omission"),
        post_mark(classroom, record, "text-0", "told", base_change_count=1),
        post_mark(classroom, record, "text-0", "told", sentence_index=1),
        post_mark(classroom, record, "text-0", "unsure"),
    ]
    assert [response.status_code for response in responses] == [400, 400, 400, 404, 422]
    assert classroom.store.readings.get(record.id).change_count == 0


def test_server_accepts_every_mark_that_a_form_offers(classroom, record):
    page = classroom.teacher_client.get(f"/school/records/{record.id}").text
    forms = re.findall(r'<select name="word">(.*?)</select>(.*?)</select>', page, re.DOTALL)
    choices = {
        (f"{word_kind}-0", mark)
        for word_options, mark_options in forms
        for word_kind in re.findall(r'value="(\w+)-', word_options)
        for mark in re.findall(r'value="(\w+)"', mark_options)
    }
    assert len(choices) == 8 + 5
    for word, mark in sorted(choices):
        assert post_mark(classroom, record, word, mark).status_code == 303, (word, mark)


def test_rejected_change_shows_its_cause_on_current_record(classroom, record):
    form = get_page(classroom.teacher_client, f"/school/records/{record.id}").find_form("mark")
    post_mark(classroom, record, "text-1", "correct")
    page = form.submit(word="text-2")
    assert page.status == 400 and parse_figures(page.response)[0] == "70%"
    assert any("not saved. The marks of this sentence have" in alert for alert in page.alerts)
    assert page.find_form("mark").submit(word="text-2").status == 303
    response = post_mark(classroom, record, "extra-0", "told")
    assert "Only a word of the text" in response.text and parse_figures(response)[0] == "80%"


@pytest.mark.parametrize(
    ("reading", "expected_repeats"),
    [
        ("The cat sat the+0 cat+1 sat+2 down", ["the cat sat"]),
        ("The+0 cat+1 the+0 cat+1 the cat sat", ["The cat", "the cat"]),
        ("The+0 the+0 the cat", ["The", "the"]),
        ("The+0 the cat+1 cat", ["The", "cat"]),
        ("Pay+0 four+1 fifty+1 Pay $4.50", ["Pay four fifty"]),
    ],
)
def test_only_words_of_one_restart_are_merged(reading, expected_repeats):
    assert [word.text for word in merge_restarts(create_attempt(reading))] == expected_repeats


def test_restart_is_one_repeat_and_miscues_have_no_punctuation(classroom, learner_client):
    attempt = create_attempt("The+0 cat+1 sat,+2 The cat sat on Tom's “mat.”")
    header = create_record_header(classroom.learner, [attempt.sentence.split()])
    record = classroom.store.readings.add_attempt(header, 0, attempt)
    classroom.store.save_recording(record.id, 0, generate_silence(1))
    page = learner_client.get(f"/records/{record.id}")
    assert parse_marks(page) == [("The cat sat", "repeat")]
    assert 'data-mark="repeat" data-start="0" data-end="3.0"' in page.text
    for word in ("text-4", "text-5"):
        post_mark(classroom, record, word, "omission")
    (row,) = download_rows(classroom)
    assert row["repeats"] == "1"
    assert row["miscues"] == "Tom's: left out; mat: left out; The cat sat: repeated"


def test_record_has_language_of_its_text_and_trend_up_to_it(classroom, learner_client, record):
    later_record = add_record(classroom.store, classroom.learner, language="fi")
    page = learner_client.get(f"/records/{later_record.id}").text
    assert 'class="tokens" lang="fi"' in page and 'id="trend"' in page
    assert 'id="trend"' not in learner_client.get(f"/records/{record.id}").text


def test_readings_of_one_day_differ_by_time(classroom, learner_client, clock, record):
    clock.advance(minutes=5)
    later_record = add_record(classroom.store, classroom.learner)
    add_record(classroom.store, classroom.learner, has_whole_text=False)
    times = [
        reading.started_at.replace(tzinfo=UTC).astimezone() for reading in (record, later_record)
    ]
    for response in (
        learner_client.get(f"/records/{later_record.id}"),
        learner_client.get("/progress"),
        classroom.teacher_client.get(f"/school/classes/{classroom.class_id}/readings"),
    ):
        assert all(f"<time>{time:%Y-%m-%d %H:%M}</time>" in response.text for time in times)
    expected_cells = [*(f"{time:%H:%M:%S}" for time in times), ""]
    assert [row["time"] for row in download_rows(classroom)] == expected_cells


def test_assigned_text_is_shown_until_all_its_sentences_are_read(classroom, learner_client):
    class_path = f"/school/classes/{classroom.class_id}"
    teacher_client = classroom.teacher_client
    text_id = classroom.store.practice.add_text(
        "Frog", f"{SENTENCE} It rained.", class_id=classroom.class_id
    )
    for _ in range(2):
        teacher_client.post(f"{class_path}/readings/assign", data={"text_id": text_id})
    add_record(classroom.store, classroom.learner, text_id=text_id)
    assert "Assigned by your teacher" in learner_client.get("/read").text
    assert "asks you to read" in learner_client.get("/").text
    page = teacher_client.get(f"{class_path}/readings").text
    assert "0 of 2 have read" in page and ">Started<" in page and "Not started" in page

    with connect_tutor(learner_client, f"text={text_id}") as tutor:
        tutor.read_sentence(1, "It rained.")
    assert "asks you to read" not in learner_client.get("/").text
    assert "1 of 2 have read" in teacher_client.get(f"{class_path}/readings").text
    teacher_client.post(f"{class_path}/readings/unassign", data={"text_id": text_id})
    assert "Assigned by your teacher" not in learner_client.get("/read").text


def test_learners_own_text_cannot_be_assigned_or_edited_by_teacher(classroom):
    text_id = classroom.store.practice.add_text("T", "Text.", learner_id=classroom.learner.id)
    for path in ("readings/assign", f"texts/{text_id}/delete"):
        url = f"/school/classes/{classroom.class_id}/{path}"
        assert classroom.teacher_client.post(url, data={"text_id": text_id}).status_code == 404


@pytest.mark.parametrize("is_class_text", [False, True])
def test_record_survives_edit_and_deletion_of_its_text(classroom, learner_client, is_class_text):
    store = classroom.store
    owner = (
        {"class_id": classroom.class_id} if is_class_text else {"learner_id": classroom.learner.id}
    )
    text_id = store.practice.add_text("Frog", SENTENCE, **owner)
    record = add_record(store, classroom.learner, text_id=text_id)
    page = learner_client.get(f"/records/{record.id}").text
    client = classroom.teacher_client if is_class_text else learner_client
    edit_path = f"/read/{text_id}/edit"
    if is_class_text:
        assert learner_client.get(edit_path).status_code == 404
        edit_path = f"/school/classes/{classroom.class_id}/texts/{text_id}"
    assert client.post(edit_path, data={"text": "..."}).status_code == 400
    client.post(edit_path, data={"title": "Toad", "text": "A toad sat."})
    assert "A toad sat." in client.get(edit_path).text
    client.post(f"{edit_path.removesuffix('/edit')}/delete")
    responses = [learner_client.get(f"/read/{text_id}"), client.get(edit_path)]
    if is_class_text:
        assign_path = f"/school/classes/{classroom.class_id}/readings/assign"
        responses.append(client.post(assign_path, data={"text_id": text_id}))
    for response in responses:
        assert response.status_code == 404 and "may have been deleted" in response.text
    with connect_tutor(learner_client, f"text={text_id}") as tutor:
        assert "may have been deleted" in tutor.socket.receive_json()["message"]
    assert learner_client.get(f"/records/{record.id}").text == page


def test_spreadsheet_has_teachers_marks_and_no_formula(classroom):
    record = add_record(classroom.store, classroom.learner, title="=1+1")
    post_mark(classroom, record, "text-2", "substitution", said="grin")
    url = f"/school/classes/{classroom.class_id}/readings"
    (row,) = download_rows(classroom)
    expected_cells = {
        "text": "'=1+1", "accuracy_percent": "60.0", "self_correction_rate": "5.0",
        "substitutions": "2", "omissions": "0", "teacher_changes": "1",
    }  # fmt: skip
    assert expected_cells.items() <= row.items()
    assert "green: read differently (grin)" in row["miscues"]
    sheet = load_workbook(io.BytesIO(classroom.teacher_client.get(f"{url}.xlsx").content)).active
    assert (sheet["C2"].value, sheet["C2"].data_type) == ("=1+1", "s")
