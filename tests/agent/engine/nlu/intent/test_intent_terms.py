import pytest

from agent.engine.nlu.intent.intent_terms import TermExtractor
from dialogue_flows.language_pack import load_pack


@pytest.mark.parametrize(
    ("code", "intent", "text", "expected_term"),
    [
        ("en", "meaning", "what does take off mean", "take off"),
        ("en", "meaning", "sorry what is memorible please", "memorable"),
        ("en", "meaning", "what does this word mean", ""),
        ("en", "word_request", "how do you say good night in english", "good night"),
        ("en", "change_topic", "can we practise job interview questions", "job interview"),
        ("en", "change_topic", "can we talk about something else", ""),
        ("fi", "word_request", "miten sanotaan swimming suomeksi", "swimming"),
        ("sv", "meaning", "vad betyder ordet helg", "helg"),
    ],
)
def test_extract_term(code, intent, text, expected_term):
    pack = load_pack(code)
    examples = pack.load_intent_examples()
    extractor = TermExtractor(examples.requests[intent], examples.discourse_markers, pack.language)
    assert extractor.extract_term(text.split(), ["a", "memorable", "trip"]) == expected_term
