"""A teacher's typed trial of a flow. It stores no interview, fact or safety flag."""

import secrets
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Response

from agent.dialogue.task_cards import build_card
from agent.dialogue.text_interview import MAX_LINE_CHARACTERS, ChatMove, TextInterview
from agent.engine.inference_engine import InferenceEngine
from agent.engine.inference_pool import InferencePool
from agent.feedback.grammar import explain_correction
from agent.school.assignments import parse_authored_flow
from agent.school.authorization import Principal, authorize_flow
from agent.storage.school_tables import StaffRow
from agent.web.dependencies import (
    EngineDependency,
    FlowsDependency,
    SchedulerDependency,
    StoreDependency,
)
from agent.web.responses import render_page
from agent.web.staff_auth import Teacher
from agent.web.trial_state import TrialExchange, TrialState, decode_state, encode_state
from asr_adapters.errors import UserError
from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.interview.turn_history import Setup
from dialogue_flows.yaml_document import FlowError

# A trial ends at either limit. The second is under the form parser's 1 MiB per field.
MAX_TURN_COUNT = 60
_MAX_STATE_CHARACTERS = 800_000

router = APIRouter(prefix="/school/try/{flow_id}")


@dataclass(frozen=True)
class _Trial:
    """`flow_version` changes with each edit of `flow`, which invalidates the states of open pages."""

    staff: StaffRow
    flow: Flow
    flow_version: str
    engine: InferenceEngine
    pool: InferencePool

    def create_interview(self, state: TrialState) -> TextInterview:
        return TextInterview(self.engine.dialogue, self.pool, self.flow, state.setup, state.turns)

    def render_opening(self, topic: str, error: str = "") -> Response:
        topics = self.flow.topics
        if topic and topic not in topics:
            raise UserError(f"This flow has no topic “{topic}”.")
        setup = Setup(
            seed=secrets.randbits(31),
            topic=(topic or topics[0]) if self.flow.rules.by_topic else None,
            unavailable=self.engine.find_unavailable_prompts(self.flow),
        )
        interview = self.create_interview(TrialState(setup=setup))
        move = interview.opening
        return self.render_move(TrialState(setup=setup, utterance=move.utterance), move, error)

    def render_move(self, state: TrialState, move: ChatMove, error: str = "") -> Response:
        return render_page(
            "school/flow_trial.html",
            409 if error else 200,
            staff=self.staff,
            flow=self.flow,
            state=state,
            state_token=encode_state(state, self.staff, self.flow_version),
            move=move,
            card=move.ask and build_card(self.flow, move.ask, state.turns, has_captions=True),
            max_line_characters=MAX_LINE_CHARACTERS,
            error=error,
            explain_correction=explain_correction,
        )


def _get_trial(
    staff: Teacher,
    store: StoreDependency,
    engine: EngineDependency,
    scheduler: SchedulerDependency,
    served_flows: FlowsDependency,
    flow_id: str,
) -> _Trial:
    if flow := served_flows.get(flow_id):
        return _Trial(staff, flow, flow_id, engine, scheduler.pool)
    row = authorize_flow(store, Principal(staff), flow_id)
    try:
        flow = parse_authored_flow(store, row.source, engine.pack)
    except FlowError as error:
        diagnostic = error.diagnostics[0]
        raise UserError(
            f"This flow cannot be tried yet: {diagnostic.message}. {diagnostic.hint}"
        ) from error
    # `/pictures` serves a shipped picture only if a served flow has it, or the store has a copy.
    served_digests = {digest for served in served_flows.values() for digest in served.pictures}
    for digest in flow.pictures.keys() - served_digests:
        path = flow.pictures[digest]
        store.flows.save_picture(path.read_bytes(), path.suffix)
    return _Trial(staff, flow, f"{flow_id} {row.version}", engine, scheduler.pool)


TrialDependency = Annotated[_Trial, Depends(_get_trial)]


@router.get("")
def start_trial(trial: TrialDependency, topic: str = "") -> Response:
    return trial.render_opening(topic)


@router.post("")
async def continue_trial(
    trial: TrialDependency,
    state_token: Annotated[str, Form()],
    line: Annotated[str, Form()] = "",
    should_finish: Annotated[bool, Form()] = False,
) -> Response:
    try:
        state = decode_state(state_token, trial.staff, trial.flow_version)
    except UserError as error:
        return trial.render_opening("", str(error))
    interview = trial.create_interview(state)
    exchanges = state.exchanges
    utterance = state.utterance
    move = None
    if line.strip() or not should_finish:
        move = await interview.respond(" ".join(line.split()))
        exchange = TrialExchange(utterance=utterance, line=line, intent=move.intent or "silence")
        exchanges = (*exchanges, exchange)
        utterance = move.utterance
    is_at_limit = len(exchanges) >= MAX_TURN_COUNT or len(state_token) > _MAX_STATE_CHARACTERS
    if not move or (move.ask and (should_finish or is_at_limit)):
        move = await interview.finish()
    state = TrialState(
        setup=state.setup, turns=tuple(interview.turns), exchanges=exchanges, utterance=utterance
    )
    return trial.render_move(state, move)
