"""The review queue, overrides and blind rating."""

import io
import json
import re
from zipfile import ZipFile

import pytest

from agent.cli.ratings_reader import read_ratings
from agent.school import gradebook
from tests.support.factories.school_factories import (
    CUT_SCORES,
)
from tests.support.fakes import encode_fake_speech
from tests.support.html_forms import get_page
from tests.support.synthetic_audio import (
    ANSWER,
    SENTENCE,
    STRONG_ANSWERS,
    WEAK_ANSWERS,
)


@pytest.mark.parametrize("classroom", ["ABCDEF"], indirect=True)
def test_override_updates_queue_report_and_appeal_file(learner_client, classroom):
    assignment = classroom.add_assignment(cuts=CUT_SCORES)
    learners = {learner.name: learner for learner in classroom.learners}
    borderline_id = classroom.create_attempt(
        learners["A"], assignment, 2.9, text=WEAK_ANSWERS[0].replace(" ...", "")
    )
    classroom.create_attempt(learners["B"], assignment, 4.4, text=STRONG_ANSWERS[0])
    classroom.create_attempt(learners["C"], assignment, 2.0, text=ANSWER)
    classroom.create_attempt(learners["D"], assignment, 2.0, text=f"Hello. {ANSWER}")
    classroom.create_attempt(learners["E"], assignment, None)
    classroom.create_attempt(learners["F"], assignment, 1.5, text=SENTENCE)

    def get_queue():
        return [
            (entry.learner.name, *entry.flags)
            for entry in gradebook.build_review_queue(
                gradebook.list_entries(classroom.store, assignment)
            )
        ]

    assert get_queue() == [
        ("E", "unscorable"),
        ("C", "similar"),
        ("D", "similar"),
        ("A", "borderline"),
        ("B", "ceiling"),
    ]
    change_url = f"/school/attempts/{borderline_id}/change"
    assert (
        "reason"
        in classroom.teacher_client.post(change_url, data={"target": "level", "new": "B1"}).text
    )
    classroom.teacher_client.post(
        change_url, data={"target": "level", "new": "b1+", "reason": "Nervous at first"}
    )
    classroom.teacher_client.post(change_url, data={"target": "comment", "new": "Well done"})
    assert ("A", "borderline") not in get_queue()
    assert gradebook.list_entries(classroom.store, assignment)[0].grade.placement == "Upper"
    report = learner_client.get(f"/reports/{borderline_id}").text
    assert "B1+" in report and "Well done" in report and "Nervous" not in report

    appeal = ZipFile(
        io.BytesIO(
            classroom.teacher_client.get(f"/school/attempts/{borderline_id}/appeal.zip").content
        )
    )
    record = json.loads(appeal.read("attempt.json"))
    assert [record[name]["level"]["value"] for name in ("machine_result", "final_result")] == [
        2.9,
        3.75,
    ]
    assert (record["changes"][0]["old"], record["changes"][0]["by"]) == ("2.9", "teacher")
    assert record["turns"][0]["ask"]["why"] and "1.flac" in appeal.namelist()


@pytest.mark.parametrize(
    ("form_index", "newer_input", "stale_input"),
    [
        (
            0,
            {"target": "fluency", "new": "70", "reason": "a"},
            {"target": "fluency", "new": "50", "reason": "b"},
        ),
        (1, {"new": "Newer"}, {"new": "Older"}),
        (2, {"selection": "void", "reason": "a"}, {"selection": "chosen", "reason": "b"}),
    ],
)
def test_stale_attempt_form_conflicts_and_keeps_input(
    classroom, form_index, newer_input, stale_input
):
    interview_id = classroom.create_attempt(classroom.learner, classroom.add_assignment())

    def find_form(page):
        return [form for form in page.forms if "base_change_id" in form.fields][form_index]

    form = find_form(get_page(classroom.teacher_client, f"/school/attempts/{interview_id}"))
    form.submit(**newer_input)
    page = form.submit(**stale_input)
    assert (page.status, len(classroom.store.review.list_changes(interview_id))) == (409, 1)
    assert {name: find_form(page).fields[name][0] for name in stale_input} == stale_input
    assert find_form(page).submit().status == 303


@pytest.mark.parametrize("classroom", ["ABCD"], indirect=True)
def test_blind_ratings_yield_agreement_severity_and_calibration_data(classroom, tmp_path):
    assignment = classroom.add_assignment()
    interview_ids = [
        classroom.create_attempt(learner, assignment, samples=encode_fake_speech(SENTENCE))
        for learner in classroom.learners
    ]
    assignment_url = f"/school/assignments/{assignment.id}"
    classroom.teacher_client.post(
        f"/school/attempts/{interview_ids[0]}/change",
        data={"target": "level", "new": "C2", "reason": "r"},
    )
    for name, severity in (("mild", 0), ("harsh", 0.5)):
        rater = classroom.create_staff(name, "rater")
        classroom.teacher_client.post(f"{assignment_url}/raters", data={"rater_id": rater.id})
        rater_client = classroom.create_client(rater)
        assert not re.search(
            r"weather|2\.6|mild", rater_client.get(f"/school/marking/{interview_ids[0]}").text
        )
        for index, interview_id in enumerate(interview_ids):
            rater_client.post(
                f"/school/marking/{interview_id}",
                data={"level": 1.75 + index / 2 - severity, "fluency": 50},
            )
    page = classroom.teacher_client.get(f"{assignment_url}/raters").text
    assert re.search(
        r"Level</th><td>4</td><td>0%</td><td>100%</td>\s*<td>1.00</td>.*harsh \+\d.*mild -\d",
        page,
        re.S,
    )
    ZipFile(
        io.BytesIO(classroom.teacher_client.get(f"{assignment_url}/ratings.zip").content)
    ).extractall(tmp_path / "r")
    ratings = read_ratings(tmp_path / "r" / "ratings.csv", None).ratings["level"]
    assert sorted(by_rater["mild"] for by_rater in ratings.values()) == [1.75, 2.25, 2.75, 3.25]
    assert all(job.path.is_file() for job in ratings)


@pytest.mark.parametrize("classroom", ["ABC"], indirect=True)
def test_similar_flag_names_and_links_other_learner(classroom):
    assignment = classroom.add_assignment()
    first_id, second_id, _ = (
        classroom.create_attempt(learner, assignment, 2.0, text=text)
        for learner, text in zip(
            classroom.learners, (ANSWER, f"Hello. {ANSWER}", SENTENCE), strict=True
        )
    )
    expected_html = f'the same as another learner: <a href="/school/attempts/{second_id}">B</a>'
    assert expected_html in classroom.teacher_client.get(f"/school/attempts/{first_id}").text
    assert (
        expected_html in classroom.teacher_client.get(f"/school/assignments/{assignment.id}").text
    )
