from types import SimpleNamespace

import numpy as np
import pytest

from agent.engine.nlu import example_classifier
from agent.engine.nlu.intent.intent_classifier import IntentClassifier, group_examples
from agent.engine.nlu.intent.intent_network import load_intent_network
from agent.engine.nlu.intent.intent_tokens import split_words
from dialogue_flows.contracts import load_english
from dialogue_flows.language_pack import IntentExamples, load_pack
from scorers.models.text_encoders import load_meaning_encoder


@pytest.fixture(scope="module")
def encoder():
    return load_meaning_encoder()


def test_network_is_not_loaded_for_another_encoder():
    assert load_intent_network(SimpleNamespace(signature="another encoder")) is None


@pytest.mark.real_models
def test_network_has_the_labels_of_the_english_pack(encoder):
    labels = group_examples(load_pack("en").load_intent_examples())
    assert set(load_intent_network(encoder).labels) == set(labels)


@pytest.mark.real_models
@pytest.mark.parametrize(
    ("text", "expected_label"),
    [("slow down i'm tired", "slower"), ("my aunt told him slow down", "answer")],
)
def test_network_separates_request_from_reported_speech(encoder, text, expected_label):
    probabilities = load_intent_network(encoder).predict_probabilities(text)
    assert max(probabilities, key=probabilities.get) == expected_label


@pytest.mark.real_models
def test_network_accepts_more_subwords_than_the_encoder_limit(encoder):
    probabilities = load_intent_network(encoder).predict_probabilities(f"{'한' * 30} " * 20)
    assert np.isclose(sum(probabilities.values()), 1)


@pytest.mark.real_models
def test_network_does_not_overrule_an_added_example(encoder, tmp_path, monkeypatch):
    monkeypatch.setattr(example_classifier, "get_models_directory", lambda: tmp_path)
    text = "the kettle is on"
    examples = IntentExamples(
        requests={"wait": (text,), "repeat": ("say it again",)}, answers=("I like tennis",)
    )
    classifier = IntentClassifier(examples, load_english(), encoder)
    prediction = classifier.predict_intent(split_words(text, load_english()), False)
    assert prediction.intent == "wait"
    assert prediction.intent_probability > 0.8
