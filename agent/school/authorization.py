"""Every rule of who may see or do what.

The caller authenticates a request as a `Principal`. An `authorize_*` function returns the resource
that it is asked for, or raises `AccessDeniedError`. A forbidden resource raises the same error as a
missing one, so a response never reveals that it exists. The other functions are predicates.
"""

import secrets
from dataclasses import dataclass

from agent.schemas.interview_records import StoredInterview
from agent.schemas.reading_records import RunningRecord
from agent.schemas.school_records import Assignment, Learner, SafetyFlag
from agent.settings import Settings
from agent.storage.repositories.account_repository import StaffRole
from agent.storage.repositories.learner_repository import parse_code
from agent.storage.school_tables import ClassRow, FlowVersionRow, RatingRow, StaffRow
from agent.storage.store import Store
from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.tutor.reading_texts import ReadingText


@dataclass(frozen=True)
class Principal:
    """Who is asking. One browser can hold several credentials, and an anonymous one holds none."""

    staff: StaffRow | None = None
    learner: Learner | None = None
    # Not yet verified, because it is valid for one interview only.
    report_token: str = ""


class AccessDeniedError(Exception):
    """The resource does not exist, or the principal may not access it."""

    def __init__(self) -> None:
        super().__init__("There is no such thing, or it is not yours.")


class ResultWithheldError(Exception):
    """The principal may read the result once its assignment is released."""

    def __init__(self) -> None:
        super().__init__("Your answers are saved. Your teacher will release the results.")


def require_found[T](value: T | None) -> T:
    """Return `value`, or raise `AccessDeniedError` if it is `None`."""
    if value is None:
        raise AccessDeniedError
    return value


def _require(is_allowed: bool) -> None:
    if not is_allowed:
        raise AccessDeniedError


# Staff accounts


def is_teacher(principal: Principal) -> bool:
    """An administrator has every right of a teacher. A rater has none."""
    return principal.staff is not None and principal.staff.role != "rater"


def is_administrator(principal: Principal) -> bool:
    return principal.staff is not None and principal.staff.role == "administrator"


def authorize_teacher(principal: Principal) -> StaffRow:
    _require(is_teacher(principal))
    return require_found(principal.staff)


def authorize_administrator(principal: Principal) -> StaffRow:
    _require(is_administrator(principal))
    return require_found(principal.staff)


def can_invite(principal: Principal, role: StaffRole) -> bool:
    return is_administrator(principal) if role == "administrator" else is_teacher(principal)


def authorize_staff_removal(store: Store, principal: Principal, staff_id: str) -> StaffRow:
    """An administrator may remove any account but their own."""
    _require(authorize_administrator(principal).id != staff_id)
    return require_found({staff.id: staff for staff in store.accounts.list_staff()}.get(staff_id))


def list_teachers(store: Store) -> list[StaffRow]:
    """Return the accounts that a class can be shared with."""
    return [staff for staff in store.accounts.list_staff() if is_teacher(Principal(staff))]


def list_raters(store: Store) -> list[StaffRow]:
    """Return the accounts that can rate blind. A teacher may have seen the machine scores."""
    return [staff for staff in store.accounts.list_staff() if staff.role == "rater"]


# Classes and what belongs to them


def _get_classes(store: Store, principal: Principal) -> dict[str, ClassRow]:
    class_rows = store.classes.list_for_staff(principal.staff) if principal.staff else []
    return {class_row.id: class_row for class_row in class_rows}


def list_class_ids(store: Store, principal: Principal) -> set[str]:
    """Return the classes whose individual attempts `principal` may see in a school-wide report."""
    authorize_teacher(principal)
    return set(_get_classes(store, principal))


def is_teacher_of(store: Store, principal: Principal, learner: Learner) -> bool:
    """A learner without a class has no teacher, so not even an administrator reads their work."""
    return is_teacher(principal) and learner.class_id in _get_classes(store, principal)


def is_assigned_to(assignment: Assignment, learner: Learner) -> bool:
    return assignment.class_id == learner.class_id


def can_remove_teachers(store: Store, principal: Principal, class_id: str) -> bool:
    """Only an administrator and the owner of `class_id` can."""
    staff = principal.staff
    return is_administrator(principal) or (
        staff is not None and staff.id == store.classes.get_owner_id(class_id)
    )


def authorize_class(store: Store, principal: Principal, class_id: str) -> ClassRow:
    _require(is_teacher(principal))
    return require_found(_get_classes(store, principal).get(class_id))


def authorize_assignment(store: Store, principal: Principal, assignment_id: str) -> Assignment:
    assignment = require_found(store.assignments.get(assignment_id))
    authorize_class(store, principal, assignment.class_id)
    return assignment


def authorize_learner(store: Store, principal: Principal, learner_id: str) -> Learner:
    """A learner's teachers may read, export and erase their data, withheld results included."""
    learner = require_found(store.learners.get(learner_id))
    _require(is_teacher_of(store, principal, learner))
    return learner


def authorize_review(store: Store, principal: Principal, interview_id: str) -> StoredInterview:
    """A learner's teachers may review and override their interviews."""
    authorize_learner(store, principal, store.get_owner_id(interview_id) or "")
    return store.get_interview(interview_id)


def list_safety_flags(store: Store, principal: Principal) -> list[SafetyFlag]:
    """Return the unseen safety flags of every class that `principal` teaches."""
    authorize_teacher(principal)
    return store.safety_flags.list_unseen(_get_classes(store, principal).keys())


def authorize_flow(store: Store, principal: Principal, flow_id: str) -> FlowVersionRow:
    """Return the latest version of `flow_id` to its author or an administrator."""
    flows = store.flows.list_latest_versions(authorize_teacher(principal))
    return require_found({flow.flow_id: flow for flow in flows}.get(flow_id))


def authorize_rating(store: Store, principal: Principal, interview_id: str) -> RatingRow:
    """A rater may access only the interviews that were assigned to them."""
    tasks = store.review.list_rater_tasks(require_found(principal.staff).id)
    return require_found({task.interview_id: task for task in tasks}.get(interview_id))


# Results


def is_withheld(store: Store, assignment_id: str | None) -> bool:
    """Whether results of `assignment_id`, and all that derives from them, are hidden from learners."""
    assignment = store.assignments.get(assignment_id)
    return assignment is not None and not assignment.is_released


def authorize_report(store: Store, principal: Principal, interview_id: str) -> StoredInterview:
    """The owner, their teachers and the holder of a report token may read a report.

    Raises `ResultWithheldError` for all but the teachers until the result is released.
    """
    owner = require_found(store.learners.get(store.get_owner_id(interview_id) or ""))
    if is_teacher_of(store, principal, owner):
        return store.get_interview(interview_id)
    _require(
        principal.learner == owner
        or store.credentials.find_report_id(principal.report_token) == interview_id
        # In a report URL that Viva 0.2 printed, the token is the owner's code.
        or secrets.compare_digest(owner.code, parse_code(principal.report_token) or "")
    )
    interview = store.get_interview(interview_id)
    if is_withheld(store, interview.assignment_id):
        raise ResultWithheldError
    return interview


def find_unclaimed_interview(store: Store, principal: Principal) -> StoredInterview | None:
    """Return the interview that the holder of `principal.report_token` may claim or erase.

    It must be finished, and belong to another learner who has neither a name nor a class. The
    token grants nothing else of that learner's.
    """
    token = principal.report_token
    interview_id = token and store.credentials.find_report_id(parse_code(token) or token)
    if not interview_id:
        return None
    owner = store.learners.get(store.get_owner_id(interview_id) or "")
    if not owner or owner.name or owner.class_id or owner == principal.learner:
        return None
    interview = store.get_interview(interview_id)
    return None if interview.feedback is None else interview


def authorize_unclaimed_interview(
    store: Store, principal: Principal, interview_id: str
) -> StoredInterview:
    interview = require_found(find_unclaimed_interview(store, principal))
    _require(interview.id == interview_id)
    return interview


# Learners


def can_practice(settings: Settings, principal: Principal) -> bool:
    """Without open practice, only a learner with a code can."""
    return principal.learner is not None or settings.is_open


def can_manage_profile(principal: Principal) -> bool:
    """A learner in a class is named, exported and erased only by their teachers.

    An export includes withheld results, so this rule also keeps those from the learner.
    """
    return not (principal.learner and principal.learner.class_id)


def can_claim_interview(principal: Principal) -> bool:
    """Only a named profile can be reopened, and only one without a class is its learner's to erase."""
    return bool(principal.learner and principal.learner.name) and can_manage_profile(principal)


def authorize_profile(principal: Principal) -> Learner:
    _require(can_manage_profile(principal))
    return require_found(principal.learner)


def can_start_flow(principal: Principal, flow: Flow) -> bool:
    """A learner in a class sees test prompts only in assignments."""
    return flow.is_practice or not (principal.learner and principal.learner.class_id)


def find_readable_text(store: Store, principal: Principal, text_id: str) -> ReadingText | None:
    """Return a stored text of the learner, of their class, or of a class that the staff teach."""
    learner = principal.learner
    class_ids = [learner.class_id] if learner and learner.class_id else []
    class_ids += _get_classes(store, principal)
    return store.practice.find_text(text_id, learner.id if learner else None, class_ids)


def authorize_text_edit(store: Store, owner: Learner | ClassRow, text_id: str) -> ReadingText:
    """A text is edited or deleted only through its `owner`, which the caller has authorized."""
    if isinstance(owner, ClassRow):
        return require_found(store.practice.find_text(text_id, None, [owner.id]))
    return require_found(store.practice.find_text(text_id, owner.id, []))


# Running records


def authorize_record(store: Store, principal: Principal, record_id: str) -> RunningRecord:
    """The reader and their teachers may read a record and play its recordings."""
    record = require_found(store.readings.get(record_id))
    if not (principal.learner and principal.learner.id == record.learner_id):
        authorize_learner(store, principal, record.learner_id)
    return record


def authorize_record_review(store: Store, principal: Principal, record_id: str) -> RunningRecord:
    """Only the reader's teachers may change a record's marks."""
    return authorize_record(store, Principal(principal.staff), record_id)
