"""The peer: Pipecat's websocket transport, Silero, local Whisper and Piper, with no language model.

It runs in a separate environment, as `PYTHON pipecat_peer.py PORT WHISPER VOICE THREADS`. Three
changes make it faster than Pipecat's defaults: decoding is greedy, connections share the loaded
models, and Done closes the open segment immediately. `?cached=1` caches each question's audio.
"""

import asyncio
import json
import os
import sys
from functools import cache, partial
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import uvicorn
from fastapi import FastAPI, WebSocket
from faster_whisper import WhisperModel
from loguru import logger
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.audio.vad_processor import VADProcessor
from pipecat.processors.frame_processor import FrameProcessor
from pipecat.serializers.base_serializer import FrameSerializer
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.whisper.stt import WhisperSTTService
from pipecat.transports.websocket.fastapi import FastAPIWebsocketParams, FastAPIWebsocketTransport
from pipecat.workers.runner import WorkerRunner
from piper import PiperVoice

PORT, WHISPER_DIRECTORY, VOICE_PATH, THREAD_COUNT = sys.argv[1:]
app = FastAPI()
tts_cache = {}
PiperVoice.load = staticmethod(cache(PiperVoice.load))
model = WhisperModel(WHISPER_DIRECTORY, "cpu", compute_type="int8", cpu_threads=int(THREAD_COUNT))
model.transcribe = partial(model.transcribe, beam_size=1, temperature=0)


class PcmSerializer(FrameSerializer):
    async def serialize(self, frame):
        return frame.audio if isinstance(frame, frames.OutputAudioRawFrame) else None

    async def deserialize(self, data):
        if isinstance(data, bytes):
            return frames.InputAudioRawFrame(data, 16_000, 1)
        return frames.InputTransportMessageFrame(json.loads(data))


class FlushableSTTService(WhisperSTTService):
    def _load(self):
        self._model = model
        self.pending_segment_count = 0

    async def run_stt(self, audio):
        try:
            async for frame in super().run_stt(audio):
                yield frame
        finally:
            self.pending_segment_count -= 1

    async def flush_segments(self):
        if self._user_speaking:
            await self._handle_user_stopped_speaking(frames.VADUserStoppedSpeakingFrame())
        while self.pending_segment_count:  # noqa: ASYNC110
            await asyncio.sleep(0.005)

    async def _handle_user_stopped_speaking(self, frame):
        if self._user_speaking:
            self.pending_segment_count += 1
            await super()._handle_user_stopped_speaking(frame)


class CachedTTSService(PiperTTSService):
    async def run_tts(self, text, context_id):
        if text not in tts_cache:
            tts_cache[text] = [frame async for frame in super().run_tts(text, context_id)]
        for cached_frame in tts_cache[text]:
            yield frames.TTSAudioRawFrame(
                cached_frame.audio, cached_frame.sample_rate, 1, context_id=context_id
            )


class QuestionProcessor(FrameProcessor):
    """Synthesizes the question in a Done message, after every segment is transcribed."""

    def __init__(self, stt):
        super().__init__()
        self._stt = stt

    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        if isinstance(frame, frames.InputTransportMessageFrame):
            self.create_task(self._ask_question(frame.message["question"]))
        elif not isinstance(frame, frames.TranscriptionFrame):
            await self.push_frame(frame, direction)

    async def _ask_question(self, question):
        await self._stt.flush_segments()
        await self.push_frame(frames.TTSSpeakFrame(question))


@app.websocket("/")
async def handle_connection(socket: WebSocket, cached: bool = False):
    await socket.accept()
    options = FastAPIWebsocketParams(
        audio_in_enabled=True, audio_out_enabled=True, serializer=PcmSerializer()
    )
    transport = FastAPIWebsocketTransport(socket, options)
    stt = FlushableSTTService()
    tts = (CachedTTSService if cached else PiperTTSService)(
        download_dir=Path(VOICE_PATH).parent,
        settings=PiperTTSService.Settings(voice=Path(VOICE_PATH).stem),
    )
    vad = VADProcessor(vad_analyzer=SileroVADAnalyzer())
    processors = [transport.input(), vad, stt, QuestionProcessor(stt), tts, transport.output()]
    pipeline_params = PipelineParams(audio_in_sample_rate=16_000, audio_out_sample_rate=22_050)
    worker = PipelineWorker(
        Pipeline(processors), params=pipeline_params, enable_rtvi=False, idle_timeout_secs=None
    )

    @transport.event_handler("on_client_disconnected")
    async def cancel_worker(*_):
        await worker.cancel()

    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    await runner.run()


if __name__ == "__main__":
    logger.remove()
    logger.add(sys.stderr, level="ERROR")
    uvicorn.run(app, host="127.0.0.1", port=int(PORT), log_level="error")
