"""Decides whether a learner may start or resume an interview, and creates it."""

import secrets
from dataclasses import dataclass

from agent.engine.inference_engine import InferenceEngine
from agent.protocol.messages import Start
from agent.schemas.errors import SESSION_TAKEN_OVER_MESSAGE
from agent.schemas.interview_records import InterviewSession
from agent.schemas.school_records import Assignment, Learner
from agent.school.assignments import AssignmentService
from agent.school.authorization import Principal, can_start_flow, is_assigned_to
from agent.school.learners.learner_memory import select_opening_question
from agent.school.learners.learner_progress import LearnerProgress
from agent.storage.store import Store
from asr_adapters.errors import MachineError, UserError
from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.interview.interview_policy import can_run_without
from dialogue_flows.interview.item_selection import EXPOSURE_WINDOW_SIZE, find_overexposed_prompts
from dialogue_flows.interview.turn_history import Setup

_NO_ATTEMPT_MESSAGE = "You have no attempt left. Your teacher can give you another."


@dataclass(frozen=True)
class Admission:
    flow: Flow
    assignment: Assignment | None = None


def _normalize_code(code: str) -> bytes:
    return "".join(code.casefold().split()).encode()


class AdmissionService:
    """A rejection is a `UserError`, whose message is shown to the learner."""

    def __init__(
        self,
        store: Store,
        engine: InferenceEngine,
        flows: dict[str, Flow],
        assignments: AssignmentService,
    ) -> None:
        self._store = store
        self._engine = engine
        self._flows = flows
        self._assignments = assignments

    def list_available_flows(self, learner: Learner | None) -> dict[str, Flow]:
        """Return the flows that `learner` may start without an assignment, by name."""
        principal = Principal(learner=learner)
        return {name: flow for name, flow in self._flows.items() if can_start_flow(principal, flow)}

    def find_resumable_interview(self, learner: Learner, start: Start) -> str | None:
        """Return the interview that `start` identifies by `resume`, `assignment` or `client_id`.

        The learner alone identifies none, since on a shared computer the cookie may be stale.
        """
        if start.resume and self._store.get_owner_id(start.resume) != learner.id:
            raise UserError("There is no such interview to go on with.")
        for session in self._store.sessions.find(learner_id=learner.id):
            if self._is_requested_session(session, learner, start):
                if start.is_reconnecting and session.client_id != start.client_id:
                    raise UserError(SESSION_TAKEN_OVER_MESSAGE)
                return session.interview_id
        return start.resume

    def admit_learner(self, learner: Learner, start: Start) -> Admission:
        if start.assignment:
            return self._admit_to_assignment(learner, start)
        flows = self.list_available_flows(learner)
        if (flow := flows.get(start.flow or next(iter(flows), ""))) is None:
            raise UserError(f"There is no such flow. This server has: {', '.join(flows)}.")
        if start.topic and not (flow.rules.by_topic and start.topic in flow.topics):
            topics = ", ".join(flow.topics) if flow.rules.by_topic else "none"
            raise UserError(f"There is no such topic. This flow has: {topics}.")
        return Admission(flow)

    def revalidate_admission(self, learner: Learner, admission: Admission) -> None:
        """Call after queueing. It rejects if a teacher closed the assignment, not if `closes_at` elapsed."""
        if admitted := admission.assignment:
            repository = self._store.assignments
            current = repository.get(admitted.id) or admitted
            terms = repository.apply_late_attempts(current, learner.id).terms
            if terms.window != "open" and terms.closes_at != admitted.terms.closes_at:
                raise UserError(f"This assignment is {terms.window}.")
            if repository.count_remaining_attempts(admitted, learner.id) < 1:
                raise UserError(_NO_ATTEMPT_MESSAGE)

    def has_models_for(self, flow: Flow, start: Start) -> bool:
        """Whether the interview can begin now. Raises `MachineError` if it never can."""
        unavailable_ids = self._engine.find_unavailable_prompts(flow)
        # All candidates of an assignment must draw from the same prompts.
        if start.assignment:
            has_models = not unavailable_ids
        else:
            has_models = can_run_without(flow, start.topic or None, unavailable_ids)
        if not has_models and (error := self._engine.seq2seq_status.error):
            raise MachineError(str(error))
        return has_models

    def create_interview(self, flow: Flow, learner_id: str, start: Start) -> str:
        """Return the new interview's ID."""
        store = self._store
        recent_prompt_ids = []
        # A test starts from the same prior for everybody.
        known_level = None
        if flow.is_practice:
            known_level = LearnerProgress.load(store, learner_id).level
        else:
            recent_prompt_ids = store.list_recent_prompt_ids(flow.name, EXPOSURE_WINDOW_SIZE)
        unavailable_ids = self._engine.find_unavailable_prompts(flow)
        if not self._engine.scorer.backend.has_recognizer:
            # A repetition is scored by its words.
            unavailable_ids |= {prompt.id for prompt in flow.sentences}
        setup = Setup(
            seed=secrets.randbits(31),
            topic=start.topic or None,
            seen=store.get_seen_prompt_ids(learner_id),
            overused=find_overexposed_prompts(recent_prompt_ids),
            unavailable=unavailable_ids,
            known_level=known_level.value if known_level else None,
            has_level_model=self._engine.pack.language.is_fitted,
            opening_question=select_opening_question(store, learner_id)
            if flow.rules.free_talk
            else "",
            voice=self._engine.select_voice(flow),
        )
        assignment_id = start.assignment or None
        if assignment_id:
            allowance = store.assignments.get_allowance(assignment_id, learner_id)
            flow = flow.with_extra_time(allowance.extra_time_percent)
        return store.create_interview(
            learner_id,
            flow,
            setup,
            assignment_id,
            self._assignments.get_scoring_version(assignment_id),
            self._assignments.save_flow_snapshot(flow),
            start.client_id,
        )

    def _is_requested_session(
        self, session: InterviewSession, learner: Learner, start: Start
    ) -> bool:
        if start.resume:
            return session.interview_id == start.resume
        if start.assignment or session.assignment_id:
            return session.assignment_id == start.assignment
        # A client that was disconnected before `started` does not know the interview's ID.
        is_same_client = start.client_id and session.client_id == start.client_id
        if not (is_same_client and session.state == "open"):
            return False
        interview = self._store.get_interview(session.interview_id)
        flow_name = start.flow or next(iter(self.list_available_flows(learner)), "")
        return (interview.flow, interview.setup.topic) == (flow_name, start.topic or None)

    def _admit_to_assignment(self, learner: Learner, start: Start) -> Admission:
        repository = self._store.assignments
        assignment = repository.get(start.assignment)
        if not assignment or not is_assigned_to(assignment, learner):
            raise UserError("There is no such assignment in your class.")
        assignment = repository.apply_late_attempts(assignment, learner.id)
        terms = assignment.terms
        if terms.window != "open":
            raise UserError(f"This assignment is {terms.window}.")
        if repository.count_remaining_attempts(assignment, learner.id) < 1:
            raise UserError(_NO_ATTEMPT_MESSAGE)
        if terms.start_code:
            self._verify_start_code(learner, start.start_code, terms.start_code)
        flow = self._assignments.load_flow_snapshot(assignment.flow_digest)
        if flow.language != self._engine.pack.language.code:
            raise UserError(
                "This was set in another language than the server's. Tell your teacher."
            )
        return Admission(flow, assignment)

    def _verify_start_code(self, learner: Learner, actual_code: str, expected_code: str) -> None:
        self._store.rate_limiter.record_attempt("start code", learner.id)
        if not secrets.compare_digest(_normalize_code(actual_code), _normalize_code(expected_code)):
            raise UserError("That is not the start code. Ask your teacher for it.")
        self._store.rate_limiter.reset_attempts("start code", learner.id)
