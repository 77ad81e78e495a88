"""The shipped sentences to repeat, and the validation of a teacher's own."""

from collections import Counter

import pytest

from dialogue_flows.yaml_document import FlowError
from scorers.lexical.pronunciation_dictionary import get_pronunciations
from tests.support.factories.flow_factories import (
    SENTENCES,
    create_sentence_flow,
    load_shipped_flow,
)


def count_syllables(word):
    return sum(phone[-1].isdigit() for phone in get_pronunciations(word)[0])


def test_shipped_sentences_are_statements_graded_by_syllables():
    sentences = load_shipped_flow("placement").sentences
    assert len({prompt.text for prompt in sentences}) == len(sentences) >= 75
    assert min(Counter(int(prompt.level) for prompt in sentences)[band] for band in range(6)) >= 5
    for prompt in sentences:
        assert prompt.text.endswith(".")
        # A word such as "favourite" has a variant with fewer syllables.
        syllable_count = sum(map(count_syllables, prompt.text.split()))
        assert prompt.level == pytest.approx(syllable_count / 4, abs=0.5), prompt.id


@pytest.mark.parametrize(
    ("keys", "expected_count"),
    [
        ({}, 0),
        ({"listen_repeat": {}}, 80),
        ({"listen_repeat": {}, "leave_out": ["listen_repeat"]}, 0),
        ({"plan": [{"kind": "Listen repeat"}]}, 80),
        ({"plan": [{"prompt": "repeat-01"}]}, 1),
    ],
)
def test_shipped_sentences_are_opt_in(keys, expected_count):
    flow = create_sentence_flow(banks=["viva"], **keys)
    assert len(flow.sentences) == expected_count
    assert not any(prompt.is_repetition for prompt in flow.pool)


def test_rules_without_a_block_dump_no_new_key():
    assert "listen_repeat" not in load_shipped_flow("cards").rules.model_dump()


@pytest.mark.parametrize(
    ("changes", "expected_message"),
    [
        ({"text": "Hello."}, "has 2 to 30 words"),
        ({"text": "word " * 31}, "has 2 to 30 words"),
        ({"passage": "The bus is red."}, "has no passage"),
        ({"easier": "A bus."}, "has no easier"),
        ({"prepare_s": 10}, "has no prepare_s"),
    ],
)
def test_invalid_sentence_is_reported(changes, expected_message):
    prompt = {"id": "s", "kind": "listen_repeat", "topic": "t", "level": 1, "text": SENTENCES[0]}
    with pytest.raises(FlowError, match=expected_message):
        create_sentence_flow(prompts=[prompt | changes])


@pytest.mark.parametrize(
    ("keys", "expected_message"),
    [
        ({"listen_repeat": {}, "plan": [{"prompt": "s1"}]}, "a flow with a plan has no"),
        ({"listen_repeat": {}, "stems": ["s1"]}, "there is no sentence"),
        ({"plan": [{"kind": "listen_repeat"}] * 2}, "no prompt of kind listen_repeat is left"),
    ],
)
def test_invalid_block_is_reported(keys, expected_message):
    with pytest.raises(FlowError, match=expected_message):
        create_sentence_flow(SENTENCES[0], **keys)
