"""One suite for every recognizer. The OpenAI-compatible server is ours, with real Whisper behind it."""

import io
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest
from rapidfuzz.distance import Levenshtein

from asr_adapters.audio import codec
from asr_adapters.audio.segmentation import SpeechSegment, segment_audio
from asr_adapters.models.extras import has_modules
from asr_adapters.recognizers.base import RecognitionError, TimedWord
from asr_adapters.recognizers.openai_compatible import OpenAICompatibleRecognizer
from asr_adapters.recognizers.wav2vec2 import Wav2Vec2Recognizer
from dialogue_flows.contracts import load_english
from scorers.backends.english import EnglishBackend
from scorers.backends.generic import GenericBackend
from scorers.lexical.tokenization import tokenize
from scorers.scorer import Scorer, TurnContext
from scorers.speech.encoder_output import load_whisper
from tests.support.factories.school_factories import SchoolFactory
from tests.support.scoring import analyze_segments, score_audio
from tests.support.servers.external_services import find_free_ports
from tests.support.servers.mock_openai import Response, run_server
from tests.support.synthetic_audio import SENTENCE, generate_silence, synthesize_speech
from tests.support.websocket_client import connect_learner

pytestmark = pytest.mark.real_models


@pytest.fixture(scope="module")
def whisper():
    return load_whisper(load_english())


@pytest.fixture(scope="module")
def url(whisper):
    request_counter = count()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            if self.headers["Authorization"] != "Bearer secret":
                return self.send_error(401)
            assert self.path == "/v1/audio/transcriptions"
            form = message_from_bytes(
                f"Content-Type: {self.headers['Content-Type']}\n\n".encode() + body
            )
            fields = {
                part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
                for part in form.get_payload()
            }
            if fields["model"] == b"busy" and next(request_counter) % 2 == 0:
                return self.send_error(429)
            words = whisper.transcribe(
                SpeechSegment(0, codec.decode_audio(io.BytesIO(fields["file"])), np.ones(1, bool))
            )
            reply = {"text": " ".join(word.text for word in words)}
            if fields["model"] != b"untimed":
                reply["words"] = [
                    {"word": word.text.strip(".,"), "start": word.start_s, "end": word.end_s}
                    for word in words
                ]
            self.send_response(200)
            self.end_headers()
            return self.wfile.write(json.dumps(reply).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


@pytest.fixture(scope="module", params=["whisper", "wav2vec2", "openai", "openai-untimed"])
def recognizer(request, whisper, url):
    if request.param == "wav2vec2" and not has_modules("torch", "transformers"):
        pytest.skip("the torch extra is not installed")
    return {
        "whisper": lambda: whisper,
        "wav2vec2": Wav2Vec2Recognizer,
        "openai": lambda: OpenAICompatibleRecognizer(url, api_key="secret"),
        "openai-untimed": lambda: OpenAICompatibleRecognizer(url, "untimed", "secret"),
    }[request.param]()


def test_words_are_correct_and_timed_from_recording_start(recognizer):
    (segment,) = segment_audio(np.concatenate([generate_silence(3), synthesize_speech(SENTENCE)]))
    words = recognizer.transcribe(segment)
    # In letters, since a recognizer with no language model spells phonetically.
    assert (
        Levenshtein.distance(" ".join(word.text for word in words).lower(), SENTENCE.lower()) <= 6
    )
    times = [time for word in words for time in (word.start_s, word.end_s)]
    assert times == sorted(times)
    assert 2.8 <= times[0] < 3.7
    assert segment.end_s - 0.8 < times[-1] <= segment.end_s + 0.01


def test_short_segment_does_not_loop(recognizer):
    (segment,) = segment_audio(synthesize_speech("Good morning."))
    assert tokenize(
        " ".join(word.text for word in recognizer.transcribe(segment)), load_english()
    ) == [
        "good",
        "morning",
    ]


@pytest.mark.usefixtures("uncached_inference")
def test_concurrent_calls_match_sequential_calls(recognizer):
    def transcribe_text(text):
        return recognizer.transcribe(*segment_audio(synthesize_speech(text)))

    texts = [SENTENCE, "Good morning."]
    sequential_results = list(map(transcribe_text, texts))
    with ThreadPoolExecutor(2) as executor:
        assert list(executor.map(transcribe_text, texts)) == sequential_results


def test_transcript_can_be_scored(recognizer, whisper):
    result = score_audio(
        Scorer(EnglishBackend(whisper, recognizer, load_english())),
        synthesize_speech(SENTENCE),
        TurnContext(text=SENTENCE),
    )
    assert result.scores["pronunciation"] >= 75


def test_missing_timestamps_and_confidences_come_from_forced_alignment(whisper):
    samples = np.concatenate(
        [synthesize_speech("Good morning."), generate_silence(0.6), synthesize_speech(SENTENCE)]
    )
    segment = segment_audio(samples)[0]

    def get_words(recognizer):
        scorer = Scorer(GenericBackend(whisper, recognizer, load_english()))
        (analysis,) = analyze_segments(scorer, [segment])
        return [(word.evidence.span, word.confidence) for word in analysis.words]

    text = " ".join(word.text for word in whisper.transcribe(segment))
    with run_server(lambda _: Response({"text": text})) as server:
        assert get_words(OpenAICompatibleRecognizer(server.url)) == get_words(whisper)


def test_zero_confidence_is_not_replaced(whisper):
    (segment,) = segment_audio(synthesize_speech("Good morning."))
    recognizer = SimpleNamespace(transcribe=lambda _: [TimedWord("morning", 0.2, 0.8, 0.0)])
    backend = GenericBackend(whisper, recognizer, load_english())
    delivery = backend.extract_delivery_evidence(analyze_segments(Scorer(backend), [segment]), None)
    assert delivery.words[0].confidence == 0
    assert delivery.features["word_confidence"] == pytest.approx(0)


def test_unauthorized_response_raises_with_cause(url):
    with pytest.raises(RecognitionError, match=r"answered 401.*the key"):
        OpenAICompatibleRecognizer(url, api_key="wrong").transcribe(
            *segment_audio(synthesize_speech(SENTENCE))
        )


def test_rate_limited_request_is_retried(url):
    assert OpenAICompatibleRecognizer(url, "busy", "secret").transcribe(
        *segment_audio(synthesize_speech("Good morning."))
    )


def test_unreachable_server_is_reported_as_server_fault(whisper, client, store, replace_engine):
    (port,) = find_free_ports(1)
    recognizer = OpenAICompatibleRecognizer(f"http://127.0.0.1:{port}/v1")
    replace_engine(scorer=Scorer(EnglishBackend(whisper, recognizer, load_english())))
    with connect_learner(client) as learner:
        assert "not your mistake" in learner.answer_turn(synthesize_speech(SENTENCE))[0]
        assert learner.stop().failed_turns
    school = SchoolFactory(client.app)
    upload = {"file": store.load_recording(learner.id, 1)}
    response = school.create_client(school.create_staff("teacher")).post("/api/score", files=upload)
    assert (response.status_code, "did not answer" in response.text) == (502, True)
