"""Chooses, by the meaning of the answers so far, among the moves that the policy allows."""

from collections.abc import Sequence
from dataclasses import dataclass

from agent.dialogue.turn_interpreter import TurnInterpreter, split_sentences
from agent.engine.dialogue_models import DialogueModels
from agent.engine.nlu.question_analysis import has_pronoun
from agent.schemas.dialogue_records import Exchange, FollowUpContext
from agent.school.turn_contexts import ScoredTurn
from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.interview import next_action
from dialogue_flows.interview.task_policy import is_follow_up_next
from dialogue_flows.interview.turn_history import (
    AskAction,
    LearnerResponse,
    Setup,
    Turn,
    group_into_tasks,
)
from dialogue_flows.interview.utterances import select_variant
from scorers.text.relevance import compute_similarities

_MIN_TOPIC_SIMILARITY = 0.45
_MIN_RELATED_SIMILARITY = 0.25
# Free talk drifts away from its prompt, and so from the prompt's follow-ups.
_MIN_FREE_TALK_RELEVANCE = 0.35
_MAX_DIGRESSION_SIMILARITY = 0.2
_MIN_DIGRESSION_WORDS = 10
_MAX_TOPIC_LEVEL_EXCESS = 1.0
_MAX_CHILD_PROMPT_LEVEL = 2.9
_MAX_SKIPPED_PROMPTS = 3
_MAX_EXCHANGES = 30
_MIN_EXPANDABLE_WORDS = 4
# Fluent speakers give reasons without a marker such as "because".
_MIN_ARGUMENT_WORDS = 25
_MIN_REASON_WORDS = 5
# The fields of a `LearnerResponse` that a plan sets.
PLANNED_FIELDS = ("follow_up", "is_generated", "next_prompt", "skipped_prompts")


def list_exchanges(turns: Sequence[ScoredTurn]) -> list[Exchange]:
    """Return the latest questions and answers, without bad news, which she never brings up again."""
    return [
        create_exchange(turn.ask, turn.reply, turn.result.transcript)
        for turn in turns[-_MAX_EXCHANGES:]
        if turn.reply and turn.result and not (turn.ask.is_personal or turn.ask.is_repetition)
        if turn.reply.kind in {"answer", "too_short"}
        and turn.reply.sentiment in {"neutral", "good"}
    ]


def create_exchange(ask: AskAction, response: LearnerResponse, transcript: str) -> Exchange:
    return Exchange(ask.question, transcript.replace(response.request_text, "").strip())


def _is_argued(answer: str) -> bool:
    """Whether `answer` is long, or goes on after the sentence that takes a side."""
    later_words = answer.partition(". ")[2].split()
    return len(answer.split()) >= _MIN_ARGUMENT_WORDS or len(later_words) >= _MIN_REASON_WORDS


@dataclass(frozen=True)
class MovePlanner:
    """Plans the move after the response to `ask`, which follows `turns`. It is blocking."""

    models: DialogueModels
    flow: Flow
    setup: Setup
    ask: AskAction
    turns: Sequence[Turn]
    exchanges: Sequence[Exchange]

    @property
    def interpreter(self) -> TurnInterpreter:
        return TurnInterpreter(self.models, self.flow, self.ask, self.turns)

    def plan_move(self, response: LearnerResponse, transcript: str) -> LearnerResponse:
        """Return `response` with the bank's best follow-up, or with the choice of the next prompt."""
        if not (self.models.coverage and transcript):
            return response
        exchanges = [*self.exchanges]
        if not self.ask.is_repetition:
            exchanges.append(create_exchange(self.ask, response, transcript))
        if response.intent == "change_topic" and response.phrase and self.flow.is_practice:
            return response.model_copy(update=self._plan_topic_change(response))
        if response.sentiment in {"sad", "danger"} and self.flow.is_practice:
            return response.model_copy(
                update={"skipped_prompts": self._find_related_prompts(transcript)}
            )
        if is_follow_up_next(self.flow, self._extend_turns(response)):
            response = response.model_copy(update=self._plan_follow_up(response, exchanges))
        if self.flow.rules.free_talk and self.models.replies.has_child_age(transcript):
            return response.model_copy(update={"skipped_prompts": self._list_adult_prompts()})
        # A flow with no prompts to spare asks them all.
        skipped_count = sum(len(turn.reply.skipped_prompts) for turn in self.turns)
        spare_count = len(self.flow.pool) - self.flow.limits.max_prompts - skipped_count
        for _ in range(min(_MAX_SKIPPED_PROMPTS, spare_count)):
            action = next_action(self.flow, self.setup, self._extend_turns(response))
            if not (
                isinstance(action, AskAction)
                and action.prompt.id != self.ask.prompt.id
                and action.prompt.kind == "question"
                and self.models.coverage.is_answered(action.question, exchanges)
            ):
                break
            answered_ids = (*response.skipped_prompts, action.prompt.id)
            response = response.model_copy(update={"skipped_prompts": answered_ids})
        return response

    def create_generation_context(
        self, response: LearnerResponse, transcript: str, uncertain_words: frozenset[str]
    ) -> FollowUpContext | None:
        """Return `None` unless a generated follow-up may be asked after `response`."""
        is_allowed = self.flow.is_practice and self.models.generator_slot.generator
        # The first follow-up on an opinion must match the side taken, so it comes from the bank.
        if not is_allowed or self.ask.is_opinion or self.ask.prompt.kind == "read_aloud":
            return None
        if not (transcript and is_follow_up_next(self.flow, self._extend_turns(response))):
            return None
        exchanges = [*self.exchanges, create_exchange(self.ask, response, transcript)]
        return FollowUpContext(exchanges, self.ask.estimate.value, uncertain_words)

    def _extend_turns(self, response: LearnerResponse) -> list[Turn]:
        return [*self.turns, Turn(ask=self.ask, reply=response)]

    def _plan_topic_change(self, response: LearnerResponse) -> dict[str, object]:
        """Return the changes to `response`, which names a topic."""
        generator = self.models.generator
        text = response.request_text
        sentences = split_sentences(text)
        proposal = next((item for item in sentences if response.phrase in item.lower()), text)
        if generator and (
            generator.has_unfit_word(text)
            or generator.is_unfit_answer(proposal)
            or not generator.can_refer_to(proposal)
        ):
            # "Good idea" would play along.
            return {"follow_up": ""}
        return {"next_prompt": self._find_prompt(response.phrase)}

    def _is_digression(self, response: LearnerResponse, answer: str) -> bool:
        """Whether the learner passes over an opinion question in free talk, for a subject of their own."""
        assert self.models.coverage and self.models.positions
        side_index = response.matched[0] if response.matched else None
        return (
            self.flow.rules.free_talk
            and len(answer.split()) >= _MIN_DIGRESSION_WORDS
            and self.models.coverage.compute_similarity(self.ask.question, answer)
            < _MAX_DIGRESSION_SIMILARITY
            and self.models.positions.classify_position(self.ask.prompt, answer, side_index) is None
        )

    def _plan_follow_up(
        self, response: LearnerResponse, exchanges: Sequence[Exchange]
    ) -> dict[str, object]:
        """Return the changes to `response`. Only practice has alternatives to the prompt's follow-ups."""
        generator = self.models.generator if self.flow.is_practice else None
        answer = exchanges[-1].answer
        if generator and generator.is_unfit_answer(answer):
            # Even "What do you like about it?" would play along.
            return {"follow_up": ""}
        if self.ask.is_opinion:
            if not (generator and self._is_digression(response, answer)):
                return {"follow_up": self._select_opinion_follow_up(response, exchanges)}
            # Relevance is then measured against the answer alone.
            exchanges = [*exchanges[:-1], Exchange("", answer)]
        context = FollowUpContext(exchanges, self.ask.estimate.value)
        if generator and (ready_text := generator.select_ready_follow_up(context)):
            return {"follow_up": ready_text, "is_generated": True}
        text = self._select_follow_up(response, exchanges)
        can_expand = self.ask.part != "follow_up" and len(answer.split()) >= _MIN_EXPANDABLE_WORDS
        if not text and can_expand and self.flow.is_practice:
            text = select_variant(self.flow.lines.get("tell_more", ""), self.turns)
        if generator and has_pronoun(text) and not generator.can_refer_to(answer):
            text = ""
        return {"follow_up": text}

    def _select_follow_up(self, response: LearnerResponse, exchanges: Sequence[Exchange]) -> str:
        assert self.models.coverage
        prompt = self.ask.prompt
        task = group_into_tasks(self._extend_turns(response))[-1]
        if any(turn.ask.part == "open" for turn in task.turns):
            # The prompt's follow-ups are about another subject.
            return ""
        asked_questions = {turn.ask.question for turn in task.turns}
        texts = prompt.follow_ups[bool(prompt.sides) :]
        candidates = [text for text in texts if text not in asked_questions]
        if self.flow.rules.free_talk and self.models.generator:
            candidates = [
                text
                for text in candidates
                if self.models.coverage.compute_relevance(text, exchanges[-1])
                >= _MIN_FREE_TALK_RELEVANCE
                and not self.models.generator.is_excluded(text, exchanges[-1])
            ]
        return self.models.coverage.select_follow_up(candidates, exchanges) or ""

    def _select_opinion_follow_up(
        self, response: LearnerResponse, exchanges: Sequence[Exchange]
    ) -> str:
        assert self.models.coverage and self.models.positions
        prompt = self.ask.prompt
        lines = self.flow.lines
        answer = exchanges[-1].answer
        side_index = response.matched[0] if response.matched else None
        position = self.models.positions.classify_position(prompt, answer, side_index)
        has_reason = self.models.positions.has_reason(answer)
        if isinstance(position, int):
            has_reason = has_reason or (self.flow.is_practice and _is_argued(answer))
            if not has_reason:
                return prompt.sides[position].follow_up
        if position in {"both", "neither"}:
            text = lines.get("both_sides" if position == "both" else "neither_side")
        elif not has_reason:
            text = lines.get("no_side")
        else:
            # The first follow-up asks for the reason, which was given.
            text = self.models.coverage.select_follow_up(prompt.follow_ups[1:], exchanges)
            text = text or lines.get("ask_example")
        return select_variant(text or prompt.follow_ups[0], self.turns)

    def _list_adult_prompts(self) -> tuple[str, ...]:
        """A fluent child has the level for the harder prompts, but not the experience."""
        prompt_ids = tuple(
            prompt.id
            for prompt in self.flow.pool
            if prompt.level > _MAX_CHILD_PROMPT_LEVEL
            or self.models.replies.is_adult_topic(prompt.topic)
        )
        return prompt_ids if len(prompt_ids) < len(self.flow.pool) else ()

    def _find_related_prompts(self, transcript: str) -> tuple[str, ...]:
        """Return the IDs of the prompts that would lead back to the news in `transcript`."""
        assert self.models.encoder
        prompts = self.flow.pool
        if not prompts:
            return ()
        similarities = compute_similarities(
            self.models.encoder, transcript, [prompt.text for prompt in prompts]
        )
        closest_topic = prompts[int(similarities.argmax())].topic
        related_ids = tuple(
            prompt.id
            for prompt, similarity in zip(prompts, similarities, strict=True)
            if prompt.topic == closest_topic or similarity >= _MIN_RELATED_SIMILARITY
        )
        return related_ids if len(related_ids) < len(prompts) / 2 else ()

    def _find_prompt(self, topic: str) -> str:
        """Return the ID of an unasked prompt about `topic` that is not too hard, or ""."""
        assert self.models.encoder
        level = self.ask.estimate.value
        excluded_ids = {self.ask.prompt.id, *(turn.ask.prompt.id for turn in self.turns)}
        prompts = [
            prompt
            for prompt in self.flow.pool
            if prompt.id not in excluded_ids | self.setup.unavailable
            and prompt.kind == "question"
            and prompt.level <= level + _MAX_TOPIC_LEVEL_EXCESS
        ]
        if not prompts:
            return ""
        topic_similarities, text_similarities = (
            compute_similarities(self.models.encoder, topic, texts)
            for texts in ([prompt.topic for prompt in prompts], [prompt.text for prompt in prompts])
        )
        similarities = (topic_similarities + text_similarities) / 2
        is_close = similarities.max() >= _MIN_TOPIC_SIMILARITY
        return prompts[int(similarities.argmax())].id if is_close else ""
