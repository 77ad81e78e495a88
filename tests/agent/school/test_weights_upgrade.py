"""An open assignment whose attempts have different scoring versions."""

import io
from zipfile import ZipFile

from agent.school.gradebook import MIXED_MODELS_NOTE


def test_tables_and_exports_report_mixed_versions(classroom, monkeypatch):
    assignment = classroom.add_assignment(attempts=2)
    first_learner, second_learner = classroom.learners
    old_id = classroom.create_attempt(first_learner, assignment, 2.0)
    classroom.create_attempt(second_learner, assignment, 2.2)
    old_version = classroom.store.get_interview(old_id).scoring_version
    get = classroom.teacher_client.get
    base_url = f"/school/assignments/{assignment.id}"
    assert "different scoring models" not in get(base_url).text
    assert MIXED_MODELS_NOTE not in get(f"{base_url}/results.csv").text

    monkeypatch.setattr("scorers.scorer.get_weights_version", lambda: "upgraded")
    new_id = classroom.create_attempt(second_learner, assignment, 3.0)
    grade = classroom.get_grade(assignment)
    assert (grade.level, grade.scoring_version) == (2.0, old_version)
    for url in (
        base_url,
        f"/school/classes/{classroom.class_id}",
        f"/school/learners/{second_learner.id}",
        f"/school/attempts/{new_id}",
    ):
        page = get(url).text
        assert all(text in page for text in ("different scoring models", old_version, "upgraded"))
    archive = ZipFile(io.BytesIO(get(f"{base_url}/archive.zip").content))
    for export in (
        get(f"{base_url}/results.csv").text,
        (archive.read("README.txt") + archive.read("features.csv")).decode(),
    ):
        assert all(text in export for text in (MIXED_MODELS_NOTE, old_version, "upgraded"))
