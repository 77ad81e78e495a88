"""Runs the reading tutor on one connection: a text or a list of drills, one sentence at a time."""

import asyncio
import hashlib
import json
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from agent.clock import get_today, get_utc_now
from agent.engine.inference_engine import InferenceEngine
from agent.engine.scoring_pipeline import ScoringScheduler
from agent.feedback.drill_grading import grade_drill_attempt
from agent.feedback.drill_transcript import format_heard_text
from agent.protocol import messages
from agent.protocol.messages import Failure, Hear, Read, SentenceScored, Stop
from agent.protocol.transport import Transport
from agent.schemas.feedback_records import Drill
from agent.schemas.minimal_pairs import Contrast
from agent.schemas.practice_records import StoredDrill
from agent.schemas.reading_records import RecordHeader
from agent.schemas.school_records import Learner
from agent.school.learners.reading_miscues import add_pronunciation_notes, list_explanations
from agent.school.learners.reading_practice import is_audio_stored
from agent.session.sentence_listener import SentenceListener
from agent.storage.interview_tables import generate_id
from agent.storage.store import Store
from asr_adapters.arrays import Floats
from dialogue_flows.interview.turn_history import Utterance
from dialogue_flows.tutor import tutor_policy
from dialogue_flows.tutor.tutor_policy import TutorAction
from scorers.reading.reading_metrics import ReadingAttempt, compute_reading_metrics
from scorers.reading.reference_text import build_speech_text
from scorers.schemas.results import Result
from scorers.scorer import TurnContext

_IDLE_TIMEOUT_S = 3600


@dataclass(frozen=True)
class Lesson:
    """The sentences of a text, or one sentence per drill."""

    sentences: Sequence[Sequence[str]]
    text_id: str = ""
    title: str = ""
    drills: Sequence[Drill] = ()
    # The contrast whose minimal pairs are the drills.
    contrast: Contrast | None = None

    @property
    def digest(self) -> str:
        """Identifies `sentences`, so that a page can tell that its text has been edited."""
        return hashlib.sha256(json.dumps(self.sentences).encode()).hexdigest()[:12]


class ReadingRunner:
    def __init__(
        self,
        store: Store,
        engine: InferenceEngine,
        scheduler: ScoringScheduler,
        transport: Transport,
        learner: Learner,
        lesson: Lesson,
        resumed_record_id: str | None = None,
    ) -> None:
        self._store = store
        self._engine = engine
        self._scheduler = scheduler
        self._transport = transport
        self._learner = learner
        self._lesson = lesson
        self._record_id = resumed_record_id or generate_id()
        self._templates = engine.pack.lines
        # The help since the last stored attempt, by sentence index.
        self._told_word_indexes: dict[int, set[int]] = defaultdict(set)
        self._modeled_sentence_indexes: set[int] = set()

    async def run(self) -> None:
        sentences = self._lesson.sentences
        transport = self._transport
        while not isinstance(message := await transport.receive(_IDLE_TIMEOUT_S), Stop | None):
            if not isinstance(message, Read | Hear):
                continue
            index = message.sentence
            word_index = (message.word or 0) if isinstance(message, Hear) else 0
            if index >= len(sentences) or word_index >= len(sentences[index]):
                transport.close(
                    Failure(fault="client", message="There is no such sentence or word.")
                )
            elif isinstance(message, Read):
                await self._run_attempt(message)
            elif message.word is None:
                await self._send_hint(index, tutor_policy.read_phrase(len(sentences[index])))
            else:
                await self._send_hint(index, tutor_policy.say_word(word_index))

    async def _run_attempt(self, request: Read) -> None:
        words = self._lesson.sentences[request.sentence]
        context = TurnContext(text=" ".join(words), is_tutored=True)
        listener = SentenceListener(
            self._scheduler.start_turn(self._engine.scorer, context),
            self._transport,
            request,
            len(words),
            bool(self._lesson.drills),
            partial(self._send_hint, request.sentence),
        )
        with closing(listener):
            result = await listener.receive_attempt()
        if result:
            await self._send_result(request.sentence, result, listener.endpointer.samples)

    async def _send_result(self, index: int, result: Result, samples: Floats) -> None:
        if result.reason == "off_script":
            # A poor reading and a wrong text are indistinguishable, so neither is stored.
            text = self._templates["drill_again" if self._lesson.drills else "read_phrase"]
            if not self._lesson.drills:
                text += f" {self._templates['read_paused']}"
            heard = result.transcript if self._lesson.drills else None
            message = SentenceScored(
                sentence=index, result=result, message=text, then="wait", heard=heard
            )
            action = tutor_policy.read_phrase(len(self._lesson.sentences[index]))
        elif result.status != "scored":
            text = f"{result.message} {self._templates['read_paused']}"
            message = SentenceScored(sentence=index, result=result, message=text, then="wait")
            action = TutorAction("go_on")
        elif self._lesson.drills:
            message, action = await asyncio.to_thread(self._record_drill, index, result)
        else:
            message, action = await asyncio.to_thread(self._record_reading, index, result, samples)
        await self._send_action(index, action)
        await self._transport.send(message)

    def _record_reading(
        self, index: int, result: Result, samples: Floats
    ) -> tuple[SentenceScored, TutorAction]:
        lesson = self._lesson
        told_indexes = self._told_word_indexes.pop(index, set())
        attempt = ReadingAttempt.from_words(
            lesson.text_id,
            get_today(),
            add_pronunciation_notes(result.words),
            told_indexes,
            result.extra_words,
            was_modeled=index in self._modeled_sentence_indexes,
        )
        self._modeled_sentence_indexes.discard(index)
        header = RecordHeader(
            id=self._record_id,
            learner_id=self._learner.id,
            text_id=lesson.text_id,
            title=lesson.title,
            language=self._engine.pack.language.code,
            sentences=[[*words] for words in lesson.sentences],
            started_at=get_utc_now(),
        )
        # A calibration model does not affect the tutor's metrics.
        version = self._engine.get_scoring_version(self._engine.scorer.with_calibration(None))
        record = self._store.readings.add_attempt(header, index, attempt, version)
        previous_count = sum(stored.sentence_index == index for stored in record.attempts) - 1
        # The record shows only first attempts, so no other audio is stored.
        if is_audio_stored(self._learner) and not previous_count:
            self._store.save_recording(record.id, index, samples)
        miscue_indexes = [position for position, word in enumerate(result.words) if word.miscue]
        action = tutor_policy.select_correction(
            lesson.sentences[index], miscue_indexes, previous_count
        )
        template_name = {"say_word": "read_word", "read_phrase": "read_phrase"}.get(
            action.kind, "read_on" if miscue_indexes or told_indexes else "read_well"
        )
        message = SentenceScored(
            sentence=index,
            result=result,
            measures=compute_reading_metrics([*record.first_attempts.values()]),
            message=" ".join([*list_explanations(attempt.words), self._templates[template_name]]),
            then="go_on" if action.kind == "go_on" else "try_again",
            record_id=record.id,
            told=sorted(told_indexes),
        )
        return message, action

    def _record_drill(self, index: int, result: Result) -> tuple[SentenceScored, TutorAction]:
        drill = self._lesson.drills[index]
        today = get_today()
        score, has_passed = grade_drill_attempt(drill, result)
        # A minimal pair is free practice, with no schedule.
        if isinstance(drill, StoredDrill):
            duration_s = ReadingAttempt.from_words("", today, result.words, ()).duration_s
            self._store.practice.record_drill(drill.id, has_passed, duration_s, today)
        text = self._templates["drill_passed" if has_passed else "drill_again"]
        if not has_passed:
            text = " ".join([*list_explanations(add_pronunciation_notes(result.words)), text])
        message = SentenceScored(
            sentence=index,
            result=result,
            score=score,
            message=text,
            then="wait",
            heard=format_heard_text(drill, result, has_passed),
        )
        action = TutorAction("go_on") if has_passed else tutor_policy.read_phrase(len(result.words))
        return message, action

    async def _send_hint(self, index: int, action: TutorAction) -> None:
        if action.kind == "say_word":
            self._told_word_indexes[index].update(action.words)
        await self._send_action(index, action)

    async def _send_action(self, index: int, action: TutorAction) -> None:
        if not action.words:
            return
        if action.kind == "read_phrase":
            self._modeled_sentence_indexes.add(index)
        words = self._lesson.sentences[index]
        text = " ".join(words[word_index] for word_index in action.words)
        spoken_text = await asyncio.to_thread(
            build_speech_text, words, action.words, self._engine.pack.language.code
        )
        utterance = Utterance(
            text=f"{spoken_text}," if action.kind == "recue" else spoken_text,
            slow=len(action.words) == 1,
            personal=True,
        )
        speech = await self._engine.speech_cache.get_speech(utterance)
        await self._transport.send(messages.Cue(words=[*action.focus]))
        await self._transport.send(messages.Say(text=text, lips=speech.visemes), speech.wav)
