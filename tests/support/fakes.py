"""A fake for each port, so that whole interviews run over the real socket without a model.

Fake speech encodes each word as a short tone whose frequency identifies it. It survives resampling,
16-bit PCM and FLAC, so everything between the microphone and the recognizer is the real code.
"""

import threading
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import numpy as np

from agent.schemas.speech_records import SynthesizedSpeech, VisemeTrack
from asr_adapters.audio.codec import SAMPLE_RATE, encode_audio
from asr_adapters.recognizers.base import TimedWord
from dialogue_flows.contracts import MIN_WORDS_FOR_LEVEL, Level, Observation
from scorers.backends.backend import ScoringBackend
from scorers.backends.generic import GenericBackend
from scorers.dimensions.delivery import DELIVERY_DIMENSIONS
from scorers.dimensions.generic_text_scorer import GenericTextScorer
from scorers.lexical.tokenization import filter_words
from scorers.schemas.results import Correction, ScoredPhone
from scorers.speech.acoustics import STEP_S, Acoustics, find_runs, merge_spans
from scorers.speech.gop_features import WordEvidence
from scorers.speech.pronunciation import AlignedWord
from scorers.speech.segment_analysis import SegmentAnalysis
from scorers.text.relevance import TaskFeatureExtractor

WORD_S = 0.3
_WORD_GAP_S = 0.06
_SENTENCE_GAP_S = 0.5
_PAUSE_S = 2.2
_BASE_HZ = 200
_STEP_HZ = 4
_ENERGY_FRAME_SAMPLES = 160
# A word's index in this list determines its frequency. It only grows, so audio stays decodable.
_vocabulary = []


def encode_fake_speech(text):
    """Return audio that `FakeRecognizer` transcribes as `text`. "..." is a long pause."""
    times_s = np.arange(round(WORD_S * SAMPLE_RATE)) / SAMPLE_RATE
    # A constant amplitude would be rejected as clipping.
    envelope = 0.1 + 0.2 * np.bartlett(len(times_s))
    parts = []
    for word in text.split():
        if word == "...":
            parts.append(np.zeros(round(_PAUSE_S * SAMPLE_RATE)))
            continue
        if word not in _vocabulary:
            _vocabulary.append(word)
        frequency_hz = _BASE_HZ + _STEP_HZ * _vocabulary.index(word)
        assert frequency_hz < 0.45 * SAMPLE_RATE, "the fake vocabulary is full"
        gap_s = _SENTENCE_GAP_S if word[-1] in ".?!" else _WORD_GAP_S
        parts.append(envelope * np.sin(2 * np.pi * frequency_hz * times_s))
        parts.append(np.zeros(round(gap_s * SAMPLE_RATE)))
    return np.concatenate(parts[:-1]).astype(np.float32)


def predict_speech_from_energy(detector, frames):
    """Replaces `VoiceActivityDetector.predict_probabilities`."""
    return (np.abs(frames).max(axis=1) > 0.05).astype(np.float32)


class FakeRecognizer:
    def transcribe(self, segment):
        samples = segment.samples
        frames = samples[: len(samples) // _ENERGY_FRAME_SAMPLES * _ENERGY_FRAME_SAMPLES]
        peaks = np.abs(frames).reshape(-1, _ENERGY_FRAME_SAMPLES).max(axis=1)
        words = []
        for run in find_runs(peaks > 0.15 * peaks.max()):
            start, end = (index * _ENERGY_FRAME_SAMPLES for index in run)
            frequency_hz = np.abs(np.fft.rfft(samples[start:end], SAMPLE_RATE)).argmax()
            index = round((frequency_hz - _BASE_HZ) / _STEP_HZ)
            if end - start > WORD_S * SAMPLE_RATE / 2 and 0 <= index < len(_vocabulary):
                start_s, end_s = (segment.start_s + offset / SAMPLE_RATE for offset in (start, end))
                words.append(TimedWord(_vocabulary[index], start_s, end_s, 0.9))
        return words


class _FakeTaskModel(TaskFeatureExtractor):
    off_topic_threshold = 0.2

    def compute_relevance(self, question, words):
        return 0.05 if "irrelevant" in words else 0.9


class _FakeMatcher:
    def match_moves(self, words, role):
        return list(range(len(role.moves)))

    def match_descriptions(self, words, characters, facts, question):
        return []

    def remove_false_claims(self, words, characters, facts, question):
        return words


class FakeTextScorer(GenericTextScorer):
    """The level rises with the mean word length. The one error that it corrects is "he go"."""

    def __init__(self, language):
        super().__init__(language, _FakeTaskModel(None, language), _FakeMatcher())

    def compute_observation(self, analyses):
        words = [
            word
            for analysis in analyses
            if not analysis.exclusion_reason
            for word in filter_words(analysis.original_tokens)
        ]
        if not words:
            return None
        value = float(np.clip(np.mean([*map(len, words)]) - 1, 0.5, 3.9))
        return Observation(value=value, words=len(words), speaker_variance=0.1, word_variance=10)

    def score_speaker(self, analyses, builder):
        observation = self.compute_observation(analyses)
        word_count = observation.words if observation else 0
        builder.add_features({"own_word_count": word_count})
        if word_count < MIN_WORDS_FOR_LEVEL:
            builder.withhold("too_few_words", "level", "vocabulary", "grammar")
            return
        builder.level = Level.from_observation(observation)
        builder.set_explanation("level", "rated", {})
        for dimension in ("vocabulary", "grammar"):
            builder.set_score(dimension, 20 * observation.value, "proxy", {})

    def find_corrections(self, answer):
        return [
            Correction(
                said="he go",
                better="he goes",
                kind="agreement",
                confidence=0.9,
                start=first.start,
                end=second.end,
            )
            for first, second in pairwise(answer.words)
            if (first.text.lower(), second.text.strip(".")) == ("he", "go")
        ]


class _FakeDeliveryModel:
    def score_answer(self, delivery, analyses, builder):
        builder.add_features(delivery.features)
        self._set_scores(builder)

    def score_interview(self, turn_results, builder):
        if turn_results:
            self._set_scores(builder)

    def _set_scores(self, builder):
        for dimension in DELIVERY_DIMENSIONS:
            builder.set_score(dimension, 80, "proxy", {})


class FakeBackend(ScoringBackend):
    """Scores the audio of `encode_fake_speech`, through the real `Scorer` and scheduler."""

    uses_seq2seq = True

    def __init__(self, language):
        super().__init__(language, _FakeDeliveryModel())
        self.recognizer = FakeRecognizer()
        self.text_scorer = FakeTextScorer(language)

    def transcribe_batch(self, outputs):
        return [self.recognizer.transcribe(output.segment) for output in outputs]

    def analyze(self, output, transcript):
        segment = output.segment
        spans = [(word.start_s, word.end_s) for word in transcript]
        semitones = 3 * np.sin(np.arange(round(segment.duration_s / STEP_S)) / 20)
        nuclei_s = [(start_s + end_s) / 2 for start_s, end_s in spans]
        acoustics = Acoustics(segment.start_s, semitones, merge_spans(spans, 0.25), nuclei_s, [])
        empty = np.zeros(0)
        words = [
            AlignedWord(
                word.text, WordEvidence((), [span], empty, np.zeros(1), [], empty, empty), 0.9
            )
            for word, span in zip(transcript, spans, strict=True)
        ]
        return SegmentAnalysis(acoustics, segment.clipped_fraction, words=words)

    def extract_delivery_evidence(self, analyses, reference_text):
        evidence = GenericBackend.extract_delivery_evidence(self, analyses, reference_text)
        words = [_add_word_scores(word) for word in evidence.words]
        if reference_text is None:
            return replace(evidence, recognized_words=words, words=words)
        return replace(evidence, words=words)

    def predict_completion_log_odds(self, transcript, ends_with_filler):
        return 3 if transcript.endswith((".", "?", "!")) else -3


def _add_word_scores(word):
    if word.miscue == "omission":
        return word
    score = 20 if word.miscue else 90
    phone = ScoredPhone(phone="AH", score=score, start=word.start, end=word.end)
    return word.model_copy(update={"score": score, "phones": [phone]})


class FakeSynthesizer:
    name = "fake"

    def synthesize(self, text, slow=False):
        wav = encode_audio(np.zeros(SAMPLE_RATE // 10, np.float32), "WAV")
        return SynthesizedSpeech(wav, VisemeTrack(duration_s=1, shapes=[]))


class FakeChatModel:
    """Returns the request's last line."""

    def __init__(self):
        self.requests = []

    def complete_chat(self, request, is_cancelled):
        self.requests.append(request.text)
        return request.text.splitlines()[-1]


class FakeClock:
    """Runs with the system clock, and jumps ahead on `advance`."""

    def __init__(self):
        self._offset = timedelta()

    def advance(self, **duration):
        self._offset += timedelta(**duration)

    def get_time(self):
        return datetime.now(UTC) + self._offset

    def get_monotonic_s(self):
        return time.monotonic() + self._offset.total_seconds()


class FakeSentimentClassifier:
    def classify_sentiment(self, text, question):
        return "danger" if "hits" in text else "sad" if "died" in text else "neutral"


class FakeResponseGenerator:
    """Asks about the answer's last word, once `is_released` is set."""

    def __init__(self):
        self.contexts = []
        self.is_released = threading.Event()
        self.is_released.set()

    def generate_follow_up(self, context, is_cancelled):
        self.contexts.append(context)
        while not (self.is_released.wait(0.01) or is_cancelled()):
            pass
        return f"Why {context.exchanges[-1].answer.split()[-1].strip('.')}?"
