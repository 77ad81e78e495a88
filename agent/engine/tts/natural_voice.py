"""The speech cache of Kokoro, which loads and fills in the background while another voice serves."""

import asyncio
import logging
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from agent.engine.inference_pool import InferencePool, Priority, PriorityHandle
from agent.engine.threads import run_in_daemon_thread
from agent.engine.tts.kokoro import KokoroSynthesizer
from agent.engine.tts.speech_cache import SpeechCache
from agent.engine.tts.synthesizer import Synthesizer
from agent.engine.tts.time_stretch import slow_down_speech
from agent.schemas.speech_records import SynthesizedSpeech
from asr_adapters.errors import MachineError
from asr_adapters.models.runtime import get_core_count
from dialogue_flows.interview.turn_history import Utterance

_log = logging.getLogger(__name__)

_MIN_CACHED_FRACTION = 0.95
# With fewer, a tip would start later than in the other voice, and compete with the language model.
_CORES_PER_LEARNER = 4
# CPU time, summed over the threads, per second of speech.
_MAX_REAL_TIME_FACTOR = 1.2
_IDLE_POLL_INTERVAL_S = 1.0
_WARM_UP_TEXT = "Hello, it is nice to meet you today."
# Not after an abbreviation such as "Mr." or "p.m.".
_SENTENCE_BOUNDARY = re.compile(r"(?<=[.!?])(?<![A-Z.][a-z]\.)(?<!Mrs\.)\s+(?=[A-Z“\"])")


class _DeferredSynthesizer:
    """Has a name before it has a model, so that cached utterances are served while it loads."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.delegate: KokoroSynthesizer | None = None

    def synthesize(self, text: str, slow: bool = False) -> SynthesizedSpeech:
        if not self.delegate:
            raise MachineError("The model has not loaded.")
        return self.delegate.synthesize(text, slow)


class NaturalVoice(SpeechCache):
    """`fallback` speaks an utterance only if its synthesis fails."""

    def __init__(
        self,
        name: str,
        fallback: SpeechCache,
        pool: InferencePool,
        directory: Path,
        load_synthesizer: Callable[[str, bool], KokoroSynthesizer] = KokoroSynthesizer,
    ) -> None:
        self._deferred = _DeferredSynthesizer(name)
        super().__init__(self._deferred, pool, directory)
        self._fallback = fallback
        self._load_synthesizer = load_synthesizer
        self._load_lock = asyncio.Lock()
        self._has_load_failed = False
        self._learner_count = 0

    def can_synthesize_live(self, is_tracked: bool = True) -> bool:
        """Whether personal utterances can be synthesized for a learner without delaying anybody.

        `is_tracked` is whether that learner is inside `track_learner`.
        """
        synthesizer = self._deferred.delegate
        learner_count = self._learner_count + (not is_tracked)
        return (
            synthesizer is not None
            and synthesizer.real_time_factor <= _MAX_REAL_TIME_FACTOR
            and learner_count * _CORES_PER_LEARNER <= get_core_count()
        )

    @contextmanager
    def track_learner(self) -> Iterator[None]:
        self._learner_count += 1
        try:
            yield
        finally:
            self._learner_count -= 1

    def can_serve(self, texts: Collection[str], has_personal_utterances: bool) -> bool:
        """Whether an interview that starts now, with the fixed `texts`, should use this voice."""
        if not self._deferred.delegate:
            return False
        if has_personal_utterances and not self.can_synthesize_live():
            return False
        return len(self.list_missing_texts(texts)) <= (1 - _MIN_CACHED_FRACTION) * len(texts)

    def split_utterance(self, utterance: Utterance) -> list[Utterance]:
        """A personal utterance's first sentence plays while the next is synthesized."""
        if not utterance.personal:
            return [utterance]
        sentences = _SENTENCE_BOUNDARY.split(utterance.text)
        return [utterance.model_copy(update={"text": sentence}) for sentence in sentences]

    async def get_speech(
        self, utterance: Utterance, priority: Priority | PriorityHandle = Priority.WAITING_LEARNER
    ) -> SynthesizedSpeech:
        """A slow utterance is stretched from the normal one, so that it is a cache hit too."""
        try:
            speech = await super().get_speech(
                utterance.model_copy(update={"slow": False}), priority
            )
        except MachineError as error:
            _log.warning("%s failed, so %s speaks: %s", self.name, self._fallback.name, error)
            return await self._fallback.get_speech(utterance, priority)
        return await asyncio.to_thread(slow_down_speech, speech) if utterance.slow else speech

    async def load(self) -> bool:
        """Download and load the model once. Return whether it is available."""

        def load_and_warm_up() -> KokoroSynthesizer:
            synthesizer = self._load_synthesizer(self.name, False)
            synthesizer.synthesize(_WARM_UP_TEXT)
            return synthesizer

        async with self._load_lock:
            if not (self._deferred.delegate or self._has_load_failed):
                try:
                    self._deferred.delegate = await run_in_daemon_thread(load_and_warm_up)
                except MachineError as error:
                    self._has_load_failed = True
                    _log.warning(
                        "The voice %s is unavailable, so Viva speaks with %s. %s",
                        self.name,
                        self._fallback.name,
                        str(error).splitlines()[0],
                    )
        return not self._has_load_failed

    async def fill_cache(self, texts_by_flow: Iterable[Iterable[str]]) -> None:
        """Cache the texts that most flows share first, and pause while a learner is connected."""
        flow_counts = Counter(text for texts in texts_by_flow for text in dict.fromkeys(texts))
        texts = [text for text, _ in flow_counts.most_common()]
        synthesizer: Synthesizer | None = None
        try:
            for text in await asyncio.to_thread(self.list_missing_texts, texts):
                while self._learner_count or not self._pool.is_idle.is_set():  # noqa: ASYNC110
                    await asyncio.sleep(_IDLE_POLL_INTERVAL_S)
                # A second process, since an unprivileged one cannot raise its priority again.
                synthesizer = synthesizer or await run_in_daemon_thread(
                    partial(self._load_synthesizer, self.name, True)
                )
                await run_in_daemon_thread(partial(self._fill_entry, synthesizer, text))
        except (MachineError, OSError) as error:
            _log.warning("Caching the voice %s stopped until the next start: %s", self.name, error)

    def _fill_entry(self, synthesizer: Synthesizer, text: str) -> None:
        # An interview, or a replica that shares the directory, may have cached it meanwhile.
        if self.list_missing_texts([text]):
            self._write_entry(Utterance(text=text), synthesizer.synthesize(text))
