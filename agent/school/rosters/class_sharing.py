"""Changes which teachers share a class."""

from collections.abc import Set

from agent.school.authorization import Principal, can_remove_teachers, list_teachers
from agent.storage.school_tables import StaffRow
from agent.storage.store import Store


def share_class(
    store: Store, staff: StaffRow, class_id: str, selected_ids: Set[str], initial_ids: Set[str]
) -> None:
    """Apply the difference between `initial_ids`, which the form showed, and `selected_ids`.

    A stale form therefore undoes no later change. Empty `initial_ids` stand for the current
    teachers. `staff` always remains a teacher of the class.
    """
    teacher_ids = {teacher.id for teacher in list_teachers(store)}
    initial_ids = initial_ids or store.classes.get_teacher_ids(class_id)
    added_ids = teacher_ids & {*(selected_ids - initial_ids), staff.id}
    removed_ids: set[str] = set()
    if can_remove_teachers(store, Principal(staff), class_id):
        removed_ids = {*(initial_ids - selected_ids)} - {staff.id}
    store.classes.update_teachers(class_id, added_ids, removed_ids)
