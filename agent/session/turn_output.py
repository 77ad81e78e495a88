"""Sends the examiner's utterances and cards, and keeps their audio for echo detection."""

import asyncio
import io
from collections.abc import Sequence
from functools import partial

import numpy as np

from agent.dialogue.task_cards import build_card
from agent.engine.inference_pool import Priority, PriorityHandle
from agent.engine.tts.speech_cache import SpeechCache
from agent.protocol import messages
from agent.protocol.transport import Transport
from agent.schemas.speech_records import SynthesizedSpeech
from agent.session.audio.echo_detection import find_interruption_onset_s
from agent.session.audio.pcm_decoder import EMPTY_AUDIO, PcmDecoder
from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.interview.turn_history import (
    AskAction,
    FinishAction,
    Turn,
    Utterance,
)

_MAX_ECHOED_UTTERANCES = 3
_MAX_PREPARED_PARTS = 8
_MAX_PROBED_UTTERANCES = 6
# A browser sends at most five probes per second.
_MAX_PROBES_PER_TURN = 200


class TurnOutput:
    def __init__(
        self, speech_cache: SpeechCache, transport: Transport, flow: Flow, has_captions: bool
    ) -> None:
        self.flow = flow
        self.has_captions = has_captions
        self.speech_cache = speech_cache
        self._transport = transport
        self._history: list[SynthesizedSpeech] = []
        # Keyed by text and `slow`, oldest first.
        self._prepared: dict[
            tuple[str, bool], tuple[PriorityHandle, asyncio.Task[SynthesizedSpeech]]
        ] = {}
        self._interruptible_turn: int | None = None
        self._probe_count = 0
        self._is_interrupted = False

    @property
    def spoken_s(self) -> float:
        """The duration of all utterances since `clear_history`."""
        return sum(speech.visemes.duration_s for speech in self._history)

    def clear_history(self) -> None:
        self._history = []
        self._interruptible_turn = None
        self._is_interrupted = False

    def get_first_audio(self) -> Floats:
        return _concatenate_speech(self._history[:_MAX_ECHOED_UTTERANCES])

    def get_last_audio(self) -> Floats:
        """Empty after an interruption, when the end of the question was not played."""
        return _concatenate_speech([] if self._is_interrupted else self._history[-1:])

    async def present_action(
        self, action: AskAction | FinishAction, turns: Sequence[Turn], should_play: bool = True
    ) -> None:
        """Unless `should_play`, a question is only added to the history, for echo detection."""
        if isinstance(action, FinishAction):
            for utterance in action.lines:
                await self.send_utterance(utterance)
        elif not should_play:
            for utterance in (*action.lead_in, *action.lines):
                for part in self.speech_cache.split_utterance(utterance):
                    self._history.append(await self.speech_cache.get_speech(part))
        else:
            for utterance in action.lead_in:
                await self.send_utterance(utterance)
            await self._transport.send(build_card(self.flow, action, turns, self.has_captions))
            for utterance in action.lines[:-1]:
                await self.send_utterance(utterance)
            # An answer that opened early would record the rest of a sentence from the speakers.
            can_interrupt = self.flow.is_practice and not action.is_repetition
            await self.send_utterance(action.lines[-1], len(turns) + 1, can_interrupt=can_interrupt)

    async def prepare_utterance(
        self, utterance: Utterance, priority: Priority = Priority.LISTENING
    ) -> None:
        """Synthesize `utterance` into memory, so that a later `send_utterance` does not wait.

        A started synthesis continues if the caller is cancelled. A later call raises its priority.
        """
        for part in self.speech_cache.split_utterance(utterance):
            await self._prepare_part(part, priority)

    async def send_utterance(
        self,
        utterance: Utterance,
        opened_turn: int | None = None,
        priority: Priority = Priority.WAITING_LEARNER,
        can_interrupt: bool = False,
    ) -> None:
        caption = utterance.text if utterance.shown and self.has_captions else ""
        parts = self.speech_cache.split_utterance(utterance)
        for part_number, part in enumerate(parts, 1):
            if not self._transport.is_open:
                return
            if (part.text, part.slow) in self._prepared:
                speech = await self._prepare_part(part, priority)
            else:
                speech = await self.speech_cache.get_speech(part, priority)
            self._history.append(speech)
            turn = opened_turn if part_number == len(parts) else None
            is_interruptible = turn is not None and can_interrupt
            if is_interruptible:
                self._interruptible_turn = turn
                self._probe_count = 0
                self._transport.probe_handler = self._answer_probe
            message = messages.Say(
                text=caption,
                lips=speech.visemes,
                turn=turn,
                expression=utterance.expression,
                interruptible=is_interruptible,
            )
            await self._transport.send(message, speech.wav)

    async def _prepare_part(self, part: Utterance, priority: Priority) -> SynthesizedSpeech:
        key = (part.text, part.slow)
        if key not in self._prepared:
            handle = PriorityHandle(priority)
            task = asyncio.create_task(self.speech_cache.get_speech(part, handle))
            self._prepared[key] = handle, task
            if len(self._prepared) > _MAX_PREPARED_PARTS:
                del self._prepared[next(iter(self._prepared))]
        handle, task = self._prepared[key]
        handle.raise_to(priority)
        try:
            return await asyncio.shield(task)
        except Exception:
            self._prepared.pop(key, None)
            raise

    async def _answer_probe(self, probe: messages.SpeechProbe) -> None:
        speeches = self._history[-_MAX_PROBED_UTTERANCES:]

        def find_onset_s() -> float | None:
            pcm = probe.audio[: len(probe.audio) // 2 * 2]
            samples = PcmDecoder(probe.sample_rate).decode(pcm)
            return find_interruption_onset_s(
                samples, probe.speech_db, partial(_concatenate_speech, speeches)
            )

        onset_s = None
        self._probe_count += 1
        if probe.turn == self._interruptible_turn and self._probe_count <= _MAX_PROBES_PER_TURN:
            onset_s = await asyncio.to_thread(find_onset_s)
        self._is_interrupted |= onset_s is not None
        await self._transport.send(messages.ProbeResult(turn=probe.turn, onset_s=onset_s))


def _concatenate_speech(speeches: Sequence[SynthesizedSpeech]) -> Floats:
    parts = [codec.decode_audio(io.BytesIO(speech.wav)) for speech in speeches]
    return np.concatenate([EMPTY_AUDIO, *parts])
