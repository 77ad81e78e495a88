"""The transcription and chat clients, against loopback servers that follow each service's API."""

import asyncio
import os
import socket
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest
from pydantic import ValidationError

from agent.cli.commands.doctor import _Checks
from agent.engine import scoring_pipeline
from agent.engine.factory import _build_recognizer, build_chat_model
from agent.engine.inference_pool import InferencePool, Priority, PriorityHandle
from agent.engine.llm.chat_model import ChatRequest, generate_reply
from agent.engine.llm.remote_model import RemoteChatModel
from agent.engine.scoring_pipeline import ScoringScheduler
from agent.server.startup import bind_port
from agent.settings import Settings
from asr_adapters.audio.segmentation import SpeechSegment
from asr_adapters.errors import UserError
from asr_adapters.recognizers.base import RecognitionError
from asr_adapters.recognizers.openai_client import is_local_host
from asr_adapters.recognizers.openai_compatible import OpenAICompatibleRecognizer, get_default_model
from dialogue_flows.contracts import load_english
from scorers.scorer import TurnContext
from tests.support.fakes import FakeBackend
from tests.support.servers.mock_openai import Response, create_completion, create_error, run_server

TRANSCRIPTION = Response({"text": "Good morning."})
PARAPHRASE = "Please try to give longer answers."
SHORT_RETRY_DELAY = {"Retry-After": "0.01"}


def create_segment():
    return SpeechSegment(0, np.zeros(16_000, np.float32), np.ones(31, bool))


def transcribe_text(recognizer):
    return " ".join(word.text for word in recognizer.transcribe(create_segment()))


def build_recognizer(url, **settings):
    return _build_recognizer(Settings(asr="openai", asr_url=url, **settings), None)


def request_reply(model, timeout_s=30):
    return generate_reply(model, ChatRequest([], "Hello."), timeout_s)


def respond_like_llama_cpp(fields):
    if fields["response_format"] != "json":
        return create_error(400, "Only 'json' response_format is supported for transcription")
    # `prompt` replaces the server's own instruction to transcribe.
    is_instructed = "Transcribe" in fields.get("prompt", "Transcribe audio to text")
    return TRANSCRIPTION if is_instructed else Response({"text": "How can I help?"})


def test_json_only_server_transcribes_and_format_is_negotiated_once():
    with run_server(respond_like_llama_cpp) as server:
        recognizer = build_recognizer(server.url)
        assert [transcribe_text(recognizer) for _ in range(2)] == ["Good morning."] * 2
    formats = [request.fields["response_format"] for request in server.requests]
    assert formats == ["verbose_json", "json", "json"]
    assert Settings().pack.language.style in server.requests[-1].fields["prompt"]


def test_invalid_request_reports_server_reason_and_keeps_format():
    responses = iter([create_error(400, "Audio is too short for secret")] * 2 + [TRANSCRIPTION])
    with run_server(lambda _: next(responses)) as server:
        recognizer = OpenAICompatibleRecognizer(server.url, api_key="secret")
        with pytest.raises(RecognitionError, match=r"400: 'Audio is too short for \[redacted\]'"):
            transcribe_text(recognizer)
        transcribe_text(recognizer)
    assert server.requests[-1].fields["response_format"] == "verbose_json"


@pytest.mark.parametrize(
    ("model", "language_field"), [("whisper-1", "language"), ("gpt-transcribe", "languages[]")]
)
def test_request_has_pack_style_and_language(model, language_field):
    with run_server(lambda _: TRANSCRIPTION) as server:
        transcribe_text(build_recognizer(server.url, language="fi", asr_model=model))
    assert server.requests[0].fields == {
        "model": model,
        language_field: "fi",
        "prompt": Settings(language="fi").pack.language.style,
        "temperature": "0",
        "response_format": "verbose_json",
        "timestamp_granularities[]": "word",
    }


def test_echoed_prompt_is_not_the_transcript():
    def respond(fields):
        return Response({"text": fields.get("prompt", "Good morning.")})

    with run_server(respond) as server:
        assert transcribe_text(build_recognizer(server.url)) == "Good morning."
    assert ["prompt" in request.fields for request in server.requests] == [True, False]


def test_default_model_is_not_deprecated_by_its_host():
    assert get_default_model("https://api.openai.com/v1") == "gpt-transcribe"
    assert get_default_model("http://localhost:9000/v1") == "whisper-1"


@pytest.mark.parametrize("status", [408, 500, 502, 504])
def test_transient_status_is_retried(status):
    responses = iter([create_error(status, "Transient", SHORT_RETRY_DELAY), TRANSCRIPTION])
    with run_server(lambda _: next(responses)) as server:
        assert transcribe_text(OpenAICompatibleRecognizer(server.url)) == "Good morning."


def test_retry_delay_follows_retry_after(monkeypatch):
    delays_s = []
    sleep = time.sleep
    test_thread = threading.current_thread()

    def record_sleep(delay_s):
        (delays_s.append if threading.current_thread() is test_thread else sleep)(delay_s)

    monkeypatch.setattr(time, "sleep", record_sleep)
    responses = iter([create_error(429, "Rate limit", {"Retry-After": "7"}), TRANSCRIPTION])
    with run_server(lambda _: next(responses)) as server:
        transcribe_text(OpenAICompatibleRecognizer(server.url))
    assert delays_s == [pytest.approx(7, abs=1)]


def respond_to_either_route(fields):
    return create_completion(PARAPHRASE) if "messages" in fields else TRANSCRIPTION


@pytest.mark.parametrize(("api_key", "expected_header"), [("", None), ("secret", "Bearer secret")])
def test_environment_changes_neither_destination_nor_headers(monkeypatch, api_key, expected_header):
    with (
        run_server(respond_to_either_route) as server,
        run_server(respond_to_either_route) as proxy,
    ):
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        for name in ("http_proxy", "all_proxy", "OPENAI_BASE_URL"):
            monkeypatch.setenv(name, proxy.url.removesuffix("/v1"))
        for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
            monkeypatch.setenv(f"OPENAI_{name}", "ambient")
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: ambient\nAuthorization: ambient")
        transcribe_text(OpenAICompatibleRecognizer(server.url, api_key=api_key))
        request_reply(RemoteChatModel(server.url, "model", api_key))
    assert proxy.requests == []
    headers = [request.headers for request in server.requests]
    assert [header["Authorization"] for header in headers] == [expected_header] * 2
    assert "ambient" not in "".join(map(str, headers))


def test_only_local_hosts_bypass_the_proxy():
    local_hosts = ["localhost", "asr.localhost", "127.0.0.2", "::1", "::ffff:127.0.0.1", "0.0.0.0"]
    other_hosts = ["localhost.example", "notlocalhost", "192.0.2.1"]
    assert list(filter(is_local_host, local_hosts + other_hosts)) == local_hosts


def test_redirect_is_not_followed():
    with run_server(lambda _: TRANSCRIPTION) as target:
        redirect = Response({}, 307, {"Location": target.url})
        with (
            run_server(lambda _: redirect) as server,
            pytest.raises(RecognitionError, match="answered 307"),
        ):
            transcribe_text(OpenAICompatibleRecognizer(server.url))
    assert target.requests == []


@pytest.mark.parametrize("url", ["localhost:9000/v1", "/v1", "http://", "http://localhost:port"])
@pytest.mark.parametrize("name", ["asr_url", "llm_url"])
def test_invalid_service_url_is_rejected_at_startup(name, url):
    with pytest.raises(ValidationError, match=name):
        Settings(**{name: url})


@pytest.mark.parametrize("url", [None, ""])
def test_client_has_no_default_url(url):
    with pytest.raises(ValueError, match="expected an http"):
        RemoteChatModel(url, "model")


def test_llm_none_disables_the_chat_server():
    assert build_chat_model(Settings(llm="none", llm_url="http://localhost/v1"), None) is None


def test_sdk_is_not_imported_at_module_level():
    modules = [
        module
        for name, module in list(sys.modules.items())
        if name.startswith(("agent.", "asr_adapters.", "scorers."))
    ]
    origins = {
        str(getattr(value, "__module__", None) or getattr(value, "__name__", "")).partition(".")[0]
        for module in modules
        for value in vars(module).values()
    }
    assert "asr_adapters" in origins
    assert "openai" not in origins


def create_remote_scorer(url):
    """Return a scorer with a real remote recognizer, whose analysis is just the transcript."""
    backend = FakeBackend(load_english())
    backend.remote_recognizer = OpenAICompatibleRecognizer(url)
    backend.analyze = lambda output, transcript: transcript
    return SimpleNamespace(backend=backend, score=lambda analyses, context: analyses)


@pytest.fixture
def blocked_server():
    """Holds each transcription request until `unblocked` is set."""

    def respond(_):
        server.received.release()
        server.unblocked.wait(30)
        return TRANSCRIPTION

    with run_server(respond) as server:
        server.received = threading.Semaphore(0)
        server.unblocked = threading.Event()
        yield server
        server.unblocked.set()


def test_slow_server_blocks_neither_pool_nor_live_requests(blocked_server, monkeypatch):
    monkeypatch.setenv("VIVA_THREADS", "1")
    scorer = create_remote_scorer(blocked_server.url)

    async def wait_for_requests(request_count):
        for _ in range(request_count):
            assert await asyncio.to_thread(blocked_server.received.acquire, timeout=10)

    async def run(pool):
        scheduler = ScoringScheduler(pool)
        segments = [create_segment() for _ in range(10)]
        batch = asyncio.create_task(scheduler.score_segments(scorer, segments, TurnContext()))
        await wait_for_requests(4)
        live = asyncio.create_task(
            scheduler.analyze_segment(
                scorer, create_segment(), PriorityHandle(Priority.LISTENING), is_live=True
            )
        )
        await wait_for_requests(1)
        assert await asyncio.wait_for(pool.run(Priority.IDLE, "probe", abs, -1), 10) == 1
        assert (len(blocked_server.requests), pool.has_pending_io) == (5, True)
        blocked_server.unblocked.set()
        assert (len(await batch), len(await live)) == (10, 2)
        assert (len(blocked_server.requests), pool.has_pending_io) == (11, False)

    with closing(InferencePool()) as pool:
        asyncio.run(run(pool))


def test_no_speculative_request_starts_while_one_is_pending(blocked_server):
    scorer = create_remote_scorer(blocked_server.url)

    async def run(pool):
        turn = ScoringScheduler(pool).start_turn(scorer, TurnContext())
        turn.analyze_speculatively(create_segment())
        assert await asyncio.to_thread(blocked_server.received.acquire, timeout=10)
        turn.analyze_speculatively(create_segment())
        assert not await asyncio.to_thread(blocked_server.received.acquire, timeout=0.2)

    with closing(InferencePool()) as pool:
        asyncio.run(run(pool))


def test_live_transcription_has_a_total_timeout(blocked_server, monkeypatch):
    monkeypatch.setattr(scoring_pipeline, "_LIVE_TRANSCRIPTION_TIMEOUT_S", 0.05)
    scorer = create_remote_scorer(blocked_server.url)
    with (
        closing(InferencePool()) as pool,
        pytest.raises(RecognitionError, match="did not answer in"),
    ):
        asyncio.run(
            ScoringScheduler(pool).analyze_segment(
                scorer, create_segment(), PriorityHandle(Priority.LISTENING), is_live=True
            )
        )


def respond_like_openai_reasoning_model(fields):
    if "max_tokens" in fields:
        return create_error(400, "Unsupported parameter: 'max_tokens'")
    if fields.get("temperature", 1) != 1:
        return create_error(400, "Unsupported value: 'temperature'")
    if fields["max_completion_tokens"] < 500:
        return create_completion("", "length")
    return create_completion(PARAPHRASE)


def respond_like_ollama_reasoning_model(fields):
    if fields.get("reasoning_effort") != "none":
        return create_completion("", "length", reasoning="The user")
    return create_completion(PARAPHRASE)


def respond_with_inline_reasoning(fields):
    if fields["max_tokens"] < 500:
        return create_completion("<think>The user", "length")
    return create_completion(f"<think>The user\nasks.</think>\n{PARAPHRASE}")


@pytest.mark.parametrize(
    "respond",
    [
        respond_like_openai_reasoning_model,
        respond_like_ollama_reasoning_model,
        respond_with_inline_reasoning,
    ],
)
def test_reasoning_model_replies_and_parameters_are_negotiated_once(respond):
    with run_server(respond) as server:
        model = RemoteChatModel(server.url, "model")
        assert request_reply(model) == PARAPHRASE
        server.requests.clear()
        assert request_reply(model) == PARAPHRASE
    assert len(server.requests) == 1


def test_chat_request_sends_its_own_token_limit():
    with run_server(lambda fields: create_completion(str(fields["max_tokens"]))) as server:
        request = ChatRequest([], "Rewrite this.", max_tokens=56)
        assert generate_reply(RemoteChatModel(server.url, "model"), request, 10) == "56"


@pytest.mark.parametrize(
    ("finish_reason", "expected_message"), [("stop", "no text"), ("length", "token limit")]
)
def test_doctor_reports_model_with_empty_output(finish_reason, expected_message):
    with (
        run_server(lambda _: create_completion("", finish_reason)) as server,
        pytest.raises(UserError, match=expected_message),
    ):
        _Checks(Settings(llm_url=server.url, llm="model")).check_feedback()


def test_connection_stays_open_after_deadline_so_that_model_load_continues():
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor(1) as executor:
        listener.settimeout(10)
        accepted = executor.submit(listener.accept)
        model = RemoteChatModel(f"http://127.0.0.1:{listener.getsockname()[1]}/v1", "model")
        for _ in range(2):
            with pytest.raises(TimeoutError, match="did not answer in time"):
                request_reply(model, timeout_s=0.1)
        with accepted.result()[0] as connection:
            connection.settimeout(0.3)
            # `recv` returns b"" if the client has disconnected.
            with pytest.raises(TimeoutError):
                while connection.recv(65_536):
                    pass
            listener.setblocking(False)
            with pytest.raises(BlockingIOError):
                listener.accept()
            connection.sendall(b"HTTP/1.0 404 Not Found\r\n\r\n")


def test_accepted_sockets_have_tcp_nodelay():
    with (
        bind_port("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as connection,
    ):
        assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
