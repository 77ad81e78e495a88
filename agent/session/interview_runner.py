"""Runs one interview on one connection, by executing the actions of the flow's policy.

It holds no state that the store lacks. So starting and resuming are the same operation: both begin
from the stored turns, the open question, and the stored chunks of its answer.
"""

import asyncio
import math
from contextlib import closing
from typing import get_args

from agent import metrics
from agent.clock import get_monotonic_s, get_utc_now
from agent.dialogue.move_planner import PLANNED_FIELDS, MovePlanner, list_exchanges
from agent.engine.dialogue_models import DialogueModels
from agent.engine.inference_pool import Priority
from agent.engine.scoring_pipeline import ScoringScheduler
from agent.feedback.tips import select_tip
from agent.protocol import messages
from agent.protocol.messages import Next, Start, Stop
from agent.protocol.transport import Transport
from agent.schemas.feedback_templates import load_feedback_templates
from agent.schemas.interview_records import StoredInterview, StoredTurn, TurnDecision
from agent.school.assignments import AssignmentService
from agent.school.turn_contexts import build_turn_context
from agent.session.audio.audio_stream import ANSWER_TIMEOUT_S, AudioStream
from agent.session.audio.pcm_decoder import EMPTY_AUDIO
from agent.session.incremental_scoring import IncrementalScorer
from agent.session.late_audio import Checkpoint, save_checkpoint
from agent.session.reply_composer import ReplyComposer
from agent.session.turn_input import TurnInput
from agent.session.turn_output import TurnOutput
from agent.storage.repositories.session_repository import SessionLease
from agent.storage.store import Store
from asr_adapters.arrays import Floats
from dialogue_flows.interview import next_action
from dialogue_flows.interview.interview_policy import set_speech_rate
from dialogue_flows.interview.task_policy import should_offer_review
from dialogue_flows.interview.turn_history import (
    AskAction,
    FinishAction,
    InputErrorKind,
    LearnerResponse,
    Turn,
    Utterance,
)
from dialogue_flows.interview.utterances import select_line
from scorers.schemas.results import Result

# A longer disconnection is reported to the teacher, since a learner could use it to prepare.
_MIN_REPORTED_BREAK_S = 20
_AUDIO_FILTER_NOTE = (
    "The browser did not confirm that noise suppression and gain control were off. "
    "They can change the scores."
)

# `None` if the interview was stopped.
type NextAction = AskAction | FinishAction | None


class InterviewRunner:
    def __init__(
        self,
        store: Store,
        scheduler: ScoringScheduler,
        assignments: AssignmentService,
        models: DialogueModels,
        transport: Transport,
        output: TurnOutput,
        interview: StoredInterview,
        lease: SessionLease,
        start: Start,
    ) -> None:
        session = lease.session_at_acquire
        self._store = store
        self._scheduler = scheduler
        self._assignments = assignments
        self._models = models
        self._transport = transport
        self._output = output
        self._lease = lease
        self._scorer = assignments.get_scorer(interview.assignment_id)
        self._flow = output.flow
        self._setup = interview.setup
        self._stored_turns = [*interview.turns]
        self._history = interview.history
        self._faults = [*interview.faults]
        if start.may_filter_audio and _AUDIO_FILTER_NOTE not in self._faults:
            self._faults.append(_AUDIO_FILTER_NOTE)
        self._input_error = session.trouble
        self._is_microphone_verified = start.microphone_checked
        self._stored_chunks = lease.list_chunks()
        self._decision = session.decided
        # A client can be ahead of the store only after a backup was restored.
        is_client_ahead = start.heard > session.turn + bool(self._stored_chunks)
        self._last_opened_turn = 0 if is_client_ahead else start.heard

    async def run(self) -> None:
        """Raises `ClientDisconnectedError` if a resumable client disconnects before the end."""
        action = await self._resume_interview()
        while isinstance(action, AskAction):
            action = await self._run_turn(action)
        is_stopped = action is None or action.why == "stopped"
        # Free talk has no other end.
        is_early = is_stopped and not (self._flow.rules.free_talk and self._count_answers())
        if is_early:
            cause = "It was ended early" if self._transport.is_open else "The connection was lost"
            count = self._count_answers()
            self._faults.append(f"{cause} after {count} answer{'' if count == 1 else 's'}.")
        is_complete = not (is_early or (action and action.why == "not_heard"))
        await asyncio.to_thread(self._lease.end_session, is_complete, self._faults)

    def _count_answers(self, before_turn: float = math.inf) -> int:
        """Requests and silences are turns too, but the report numbers only answers."""
        return sum(turn.is_answer for turn in self._stored_turns if turn.number < before_turn)

    async def _resume_interview(self) -> NextAction:
        session = self._lease.session_at_acquire
        break_s = (get_utc_now() - session.seen_at).total_seconds()
        if self._transport.is_open and break_s >= _MIN_REPORTED_BREAK_S:
            answer_number = self._count_answers(before_turn=session.turn) + 1
            self._faults.append(f"There was a break of {break_s:.0f} s at answer {answer_number}.")
        if session.turn == len(self._stored_turns):
            # The connection broke during the review of a stored turn.
            await self._advance_turn(None, session.turn, None)
            turn = self._history.pop()
            result = self._stored_turns[-1].result or Result.from_rejection("server_fault")
            await self._send_tip(turn, result)
            with closing(self._create_composer(turn.ask)) as composer:
                return await self._run_review(turn, composer)
        action = session.ask or next_action(self._flow, self._setup, self._history)
        should_play = self._last_opened_turn < session.turn and not self._stored_chunks
        is_live = self._transport.is_open and not self._transport.is_stop_requested
        if should_play and is_live and session.ask and self._is_spoken_once(session.ask):
            action = await self._void_sentence(session.ask)
        else:
            await self._advance_turn(None, session.turn, action)
        await self._output.present_action(action, self._history, should_play)
        return action

    def _is_spoken_once(self, ask: AskAction) -> bool:
        return ask.is_repetition and not self._flow.is_practice

    async def _void_sentence(self, ask: AskAction) -> AskAction | FinishAction:
        """Store `ask` as interrupted, because the client may have played it before the break."""
        number = len(self._history) + 1
        elapsed_s = self._history[-1].reply.elapsed_s if self._history else 0
        response = LearnerResponse(kind="interrupted", elapsed_s=elapsed_s)
        result = Result.from_rejection("interrupted")
        turn = StoredTurn(number=number, ask=ask, reply=response, acted_on=response, result=result)
        self._history.append(Turn(ask=ask, reply=response))
        action = next_action(self._flow, self._setup, self._history)
        await asyncio.to_thread(self._save_recording, number, EMPTY_AUDIO)
        await self._commit_turn(turn, number + 1, action)
        return action

    async def _advance_turn(
        self, finished_turn: StoredTurn | None, turn_number: int, action: NextAction
    ) -> None:
        ask = action if isinstance(action, AskAction) else None
        await asyncio.to_thread(
            self._lease.advance_turn,
            finished_turn,
            turn_number,
            ask,
            self._faults,
            self._input_error,
        )
        if self._transport.is_resumable:
            await self._transport.send(messages.Ack(turn=turn_number))

    async def _run_turn(self, ask: AskAction) -> NextAction:
        number = len(self._history) + 1
        transport = self._transport
        chunks = self._stored_chunks
        self._stored_chunks = []
        is_new_question = transport.is_open and self._last_opened_turn < number and not chunks
        if transport.is_stop_requested and is_new_question:
            # A stopped session accepts buffered audio, but no answer to a new question.
            return None

        async def repeat_question() -> None:
            lead_in = (Utterance(text=self._flow.lines["carry_on"]),)
            repeated_ask = ask.model_copy(update={"lead_in": lead_in})
            await self._output.present_action(repeated_ask, self._history)

        on_break = None if self._is_spoken_once(ask) else repeat_question
        stream = AudioStream(
            transport, self._lease, number, chunks, on_break, self._last_opened_turn
        )
        asked_at_s = get_monotonic_s()
        if not await stream.wait_for_turn_start():
            await self._save_checkpoint(number, ask, stream, sample_count=0)
            return None
        spoken_s = self._output.spoken_s
        preparation_s = min(ask.prepare_s, max(0, get_monotonic_s() - asked_at_s - spoken_s))
        previous_elapsed_s = self._history[-1].reply.elapsed_s if self._history else 0
        start_offset_s = previous_elapsed_s + spoken_s + preparation_s
        # A teacher may have granted extra time since the last turn.
        interview_id = self._lease.interview_id
        if flow := await asyncio.to_thread(self._assignments.load_current_flow, interview_id):
            self._flow = self._output.flow = flow
        with closing(self._create_composer(ask)) as composer:
            return await self._run_open_turn(ask, stream, composer, start_offset_s)

    async def _run_open_turn(
        self, ask: AskAction, stream: AudioStream, composer: ReplyComposer, start_offset_s: float
    ) -> NextAction:
        number = len(self._history) + 1
        with closing(await self._create_turn_input(ask, stream, composer)) as turn_input:
            acted_on, outcome = await self._run_endpointing_loop(
                turn_input, composer, ask, start_offset_s
            )
            response = await turn_input.get_response(
                start_offset_s, self._is_microphone_verified, Priority.LISTENING
            )
            plan = {name: getattr(acted_on, name) for name in PLANNED_FIELDS}
            response = response.model_copy(update=plan)
            is_found_late = response.sentiment == "danger" != acted_on.sentiment
            if is_found_late and not isinstance(outcome, AskAction):
                # There is no next move in which to answer it.
                for utterance in select_line(self._flow, "care", self._history, "concern"):
                    await self._output.send_utterance(utterance)
            if isinstance(outcome, Result):
                result = outcome
            else:
                result = await turn_input.get_result(response, Priority.LISTENING)
        if turn_input.end_reason == "stop" and result.reason in {"no_speech", "interrupted"}:
            # The interview was stopped before this answer began, so it is not a turn.
            await self._save_checkpoint(number, ask, stream, sample_count=0)
            return None
        turn = StoredTurn(number=number, ask=ask, reply=response, acted_on=acted_on, result=result)
        self._update_input_status(turn, response, result, turn_input)
        samples = turn_input.endpointer.samples
        await asyncio.to_thread(self._save_recording, number, samples)
        await self._save_checkpoint(number, ask, stream, len(samples))
        if isinstance(outcome, Result):
            await self._commit_turn(turn, number, None)
            return await self._run_review(Turn(ask=ask, reply=response), composer)
        await self._commit_turn(turn, number + 1, outcome)
        self._history.append(Turn(ask=ask, reply=response))
        return outcome

    def _create_composer(self, ask: AskAction) -> ReplyComposer:
        turns = [*self._history]
        exchanges = list_exchanges(self._stored_turns[: len(turns)])
        planner = MovePlanner(self._models, self._flow, self._setup, ask, turns, exchanges)
        return ReplyComposer(planner, self._scheduler, self._output)

    async def _create_turn_input(
        self, ask: AskAction, stream: AudioStream, composer: ReplyComposer
    ) -> TurnInput:
        if (reactor := self._models.reactor) and ask.prompt.role:
            await self._scheduler.pool.run(
                Priority.LISTENING, "plan", reactor.prepare_prompt, ask.prompt
            )
        question_audio = await asyncio.to_thread(self._output.get_last_audio)
        context = build_turn_context(ask, self._stored_turns)
        scoring = self._scheduler.start_turn(self._scorer, context)
        incremental_scorer = IncrementalScorer(
            scoring, composer.interpreter, composer.prefetch_follow_up
        )
        return TurnInput(incremental_scorer, stream, self._flow.limits, ask, question_audio)

    def _update_input_status(
        self, turn: StoredTurn, response: LearnerResponse, result: Result, turn_input: TurnInput
    ) -> None:
        has_error = response.kind == "silence" or response.kind in get_args(InputErrorKind)
        self._input_error = (result.message or "") if has_error else ""
        self._is_microphone_verified |= response.kind == "answer"
        if turn_input.end_reason == "stall":
            relation = "during" if turn.is_answer else "before"
            answer_number = self._count_answers() + 1
            self._faults.append(f"The sound stopped coming {relation} answer {answer_number}.")

    async def _commit_turn(self, turn: StoredTurn, next_number: int, action: NextAction) -> None:
        await self._advance_turn(turn, next_number, action)
        self._stored_turns.append(turn)
        self._decision = None
        if self._flow.is_practice:
            await self._transport.send(messages.TurnScored.from_turn(turn, is_live=True))

    async def _save_checkpoint(
        self, number: int, ask: AskAction, stream: AudioStream, sample_count: int
    ) -> None:
        """Only if the resume window has expired, when the client may still have unsent audio."""
        is_expired = not (self._transport.is_open or self._transport.is_resumable)
        if is_expired and self._lease.session_at_acquire.client_id:
            checkpoint = Checkpoint(
                ask=ask,
                max_answer_s=self._flow.limits.max_answer_s,
                frame_counts=stream.frame_counts,
                sample_count=sample_count,
            )
            await asyncio.to_thread(
                save_checkpoint, self._store, self._lease.interview_id, number, checkpoint
            )

    def _save_recording(self, number: int, samples: Floats) -> None:
        self._lease.verify_lease()
        self._store.save_recording(self._lease.interview_id, number, samples)

    async def _run_endpointing_loop(
        self, turn_input: TurnInput, composer: ReplyComposer, ask: AskAction, start_offset_s: float
    ) -> tuple[LearnerResponse, NextAction | Result]:
        """Respond each time that the turn ends, until it is not reopened."""
        transport = self._transport
        number = len(self._history) + 1
        while True:
            end_reason = await turn_input.receive_until_end()
            ended_at_s = get_monotonic_s()
            may_reopen = turn_input.may_reopen
            if turn_input.audio_stream.is_replaying:
                # Later stored chunks may show that the learner barged in.
                transport.start_buffering()
            await transport.send(messages.TurnEnded(turn=number, may_reopen=may_reopen))
            self._output.clear_history()
            position_s = turn_input.endpointer.duration_s
            stored = (
                self._decision if self._decision and self._decision.at_s == position_s else None
            )
            response = (
                stored.reply if stored else await self._get_response(turn_input, start_offset_s)
            )
            if not stored:
                response = await composer.add_generated_definition(response)
            history = [*self._history, Turn(ask=ask, reply=response)]
            outcome: NextAction | Result = None
            has_move = end_reason != "stop" and not should_offer_review(self._flow, history)
            if has_move and self._last_opened_turn <= number:
                await composer.acknowledge(response)
            elif not has_move and end_reason != "stop":
                outcome = await turn_input.get_result(response, Priority.WAITING_LEARNER)
                await self._send_tip(history[-1], outcome)
            metrics.REPLY_GAP_SECONDS.labels(end_reason).observe(get_monotonic_s() - ended_at_s)
            if has_move and not stored:
                response = await composer.plan_move(response, turn_input.transcript)
            # The wait for a generated follow-up must not delay a barge-in.
            is_deferred = has_move and may_reopen and composer.is_generating
            if has_move and not is_deferred:
                response, outcome = await self._send_move(composer, ask, response, position_s)
            is_reopened = False
            if may_reopen:
                examiner_audio = await asyncio.to_thread(self._output.get_first_audio)
                is_reopened = await turn_input.detect_barge_in(examiner_audio)
                message_class = messages.Reopened if is_reopened else messages.TurnEnded
                await transport.send(message_class(turn=number))
            transport.end_buffering(should_flush=not is_reopened)
            if not is_reopened:
                if is_deferred:
                    return await self._send_move(composer, ask, response, position_s)
                return response, outcome

    async def _get_response(self, turn_input: TurnInput, start_offset_s: float) -> LearnerResponse:
        return await turn_input.get_response(
            start_offset_s,
            self._is_microphone_verified,
            Priority.WAITING_LEARNER,
            can_use_prefix=not self._flow.is_practice,
        )

    async def _send_move(
        self, composer: ReplyComposer, ask: AskAction, response: LearnerResponse, position_s: float
    ) -> tuple[LearnerResponse, AskAction | FinishAction]:
        """Present the next action. Its response is stored first, so that a replay acts on the same."""
        if not self._decision or self._decision.at_s < position_s:
            if self._transport.is_open:
                response = await composer.add_generated_follow_up(response)
            decision = TurnDecision(at_s=position_s, reply=response)
            await asyncio.to_thread(self._lease.save_decision, decision)
        history = [*self._history, Turn(ask=ask, reply=response)]
        action = next_action(self._flow, self._setup, history)
        if self._last_opened_turn <= len(history):
            await composer.present_action(action, response)
        else:
            await self._output.present_action(action, history, should_play=False)
        return response, action

    async def _send_tip(self, turn: Turn, result: Result) -> None:
        tip = select_tip(turn.ask, turn.reply, result, load_feedback_templates(self._models.pack))
        (utterance,) = set_speech_rate([Utterance(text=tip, personal=True)], self._history)
        await self._output.send_utterance(utterance)

    async def _run_review(self, turn: Turn, composer: ReplyComposer) -> NextAction:
        stored_turn = self._stored_turns[-1]
        await self._transport.send(messages.ReviewRequest(turn=stored_turn.number))
        transcript = stored_turn.result.transcript if stored_turn.result else ""
        response = await composer.plan_move(turn.reply, transcript)
        # Audio and `Done` that were in flight when the turn ended are dropped.
        while not (
            isinstance(message := await self._transport.receive(ANSWER_TIMEOUT_S), Next)
            and message.turn == stored_turn.number
        ):
            if isinstance(message, Stop | None):
                return None
        if message.retry:
            response = turn.reply.model_copy(update={"wants_retry": True})
        else:
            response = await composer.add_generated_follow_up(response)
        self._history.append(Turn(ask=turn.ask, reply=response))
        action = next_action(self._flow, self._setup, self._history)
        reviewed_turn = stored_turn.model_copy(update={"reply": response, "acted_on": response})
        await self._advance_turn(reviewed_turn, stored_turn.number + 1, action)
        self._stored_turns[-1] = reviewed_turn
        await composer.present_action(action, response)
        return action
