"""Creates running records without audio processing."""

from agent.clock import get_today, get_utc_now
from agent.schemas.reading_records import RecordHeader
from agent.storage.interview_tables import generate_id
from scorers.reading.reading_metrics import ReadingAttempt
from scorers.schemas.results import ScoredWord
from tests.support.synthetic_audio import generate_silence

SENTENCE = "The small green frog jumped across my old kitchen table."


def create_record_header(learner, sentences, **fields):
    defaults = {"id": generate_id(), "text_id": "text", "title": "Frog", "language": "en"}
    return RecordHeader(
        learner_id=learner.id, sentences=sentences, started_at=get_utc_now(), **defaults | fields
    )


def add_record(store, learner, **fields):
    """Store the first of two sentences, read in 6 s with 4 errors and one of every other mark."""
    changes = {
        1: {"miscue": "substitution", "said": "smell"},
        2: {"miscue": "omission", "start": None, "end": None},
        7: {"said": "olt"},
    }
    words = [
        ScoredWord(
            **{"text": text, "start": 0.6 * index, "end": 0.6 * index + 0.6}
            | changes.get(index, {})
        )
        for index, text in enumerate(SENTENCE.split())
    ]
    extra_words = [
        ScoredWord(text=text, miscue=miscue, text_index=index, start=0.5 * index, end=0.6 * index)
        for text, miscue, index in (
            ("fog", "self_correction", 3),
            ("a-cr", "sounding_out", 5),
            ("my", "repeat", 6),
            ("today", "insertion", 10),
        )
    ]
    header = create_record_header(learner, [SENTENCE.split(), ["It", "rained."]], **fields)
    attempt = ReadingAttempt.from_words(header.text_id, get_today(), words, [4], extra_words)
    record = store.readings.add_attempt(header, 0, attempt, "version")
    store.save_recording(record.id, 0, generate_silence(6))
    return record


def create_attempt(reading):
    """Each word of `reading` takes 1 s. "the+0" is a repeat of the word at index 0."""
    words, extra_words = [], []
    for start_s, token in enumerate(reading.split()):
        text, _, text_index = token.partition("+")
        word = ScoredWord(text=text, start=start_s, end=start_s + 1)
        if text_index:
            values = {"miscue": "repeat", "text_index": int(text_index)}
            extra_words.append(word.model_copy(update=values))
        else:
            words.append(word)
    return ReadingAttempt.from_words("text", get_today(), words, (), extra_words)
