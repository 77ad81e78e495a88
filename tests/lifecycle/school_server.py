"""An in-process server with fake models. Only this module of the package imports product code."""

import asyncio
import json
import queue
from contextlib import ExitStack, closing
from unittest.mock import patch

from fastapi.testclient import TestClient

from agent.engine.inference_engine import InferenceEngine
from agent.engine.inference_pool import InferencePool
from agent.engine.tts.speech_cache import SpeechCache
from agent.session.session_reaper import SessionReaper
from agent.settings import Settings
from agent.storage import backup
from agent.storage.store import Store
from agent.web.app import create_app
from agent.web.services import create_services
from asr_adapters.audio.vad import VoiceActivityDetector
from asr_adapters.recognizers.base import RecognitionError
from dialogue_flows.authoring.flow_loader import load_flow
from dialogue_flows.language_pack import load_pack
from scorers.scorer import Scorer
from tests.support.fakes import FakeBackend, FakeClock, FakeSynthesizer, predict_speech_from_energy

FLOW_NAME = "oral"
PROMPT_COUNT = 2
_FLOW_YAML = """
format: 1
title: Oral
mode: test
lines: {greeting: Hello.}
limits: {max_minutes: 30}
prompts:
  - {id: home, topic: home, level: 2.5, kind: question, text: "Where do you live?"}
  - {id: food, topic: food, level: 2.5, kind: question, text: "What do you cook?"}
plan:
  - prompt: home
  - prompt: food
"""
_TIMEOUT_S = 20
_CREDENTIAL_CHECK_INTERVAL_S = 0.1


class _FailingBackend(FakeBackend):
    """Raises `RecognitionError` for a segment that has one of `failing_words`."""

    def __init__(self, language, failing_words):
        super().__init__(language)
        self._failing_words = failing_words

    def analyze(self, output, transcript):
        if any(word.text in self._failing_words for word in transcript):
            raise RecognitionError("injected failure")
        return super().analyze(output, transcript)


class WebsocketConnection:
    """An ASGI websocket client.

    Unlike that of `TestClient`, it times out, and `close` waits for the handler instead of
    cancelling it, so each step ends with the server idle.
    """

    def __init__(self, client, cookie, path, query):
        self._portal = client.portal
        self._incoming_events = queue.Queue()
        self._outgoing_events = asyncio.Queue()
        self._outgoing_events.put_nowait({"type": "websocket.connect"})
        scope = {
            "type": "websocket",
            "scheme": "ws",
            "path": path,
            "query_string": query.encode(),
            "headers": [(b"host", b"localhost"), (b"cookie", cookie.encode())],
        }
        self._handler = self._portal.start_task_soon(
            client.app, scope, self._outgoing_events.get, self._enqueue_event
        )

    def send_message(self, message_type, **fields):
        text = json.dumps({"type": message_type, **fields})
        self._send_event({"type": "websocket.receive", "text": text})

    def send_frame(self, frame):
        self._send_event({"type": "websocket.receive", "bytes": frame})

    def receive_message(self):
        """Return the next JSON message, or `None` once the server has closed the connection."""
        while (event := self._incoming_events.get(timeout=_TIMEOUT_S))["type"] != "websocket.close":
            if text := event.get("text"):
                return json.loads(text)
        return None

    def close(self):
        self._send_event({"type": "websocket.disconnect", "code": 1006})
        self._handler.result(_TIMEOUT_S)

    def _send_event(self, event):
        self._portal.call(self._outgoing_events.put_nowait, event)

    async def _enqueue_event(self, event):
        self._incoming_events.put(event)


class SchoolServer:
    """Serves `directory / "data"`. Periodic tasks run only when a method here calls them."""

    def __init__(self, directory):
        self.data_directory = directory / "data"
        self.failing_words = set()
        self._clock = FakeClock()
        self._settings = Settings(open_practice=False)
        with ExitStack() as stack:
            stack.enter_context(patch("agent.clock.source", self._clock))
            stack.enter_context(
                patch.object(
                    VoiceActivityDetector, "predict_probabilities", predict_speech_from_energy
                )
            )
            stack.enter_context(
                patch(
                    "agent.web.routes.websocket_routes.CREDENTIAL_CHECK_INTERVAL_S",
                    _CREDENTIAL_CHECK_INTERVAL_S,
                )
            )
            self._store = Store(self.data_directory)
            stack.callback(self._store.engine.dispose)
            pool = stack.enter_context(closing(InferencePool()))
            self._services = self._create_services(directory, pool)
            self._reaper = SessionReaper(
                self._store.sessions,
                self._services.connection_handler,
                self._settings.resume_minutes,
            )
            app = create_app(self._store, self._settings)
            app.state.services = self._services
            self._client = stack.enter_context(
                TestClient(app, "http://localhost", follow_redirects=False)
            )
            self._exit_stack = stack.pop_all()

    def close(self):
        self._exit_stack.close()

    def issue_first_invitation(self):
        """Return the path that `viva serve` prints on its first start."""
        return f"/invitation/{self._store.accounts.issue_first_invitation()}"

    def send_request(self, method, path, headers, **options):
        """The only credentials sent are those in `headers`."""
        self._client.cookies.clear()
        return self._client.request(method, path, headers=headers, **options)

    def connect_websocket(self, cookie, path="/interview", query=""):
        return WebsocketConnection(self._client, cookie, path, query)

    def write_backup(self, path):
        backup.write_backup(self._store, path)

    def restore_backup(self, path):
        backup.restore_store(self._store, path)
        self._client.portal.call(self._services.session_registry.renew_leases)

    def expire_resume_window(self):
        self._clock.advance(minutes=self._settings.resume_minutes + 1)
        self._client.portal.call(self._services.session_registry.renew_leases)
        self._client.portal.call(self._reaper.reap_expired_sessions)

    def _create_services(self, directory, pool):
        pack = load_pack("en")
        flow_path = directory / f"{FLOW_NAME}.yaml"
        flow_path.write_text(_FLOW_YAML, "utf-8")
        scorer = Scorer(_FailingBackend(pack.language, self.failing_words))
        speech_cache = SpeechCache(FakeSynthesizer(), pool, directory)
        engine = InferenceEngine(pack, scorer, speech_cache, lambda: None)
        flows = {FLOW_NAME: load_flow(str(flow_path), pack)}
        return create_services(self._store, engine, pool, flows)
