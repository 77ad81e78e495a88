"""Speaks the examiner's reply to one turn: a cached acknowledgement at once, then the planned move."""

from collections.abc import Sequence
from functools import partial

from agent.clock import get_monotonic_s
from agent.dialogue.follow_up_prefetcher import FollowUpPrefetcher
from agent.dialogue.move_planner import MovePlanner
from agent.engine.inference_pool import Priority
from agent.engine.scoring_pipeline import ScoringScheduler
from agent.engine.threads import run_in_daemon_thread
from agent.session.incremental_scoring import PartialScore
from agent.session.turn_output import TurnOutput
from dialogue_flows.interview.interview_policy import get_acknowledgement, set_speech_rate
from dialogue_flows.interview.turn_history import (
    AskAction,
    FinishAction,
    LearnerResponse,
    Turn,
    Utterance,
)
from dialogue_flows.interview.utterances import select_line

# The longest silence that a generated follow-up may cause. It leaves time to send the bank's instead.
_MAX_SILENCE_S = 0.7
_DEFINITION_TIMEOUT_S = 6


class ReplyComposer:
    def __init__(
        self, planner: MovePlanner, scheduler: ScoringScheduler, output: TurnOutput
    ) -> None:
        self._planner = planner
        self.interpreter = planner.interpreter
        self._scheduler = scheduler
        self._output = output
        self._prefetcher = FollowUpPrefetcher(planner.models, scheduler.pool, self._prepare_speech)
        self._can_generate = False
        self._speech_end_s = 0.0

    @property
    def is_generating(self) -> bool:
        return self._can_generate and self._prefetcher.is_pending

    def prefetch_follow_up(self, score: PartialScore) -> None:
        context = self._planner.create_generation_context(
            score.response, score.transcript, score.uncertain_words
        )
        self._can_generate = bool(context) and not self._scheduler.is_loaded
        if context and self._can_generate:
            self._prefetcher.submit_context(context)

    async def acknowledge(self, response: LearnerResponse) -> None:
        await self._send_utterances(
            get_acknowledgement(self._planner.flow, self._get_turns(response))
        )

    async def plan_move(self, response: LearnerResponse, transcript: str) -> LearnerResponse:
        return await self._scheduler.pool.run(
            Priority.WAITING_LEARNER, "plan", self._planner.plan_move, response, transcript
        )

    async def add_generated_follow_up(self, response: LearnerResponse) -> LearnerResponse:
        """Return `response` unchanged if no follow-up is generated before a silence would begin."""
        if not self._can_generate or response.kind not in {"answer", "too_short"}:
            return response
        text = await self._wait_for_follow_up()
        if not text and self.is_generating and not self._scheduler.is_loaded:
            await self._send_filler("thinking", response)
            text = await self._wait_for_follow_up()
        changes = {"follow_up": text, "is_generated": True}
        return response.model_copy(update=changes) if text else response

    async def add_generated_definition(self, response: LearnerResponse) -> LearnerResponse:
        if self._scheduler.is_loaded or not self.interpreter.needs_definition(response):
            return response
        await self._send_filler("looking_up", response)
        define = self.interpreter.add_generated_definition
        return await run_in_daemon_thread(partial(define, response, _DEFINITION_TIMEOUT_S))

    async def present_action(
        self, action: AskAction | FinishAction, response: LearnerResponse
    ) -> None:
        """Present `action` without its acknowledgement, which was spoken or replaced by a tip."""
        turns = self._get_turns(response)
        count = len(get_acknowledgement(self._planner.flow, turns))
        field = "lead_in" if isinstance(action, AskAction) else "lines"
        self._prefetcher.close()
        await self._output.present_action(
            action.model_copy(update={field: getattr(action, field)[count:]}), turns
        )

    def close(self) -> None:
        self._prefetcher.close()

    def _get_turns(self, response: LearnerResponse) -> list[Turn]:
        return [*self._planner.turns, Turn(ask=self._planner.ask, reply=response)]

    async def _send_filler(self, key: str, response: LearnerResponse) -> None:
        turns = self._get_turns(response)
        filler = select_line(self._planner.flow, key, turns, "thinking")
        await self._send_utterances(set_speech_rate(filler, turns))

    async def _send_utterances(self, utterances: Sequence[Utterance]) -> None:
        for utterance in utterances:
            previous_s = self._output.spoken_s
            await self._output.send_utterance(utterance)
            start_s = max(self._speech_end_s, get_monotonic_s())
            self._speech_end_s = start_s + self._output.spoken_s - previous_s

    async def _wait_for_follow_up(self) -> str:
        timeout_s = self._speech_end_s + _MAX_SILENCE_S - get_monotonic_s()
        return await self._prefetcher.wait_for_follow_up(
            0 if self._scheduler.is_loaded else timeout_s
        )

    async def _prepare_speech(self, text: str) -> None:
        utterances = set_speech_rate([Utterance(text=text, personal=True)], self._planner.turns)
        await self._output.prepare_utterance(utterances[0], Priority.FEEDBACK)
