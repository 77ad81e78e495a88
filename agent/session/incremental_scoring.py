"""Computes partial scores of an answer while it is spoken.

When the learner stops, the last segment or two are still being analyzed. If the stable prefix before
them already meets the prompt, the examiner responds to that prefix, with no wait for a model. The
score of the whole answer then replaces it.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from agent.dialogue.turn_interpreter import TurnInterpreter
from agent.engine.inference_pool import Priority, PriorityHandle
from agent.engine.scoring_pipeline import TurnScoring, handle_scoring_error
from agent.session.endpointer import ClosedSegment
from dialogue_flows.interview.turn_history import (
    LearnerResponse,
    get_required_word_count,
)
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.schemas.results import Result
from scorers.scorer import AnswerEstimate, EndOfTurnCues, TurnContext
from scorers.speech.segment_analysis import SegmentAnalysis

# A segment that closed this long before the end has normally been analyzed by then. A fixed margin,
# rather than whatever happens to be ready, makes the next action independent of the load.
_STABLE_MARGIN_S = 1.5
_SLOW_WORDS_PER_S = 1.7
_MIN_WORD_CONFIDENCE = 0.5


@dataclass(frozen=True)
class PartialScore:
    """The answer up to the end of one segment."""

    response: LearnerResponse
    cues: EndOfTurnCues | None = None
    uncertain_words: frozenset[str] = frozenset()

    @property
    def transcript(self) -> str:
        return self.cues.transcript if self.cues else ""


class IncrementalScorer:
    def __init__(
        self,
        scoring: TurnScoring,
        interpreter: TurnInterpreter,
        on_latest_score: Callable[[PartialScore], None],
    ) -> None:
        self.scoring = scoring
        self._interpreter = interpreter
        self._on_latest_score = on_latest_score
        self._prompt = interpreter.ask.prompt
        self._segments: list[ClosedSegment] = []
        # Item `n` scores the first `n + 1` segments.
        self._partial_tasks: list[tuple[PriorityHandle, asyncio.Task[PartialScore]]] = []

    def add_segment(self, closed_segment: ClosedSegment) -> None:
        self.scoring.add_segment(closed_segment.segment)
        self._segments.append(closed_segment)
        # Most partial scores are never requested, so they run only on idle cores until they are.
        handle = PriorityHandle(Priority.IDLE)
        task = asyncio.create_task(self._compute_partial_score(handle, len(self._segments)))
        self._partial_tasks.append((handle, task))

    async def score_all_segments(self, priority: Priority) -> PartialScore:
        return await self._wait_for_partial_score(len(self._segments), priority)

    async def score_stable_prefix(self, duration_s: float) -> PartialScore:
        """Score the stable prefix if it meets the prompt, and otherwise all segments."""
        stable_count = sum(
            segment.closed_at_s <= duration_s - _STABLE_MARGIN_S for segment in self._segments
        )
        if await self._has_enough_words(stable_count):
            score = await self._wait_for_partial_score(stable_count, Priority.WAITING_LEARNER)
            if self._meets_prompt(score.response):
                return score
        return await self.score_all_segments(Priority.WAITING_LEARNER)

    async def is_too_noisy(self) -> bool:
        """Whether the segments before the latest are noise, which would never end the turn."""
        if (segment_count := len(self._segments) - 1) <= 1:
            return False
        analyses = await self._wait_for_analyses(segment_count, Priority.LISTENING)
        is_noisy = self.scoring.scorer.is_too_noisy
        return bool(analyses) and is_noisy(analyses[:-1]) and is_noisy(analyses)

    def close(self) -> None:
        for _, task in self._partial_tasks:
            task.cancel()

    async def _wait_for_analyses(
        self, segment_count: int, priority: Priority
    ) -> list[SegmentAnalysis]:
        """Return an empty list after a failure, which `_compute_partial_score` logs."""
        try:
            return await self.scoring.wait_for_analyses(priority, segment_count)
        except Exception:
            return []

    async def _wait_for_partial_score(self, segment_count: int, priority: Priority) -> PartialScore:
        if not segment_count:
            return PartialScore(LearnerResponse(kind="not_heard"))
        handle, task = self._partial_tasks[segment_count - 1]
        handle.raise_to(priority)
        self.scoring.raise_priority(priority, segment_count)
        return await task

    async def _compute_partial_score(
        self, handle: PriorityHandle, segment_count: int
    ) -> PartialScore:
        try:
            score = await self.scoring.run_on_analyses(
                handle, "gauge", self._score_analyses, segment_count
            )
        except Exception as error:
            handle_scoring_error(error)
            return PartialScore(LearnerResponse(kind="server_fault"))
        if segment_count == len(self._segments):
            self._on_latest_score(score)
        return score

    def _score_analyses(
        self, analyses: Sequence[SegmentAnalysis], context: TurnContext
    ) -> PartialScore:
        scorer = self.scoring.scorer
        cues = scorer.compute_end_of_turn_cues(analyses)
        validated = scorer.validate_answer(analyses, context)
        has_transcript = not isinstance(validated, Result) or validated.transcript

        def estimate_answer(request_text: str) -> AnswerEstimate | Result:
            if isinstance(validated, Result):
                return validated
            return scorer.estimate_answer(validated, replace(context, request_text=request_text))

        transcript = cues.transcript if cues and has_transcript else ""
        uncertain_words = frozenset(
            normalize_word(word.text)
            for analysis in analyses
            for word in analysis.words
            if word.confidence < _MIN_WORD_CONFIDENCE
        )
        response = self._interpreter.interpret_turn(transcript, estimate_answer)
        return PartialScore(response, cues, uncertain_words)

    async def _has_enough_words(self, stable_count: int) -> bool:
        """A cheap precondition of `_meets_prompt`, which avoids computing a partial score."""
        prompt = self._prompt
        if not stable_count or prompt.role or prompt.kind in {"read_aloud", "listen_repeat"}:
            return False
        word_worth = self.scoring.scorer.language.word_worth
        required_count = get_required_word_count(prompt.level) / word_worth
        speech_s = sum(closed.segment.duration_s for closed in self._segments[:stable_count])
        if prompt.characters or speech_s * _SLOW_WORDS_PER_S < required_count:
            # The prefix is unlikely to suffice, so the remaining segments are urgent too.
            self.scoring.raise_priority(Priority.WAITING_LEARNER)
        analyses = await self._wait_for_analyses(stable_count, Priority.WAITING_LEARNER)
        return sum(len(analysis.words) for analysis in analyses) >= required_count

    def _meets_prompt(self, response: LearnerResponse) -> bool:
        has_all_characters = len(response.matched) >= len(self._prompt.characters)
        required_count = get_required_word_count(self._prompt.level)
        return has_all_characters and (response.words or 0) >= required_count
