"""Synthesizes utterances in the inference pool, and caches a flow's fixed ones on disk."""

import asyncio
import hashlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from agent.engine.inference_pool import InferencePool, Priority, PriorityHandle
from agent.engine.tts.synthesizer import Synthesizer
from agent.schemas.speech_records import SynthesizedSpeech, VisemeTrack
from asr_adapters.atomic_write import write_atomically
from dialogue_flows.interview.turn_history import Utterance


class SpeechCache:
    def __init__(self, synthesizer: Synthesizer, pool: InferencePool, directory: Path) -> None:
        self.name = synthesizer.name
        self._synthesizer = synthesizer
        self._pool = pool
        self._directory = directory

    async def get_speech(
        self, utterance: Utterance, priority: Priority | PriorityHandle = Priority.WAITING_LEARNER
    ) -> SynthesizedSpeech:
        """A `personal` utterance is never cached, because it may quote the learner."""
        if utterance.personal:
            return await self._pool.run(
                priority, "speak", self._synthesizer.synthesize, utterance.text, utterance.slow
            )
        return await asyncio.to_thread(self._read_entry, utterance) or await self._pool.run(
            priority, "speak_and_keep", self._create_entry, utterance
        )

    async def prefetch(self, texts: Iterable[str]) -> None:
        for text in await asyncio.to_thread(self.list_missing_texts, texts):
            await self.get_speech(Utterance(text=text), Priority.IDLE)

    def list_missing_texts(self, texts: Iterable[str]) -> list[str]:
        return [
            text
            for text in dict.fromkeys(texts)
            if not self._get_path(Utterance(text=text)).is_file()
        ]

    def split_utterance(self, utterance: Utterance) -> list[Utterance]:
        """Return the parts of `utterance` to synthesize and send one by one."""
        return [utterance]

    def _get_path(self, utterance: Utterance) -> Path:
        key = f"{self._synthesizer.name}\n{utterance.slow}\n{utterance.text}"
        return self._directory / hashlib.sha256(key.encode()).hexdigest()[:32]

    def _read_entry(self, utterance: Utterance) -> SynthesizedSpeech | None:
        if not (path := self._get_path(utterance)).is_file():
            return None
        visemes_json, _, wav = path.read_bytes().partition(b"\n")
        return SynthesizedSpeech(wav, VisemeTrack.model_validate_json(visemes_json))

    def _create_entry(self, utterance: Utterance) -> SynthesizedSpeech:
        speech = self._synthesizer.synthesize(utterance.text, utterance.slow)
        # A full disk must not silence the examiner.
        with suppress(OSError):
            self._write_entry(utterance, speech)
        return speech

    def _write_entry(self, utterance: Utterance, speech: SynthesizedSpeech) -> None:
        content = speech.visemes.model_dump_json().encode() + b"\n" + speech.wav
        write_atomically(self._get_path(utterance), content)
