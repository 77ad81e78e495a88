"""Finalizes, overrides and releases results. No other module changes a stored result.

`ResultService` scores an interview as a whole, stores the result and generates its feedback. The
functions for overriding and releasing need no model, so they work while the server is loading.
"""

import asyncio
import io
import json
from collections.abc import Container
from functools import cached_property

from agent.clock import get_today
from agent.engine.inference_engine import InferenceEngine
from agent.engine.inference_pool import Priority
from agent.engine.nlu.fact_extraction import FactChanges, FactExtractor, load_fact_extractor
from agent.engine.scoring_pipeline import ScoringScheduler, handle_scoring_error
from agent.feedback.coaching.question_recognition import QuestionRecognizer
from agent.feedback.drills import generate_drills
from agent.feedback.evidence_extraction import Evidence, extract_evidence
from agent.feedback.finding_extraction import extract_findings
from agent.feedback.note_selection import select_notes
from agent.feedback.rewriting.word_changes import create_better_answer_drills
from agent.schemas.feedback_records import Drill, FeedbackPoint, Findings
from agent.schemas.feedback_templates import FeedbackTemplates, load_feedback_templates
from agent.schemas.interview_records import Selection, StoredInterview
from agent.schemas.school_records import Assignment
from agent.school.assignments import AssignmentService
from agent.school.authorization import is_withheld
from agent.school.coaching.coaching_job import MAX_QUEUE_LENGTH, CoachingJob
from agent.school.coaching.report_coaching import ReportCoaching
from agent.school.learners.learner_memory import extract_fact_changes, save_fact_changes
from agent.school.ratings import parse_score
from agent.school.repetition_results import add_repetition_evidence
from agent.school.review_flags import compute_flags, compute_shingles
from agent.school.turn_contexts import build_turn_context, extract_answers
from agent.storage.school_tables import StaffRow
from agent.storage.store import Store
from asr_adapters.errors import UserError
from dialogue_flows.interview.ability_estimation import estimate_calibrated_level
from dialogue_flows.interview.interaction_features import compute_interaction_features
from dialogue_flows.interview.interview_policy import count_unasked_steps
from scorers.dimensions.calibration_model import TARGETS
from scorers.schemas.results import Result


class UnfinishedInterviewError(UserError):
    def __init__(self) -> None:
        super().__init__("This interview has not ended yet.")


class ResultService:
    def __init__(
        self,
        store: Store,
        engine: InferenceEngine,
        scheduler: ScoringScheduler,
        assignments: AssignmentService,
    ) -> None:
        self._store = store
        self._engine = engine
        self._scheduler = scheduler
        self._assignments = assignments
        self._templates = load_feedback_templates(engine.pack)
        self.coaching_job = CoachingJob(store, engine, scheduler.pool)
        self.report_coaching = ReportCoaching(
            store, self.coaching_job.generator, QuestionRecognizer(engine.dialogue.encoder)
        )

    @cached_property
    def _fact_extractor(self) -> FactExtractor | None:
        return load_fact_extractor(self._engine.pack)

    async def load_chat_model(self) -> bool:
        """Coaching has plain wording until this returns `True`."""
        return await self.coaching_job.load_model()

    async def finalize_interview(
        self, interview_id: str, late_turn_number: int | None = None
    ) -> Result:
        """Retry the turns whose scoring failed, then compute and store the overall result.

        The teacher gets a note that the audio of `late_turn_number` arrived after finalization.
        """
        interview = await self._rescore_failed_turns(interview_id)
        if late_turn_number:
            interview = _add_late_audio_note(interview, late_turn_number)
        overall = await self._score_interview(interview)
        await asyncio.to_thread(self.save_result, interview, overall)
        return overall

    def save_result(self, interview: StoredInterview, overall: Result) -> None:
        findings = extract_findings(overall, extract_evidence(interview))
        changes: dict[str, object] = {
            "result": overall,
            "findings": findings,
            "coaching": None,
            "scoring_version": self._assignments.get_scoring_version(interview.assignment_id),
        }
        if interview.is_complete and interview.flow_digest:
            flow = self._assignments.load_flow_snapshot(interview.flow_digest)
            if unasked_count := count_unasked_steps(flow, interview.history):
                message = (
                    f"{unasked_count} of {len(flow.rules.plan)} planned prompts were not asked."
                )
                changes |= {"is_complete": False, "faults": [*interview.faults, message]}
        finished = interview.model_copy(update=changes)
        flags = compute_flags(finished)
        shingles = compute_shingles(finished, self._engine.pack.language)
        drills = _select_drills(finished)
        fact_changes = self._extract_fact_changes(interview)
        with self._store.begin() as store:
            # An assigned test is an attempt even without an answer, since its first prompt was shown.
            if interview.turns or (interview.assignment_id and not interview.is_practice):
                store.review.save_attempt(finished, flags, shingles)
            else:
                store.set_result(interview.id, overall, findings)
            save_fact_changes(store, interview, fact_changes)
            if not is_withheld(store, interview.assignment_id):
                # A recurring error restarts its drill's schedule, but not on rescoring.
                is_first_time = interview.result is None
                store.practice.add_drills(
                    interview.learner_id, drills, get_today(), is_first_time, interview.id
                )

    def _extract_fact_changes(self, interview: StoredInterview) -> FactChanges:
        """Rescoring changes no fact."""
        if interview.result or not self._fact_extractor:
            return FactChanges()
        is_free_talk = self._assignments.load_interview_flow(interview).rules.free_talk
        return extract_fact_changes(self._fact_extractor, interview, is_free_talk)

    def generate_feedback(self, interview_id: str) -> list[FeedbackPoint]:
        """Store and return the plain feedback. That also queues the interview for `coaching_job`."""
        interview = self._store.get_interview(interview_id)
        assert interview.findings, "`finalize_interview` must be called first"
        points = select_feedback(interview, interview.findings, self._templates)
        self._store.set_feedback(interview_id, points)
        return points

    async def rescore_interview(
        self, interview_id: str, late_turn_number: int | None = None
    ) -> bool:
        """Rebuild a finished interview's report. Return whether every turn now has a result."""
        await self.finalize_interview(interview_id, late_turn_number)
        await asyncio.to_thread(self.generate_feedback, interview_id)
        return not (await asyncio.to_thread(self._store.get_interview, interview_id)).failed_turns

    async def retry_failed_scoring(self, interview: StoredInterview) -> None:
        """Rescore `interview` if it has failed turns. Raises `UserError` if one fails again."""
        if interview.feedback is None:
            raise UnfinishedInterviewError
        if interview.failed_turns and not await self.rescore_interview(interview.id):
            raise UserError("Scoring failed again. The server's log has the cause.")

    async def _score_interview(self, interview: StoredInterview) -> Result:
        results = [turn.result for turn in interview.turns if turn.result]
        if not (measured_results := [*interview.measured_results.values()]):
            return Result.from_rejection((results and results[-1].reason) or "no_speech")
        scorer = await asyncio.to_thread(self._assignments.get_scorer, interview.assignment_id)
        overall = await self._scheduler.pool.run(
            Priority.LISTENING,
            "score_interview",
            scorer.score_interview,
            extract_answers(interview.turns),
            measured_results,
            compute_interaction_features(interview.history),
        )
        if overall.level and not overall.calibration:
            level = estimate_calibrated_level(interview.history) or overall.level
            overall = overall.model_copy(update={"level": level})
        return add_repetition_evidence(overall, interview.history)

    async def _rescore_failed_turns(self, interview_id: str) -> StoredInterview:
        store = self._store
        interview = await asyncio.to_thread(store.get_interview, interview_id)
        for turn in interview.failed_turns:
            flac = await asyncio.to_thread(store.load_recording, interview_id, turn.number)
            try:
                scorer = await asyncio.to_thread(
                    self._assignments.get_scorer, interview.assignment_id
                )
                context = build_turn_context(
                    turn.ask, interview.turns[: turn.number - 1], turn.reply
                )
                result = await self._scheduler.score_file(scorer, io.BytesIO(flac or b""), context)
            except Exception as error:
                result = handle_scoring_error(error)
            scored_turn = turn.model_copy(update={"result": result})
            await asyncio.to_thread(store.update_turn, interview_id, scored_turn)
            interview = await asyncio.to_thread(store.get_interview, interview_id)
        return interview


def select_feedback(
    interview: StoredInterview, findings: Findings, templates: FeedbackTemplates
) -> list[FeedbackPoint]:
    """The text cites answer numbers, while a point's `moment` addresses its turn's recording."""
    assert interview.result, f"interview {interview.id} has no result"
    answer_numbers = interview.answer_numbers
    turn_numbers = {answer: turn for turn, answer in answer_numbers.items()}
    results = {
        answer_numbers[turn]: result for turn, result in extract_evidence(interview).turns.items()
    }
    evidence = Evidence(results, interview.language)
    points = []
    for note in select_notes(interview.result, evidence, findings, templates, interview.outcomes):
        moment = note.moment and note.moment.model_copy(
            update={"turn": turn_numbers[note.moment.turn]}
        )
        points.append(FeedbackPoint(**{**dict(note), "moment": moment}))
    return points


def override_result(
    store: Store,
    staff: StaffRow,
    interview: StoredInterview,
    target: str,
    text: str,
    reason: str,
    base_change_id: int,
) -> None:
    """Set `target` to the entered `text`. It is "level", a dimension, "comment" or "reviewed".

    Raises `ChangeConflictError` if `target` was changed after `base_change_id`, and `UserError`
    if `text` or `reason` is invalid.
    """
    if not interview.result:
        raise UnfinishedInterviewError
    is_score = target in TARGETS
    if is_score and not reason.strip():
        raise UserError("Give the reason for changing a score.")
    value = parse_score(target, text) if is_score else text.strip()
    store.review.apply_change(
        interview, staff.username, target, value, reason.strip(), base_change_id
    )


def select_attempt(
    store: Store,
    staff: StaffRow,
    interview: StoredInterview,
    selection: Selection,
    reason: str,
    base_change_id: int,
) -> None:
    """Override whether `interview` counts for its assignment. Raises as `override_result` does."""
    if not interview.result:
        raise UnfinishedInterviewError
    if not interview.assignment_id:
        raise UserError("Only an attempt at an assignment can be chosen or voided.")
    if not reason.strip():
        raise UserError("Give the reason for choosing or voiding an attempt.")
    store.review.set_selection(
        interview.id, staff.username, selection, reason.strip(), base_change_id
    )


def release_results(store: Store, assignment: Assignment) -> None:
    """Make the results of `assignment` visible to its learners, and create their drills."""

    def load_drills(source: Store, known_ids: Container[str]) -> dict[str, tuple[str, list[Drill]]]:
        interview_ids = source.list_interview_ids(assignment_id=assignment.id)
        interviews = (source.get_interview(key) for key in interview_ids if key not in known_ids)
        return {
            interview.id: (interview.learner_id, _select_drills(interview))
            for interview in interviews
            if interview.result
        }

    # Loading is slow, so the write lock covers only the interviews that change meanwhile.
    uncoached_ids = {*store.list_uncoached_interview_ids(MAX_QUEUE_LENGTH)}
    drills_by_interview = load_drills(store, ())
    with store.begin() as transaction:
        transaction.assignments.release(assignment)
        coached_ids = uncoached_ids - {*transaction.list_uncoached_interview_ids(MAX_QUEUE_LENGTH)}
        drills_by_interview |= load_drills(transaction, drills_by_interview.keys() - coached_ids)
        for interview_id in transaction.list_interview_ids(assignment_id=assignment.id):
            if interview_id in drills_by_interview:
                learner_id, drills = drills_by_interview[interview_id]
                is_first_time = not assignment.is_released
                transaction.practice.add_drills(
                    learner_id, drills, get_today(), is_first_time, interview_id
                )
        transaction.assignments.save_snapshot(_get_completion_marker(assignment))


def backfill_drills(store: Store) -> None:
    """Complete each release that has no marker: version 0.2 created no drills on release."""
    for assignment in store.assignments.list_released():
        marker = _get_completion_marker(assignment)
        if assignment.terms.holds_results and not store.assignments.has_snapshot(marker):
            release_results(store, assignment)


def _add_late_audio_note(interview: StoredInterview, turn_number: int) -> StoredInterview:
    answer_number = interview.answer_numbers.get(turn_number)
    note = (
        f"Sound for answer {answer_number} arrived after the interview had closed, and is scored."
    )
    if not answer_number or note in interview.faults:
        return interview
    return interview.model_copy(update={"faults": [*interview.faults, note]})


def _select_drills(interview: StoredInterview) -> list[Drill]:
    if interview.selection == "void":
        return []
    better_answers = interview.coaching.better_answers if interview.coaching else []
    return [
        *generate_drills(extract_evidence(interview)),
        *create_better_answer_drills(better_answers),
    ]


def _get_completion_marker(assignment: Assignment) -> str:
    """The marker is stored as a snapshot, so that startup does not reload every released interview."""
    return json.dumps({"drills_created_for": assignment.id})
