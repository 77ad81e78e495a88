"""A typed interview, with the spoken one's policy, models and scorer. It stores nothing."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from agent.dialogue.move_planner import MovePlanner, list_exchanges
from agent.dialogue.turn_interpreter import create_unscored_result
from agent.engine.dialogue_models import DialogueModels
from agent.engine.inference_pool import InferencePool, Priority
from agent.engine.llm.shared_model import SharedChatModel
from agent.engine.threads import run_in_daemon_thread
from agent.feedback.evidence_extraction import Evidence, extract_turn_evidence
from agent.feedback.finding_extraction import extract_findings
from agent.feedback.generator import CoachingGenerator
from agent.feedback.note_selection import select_notes
from agent.schemas.coaching_records import Coaching
from agent.schemas.feedback_records import FeedbackPoint
from agent.schemas.feedback_templates import load_feedback_templates
from agent.schemas.interview_records import StoredTurn
from agent.school.repetition_results import add_repetition_evidence
from agent.school.turn_contexts import build_turn_context, extract_answers
from asr_adapters.errors import UserError
from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.contracts import FrozenModel
from dialogue_flows.interview import next_action
from dialogue_flows.interview.interaction_features import compute_interaction_features
from dialogue_flows.interview.turn_history import (
    AskAction,
    FinishAction,
    LearnerResponse,
    Setup,
    Turn,
    list_outcomes,
)
from scorers.schemas.results import Result
from scorers.scorer import AnswerEstimate, TurnContext
from scorers.speech.rejection import MIN_WORD_COUNT
from scorers.text.error_correction import split_words

MAX_LINE_CHARACTERS = 5000
# A typed interview's clock advances as if its words were spoken, so that time limits apply alike.
_WORDS_PER_S = 2
_DEFINITION_TIMEOUT_S = 20


class TypedTurn(Turn):
    result: Result


class ChatMove(FrozenModel):
    """All that the examiner says in one move. `intent` is what she took the last line for."""

    utterance: str
    intent: str | None
    # `None` once the interview has finished. Then it has a `result` and `feedback`.
    ask: AskAction | None = None
    result: Result | None = None
    feedback: tuple[FeedbackPoint, ...] = ()


class TextInterview:
    def __init__(
        self,
        models: DialogueModels,
        pool: InferencePool,
        flow: Flow,
        setup: Setup,
        turns: Sequence[TypedTurn] = (),
    ) -> None:
        """`turns` continues an earlier instance with the same `flow` and `setup`."""
        self.turns = [*turns]
        self._models = models
        self._pool = pool
        self._flow = flow
        reading_ids = {prompt.id for prompt in flow.prompts if prompt.kind == "read_aloud"}
        self._setup = setup.model_copy(
            update={
                "unavailable": setup.unavailable | reading_ids,
                "has_level_model": models.pack.language.is_fitted,
            }
        )

    @property
    def opening(self) -> ChatMove:
        action = next_action(self._flow, self._setup, [])
        ask = action if isinstance(action, AskAction) else None
        return ChatMove(utterance=_join_utterances(action), intent=None, ask=ask)

    async def respond(self, line: str) -> ChatMove:
        """An empty `line` is silence. Raises `UserError` if it is too long, or comes after the end."""
        if len(line) > MAX_LINE_CHARACTERS:
            raise UserError(f"A line may have at most {MAX_LINE_CHARACTERS:,} characters.")
        if not isinstance(ask := next_action(self._flow, self._setup, self.turns), AskAction):
            raise UserError("The interview has ended.")
        text = " ".join(line.split())
        exchanges = list_exchanges(self.turns)
        planner = MovePlanner(self._models, self._flow, self._setup, ask, self.turns, exchanges)
        turn = await self._pool.run(Priority.LISTENING, "score", self._score_turn, planner, text)
        if context := planner.create_generation_context(turn.reply, text, frozenset()):
            generate = self._models.generator_slot.generate_follow_up
            if follow_up := await run_in_daemon_thread(partial(generate, context, lambda: False)):
                reply = turn.reply.model_copy(update={"follow_up": follow_up, "is_generated": True})
                turn = turn.model_copy(update={"reply": reply})
        elif (interpreter := planner.interpreter).needs_definition(turn.reply):
            define = partial(
                interpreter.add_generated_definition, turn.reply, _DEFINITION_TIMEOUT_S
            )
            turn = turn.model_copy(update={"reply": await run_in_daemon_thread(define)})
        self.turns.append(turn)
        action = next_action(self._flow, self._setup, self.turns)
        is_answer = turn.reply.intent in {"too_short", "not_repeated"}
        move = ChatMove(
            utterance=_join_utterances(action), intent="answer" if is_answer else turn.reply.intent
        )
        if isinstance(action, AskAction):
            return move.model_copy(update={"ask": action})
        return await self._add_report(move)

    async def finish(self) -> ChatMove:
        return await self._add_report(ChatMove(utterance=self._flow.lines["closing"], intent=None))

    def generate_coaching(self, overall: Result, model: SharedChatModel | None) -> Coaching:
        """Return what a spoken interview's background job would store. It blocks."""
        turns = self._number_turns()
        findings = extract_findings(overall, self._extract_evidence())
        generator = CoachingGenerator(self._models)
        if not (report := generator.create_context(overall, findings, turns, {})):
            return Coaching()
        return generator.generate_coaching(report, model, self._flow.is_practice)

    def _number_turns(self) -> list[StoredTurn]:
        return [
            StoredTurn(number=number, **dict(turn)) for number, turn in enumerate(self.turns, 1)
        ]

    def _extract_evidence(self) -> Evidence:
        evidence = extract_turn_evidence(self._number_turns(), self._models.pack.language.code)
        return replace(evidence, turns=dict(enumerate(evidence.turns.values(), 1)))

    def _score_turn(self, planner: MovePlanner, text: str) -> TypedTurn:
        ask = planner.ask
        context = build_turn_context(ask, self.turns)
        if words := [word for word in text.split() if any(map(str.isalnum, word))]:
            response = planner.interpreter.interpret_turn(
                text, partial(self._estimate_answer, text, context)
            )
        else:
            response = LearnerResponse(kind="silence")
        previous_s = self.turns[-1].reply.elapsed_s if self.turns else 0
        duration_s = (len(words) + len(_join_utterances(ask).split())) / _WORDS_PER_S
        response = response.model_copy(update={"elapsed_s": previous_s + duration_s})
        if not (result := create_unscored_result(response, text)):
            if ask.is_reading:
                result = Result.from_rejection("no_audio", text)
            elif response.words is None and not (words and ask.is_repetition):
                result = Result.from_rejection("too_short" if words else "no_speech", text)
            else:
                context = replace(context, request_text=response.request_text)
                result = self._models.scorer.score_typed_answer(text, context)
        return TypedTurn(ask=ask, reply=planner.plan_move(response, text), result=result)

    def _estimate_answer(
        self, text: str, context: TurnContext, request_text: str
    ) -> AnswerEstimate | Result:
        if context.is_repetition:
            return self._models.scorer.estimate_typed_repetition(text, context)
        if context.text is not None:
            return AnswerEstimate()
        if len(words := split_words(text)) < MIN_WORD_COUNT:
            return Result.from_rejection("too_short", text)
        context = replace(context, request_text=request_text)
        return self._models.scorer.estimate_open_answer(context.create_answer(words), context)

    async def _add_report(self, move: ChatMove) -> ChatMove:
        pack = self._models.pack
        overall = await self._pool.run(
            Priority.LISTENING,
            "score_interview",
            self._models.scorer.score_interview,
            extract_answers(self.turns),
            (),
            compute_interaction_features(self.turns),
        )
        overall = add_repetition_evidence(overall, self.turns, is_typed=True)
        evidence = self._extract_evidence()
        findings = extract_findings(overall, evidence)
        templates = load_feedback_templates(pack)
        notes = select_notes(overall, evidence, findings, templates, list_outcomes(self.turns))
        # A note with a moment refers to its recording, which a typed turn lacks.
        changes = {"evidence": "", "moment": None}
        feedback = tuple(
            FeedbackPoint(**dict(note) | (changes if note.kind == "strength" else {}))
            for note in notes
        )
        return move.model_copy(update={"result": overall, "feedback": feedback})


def _join_utterances(action: AskAction | FinishAction) -> str:
    lead_in = action.lead_in if isinstance(action, AskAction) else ()
    return " ".join(utterance.text for utterance in (*lead_in, *action.lines))
