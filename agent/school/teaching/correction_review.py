"""Strikes out and restores corrections, and updates the data that derives from them."""

from collections.abc import Iterable
from dataclasses import dataclass

from agent.clock import get_today
from agent.feedback.drills import create_correction_drill, generate_drills
from agent.feedback.evidence_extraction import extract_evidence
from agent.feedback.finding_extraction import extract_findings
from agent.feedback.grammar import explain_correction
from agent.schemas.correction_records import PICTURE_KIND, TurnCorrection, list_corrections
from agent.schemas.feedback_records import Findings
from agent.schemas.feedback_templates import FeedbackTemplates
from agent.schemas.interview_records import StoredInterview
from agent.school.authorization import is_withheld
from agent.school.results import UnfinishedInterviewError, select_feedback
from agent.storage.school_tables import StaffRow
from agent.storage.store import Store
from asr_adapters.errors import UserError

_PICTURE_REASON = "The sentence was compared with what the picture shows."


@dataclass(frozen=True)
class ReviewedCorrection:
    entry: TurnCorrection
    reason: str
    is_struck: bool


def list_reviewed_corrections(interview: StoredInterview) -> list[ReviewedCorrection]:
    """Return every correction of `interview`, struck or not, in the order of speech."""
    level = result.level if (result := interview.effective_result) else None
    entries = [*_list_active_corrections(interview), *interview.struck_corrections]
    return [
        ReviewedCorrection(
            entry,
            _PICTURE_REASON
            if entry.correction.kind == PICTURE_KIND
            else explain_correction(entry.correction, level).reason,
            entry in interview.struck_corrections,
        )
        for entry in sorted(entries, key=lambda entry: (entry.turn, entry.correction.start or 0))
    ]


def set_correction_struck(
    store: Store,
    staff: StaffRow,
    interview_id: str,
    key: str,
    is_struck: bool,
    templates: FeedbackTemplates,
) -> TurnCorrection:
    """Strike out or restore the correction with `key`, and return it. It is idempotent.

    Raises `UserError` if the interview is unfinished or has no correction with `key`.
    """
    with store.begin() as transaction:
        transaction.review.acquire_lock(interview_id)
        previous = transaction.get_interview(interview_id)
        if previous.feedback is None:
            raise UnfinishedInterviewError
        entries = [*_list_active_corrections(previous), *previous.struck_corrections]
        entry = next((entry for entry in entries if entry.key == key), None)
        if entry is None:
            raise UserError("This attempt was scored again. Reload its page, and try again.")
        if is_struck != (entry in previous.struck_corrections):
            transaction.review.set_correction_struck(interview_id, staff.username, entry, is_struck)
            interview = transaction.get_interview(interview_id)
            findings = _update_findings(interview)
            transaction.review.set_findings(interview_id, findings)
            transaction.set_feedback(interview_id, select_feedback(interview, findings, templates))
            _update_drills(transaction, previous, interview, entry.turn)
        return entry


def _list_active_corrections(interview: StoredInterview) -> list[TurnCorrection]:
    return [
        TurnCorrection(turn=number, correction=correction)
        for number, result in interview.measured_results.items()
        for correction in list_corrections(result)
    ]


def _update_findings(interview: StoredInterview) -> Findings:
    """Only `grammar` derives from corrections. The rest may be from an earlier release's rules."""
    assert interview.result and interview.findings
    findings = extract_findings(interview.result, extract_evidence(interview))
    return interview.findings.model_copy(update={"grammar": findings.grammar})


def _update_drills(
    store: Store, previous: StoredInterview, interview: StoredInterview, turn_number: int
) -> None:
    """Delete the drills that only `previous` needed, and add those that `interview` now has."""
    learner_id = interview.learner_id
    stale_texts = _collect_drill_texts([previous])
    rewrites = [
        answer.better
        for answer in (previous.coaching.better_answers if previous.coaching else [])
        if answer.turn == turn_number
    ]
    stale_drills = [
        drill
        for drill in store.practice.list_drills(learner_id)
        if drill.kind == "sentence"
        and (drill.text in stale_texts or any(drill.text in rewrite for rewrite in rewrites))
    ]
    interviews = store.list_interviews(store.list_interview_ids(learner_id=learner_id))
    drilled_interviews = [
        candidate
        for candidate in interviews
        if candidate.result
        and candidate.selection != "void"
        and not is_withheld(store, candidate.assignment_id)
    ]
    required_texts = _collect_drill_texts([interview, *drilled_interviews])
    store.practice.delete_drills(
        [drill.id for drill in stale_drills if drill.text not in required_texts]
    )
    if any(candidate.id == interview.id for candidate in drilled_interviews):
        drills = [*generate_drills(extract_evidence(interview))]
        store.practice.add_drills(learner_id, drills, get_today(), False, interview.id)


def _collect_drill_texts(interviews: Iterable[StoredInterview]) -> set[str]:
    """Return the texts of the automatic drills, and of those that a report offers."""
    texts: set[str] = set()
    for interview in interviews:
        texts.update(drill.text for drill in generate_drills(extract_evidence(interview)))
        for entry in _list_active_corrections(interview):
            correction = entry.correction
            is_picture = correction.kind == PICTURE_KIND
            texts.add(correction.better if is_picture else create_correction_drill(correction).text)
    return texts
