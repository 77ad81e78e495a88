"""A class's teachers and its printed codes."""

import re

from tests.support.factories.school_factories import (
    SchoolFactory,
)


def test_only_owner_removes_colleague_and_stale_form_reverts_nothing(classroom):
    owner = classroom.teacher
    first_colleague = classroom.create_staff("first")
    second_colleague = classroom.create_staff("second")

    def update_teachers(staff, initial_teachers, selected_teachers):
        data = {
            "initial_teacher": [row.id for row in initial_teachers],
            "teacher": [row.id for row in selected_teachers],
        }
        classroom.create_client(staff).post(
            f"/school/classes/{classroom.class_id}/teachers", data=data
        )
        return classroom.store.classes.get_teacher_ids(classroom.class_id) - {owner.id}

    assert update_teachers(owner, [owner], [first_colleague]) == {first_colleague.id}
    assert update_teachers(owner, [owner], [second_colleague]) == {
        first_colleague.id,
        second_colleague.id,
    }
    assert update_teachers(first_colleague, [owner, first_colleague, second_colleague], []) == {
        first_colleague.id,
        second_colleague.id,
    }
    assert update_teachers(
        owner, [owner, first_colleague, second_colleague], [first_colleague]
    ) == {first_colleague.id}
    assert update_teachers(
        first_colleague, [owner, first_colleague, second_colleague], [second_colleague]
    ) == {first_colleague.id}
    assert (
        "teacher (owner)"
        in classroom.create_client(first_colleague)
        .get(f"/school/classes/{classroom.class_id}")
        .text
    )


def test_printed_codes_of_namesakes_show_student_ids(client):
    school = SchoolFactory(client.app)
    teacher = school.create_staff("teacher")
    class_id, _ = school.create_class(teacher, "Wei Li", "Wei Li")
    html = school.create_client(teacher).get(f"/school/classes/{class_id}/codes").text
    assert sorted(re.findall(r"ID (00\d)\b", html)) == ["000", "001"]
