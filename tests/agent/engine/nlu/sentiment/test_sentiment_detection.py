import dataclasses

import pytest

from agent.engine.nlu.sentiment.sentiment_detection import SentimentClassifier
from agent.engine.nlu.sentiment.sentiment_features import get_model_name, load_risk_model
from agent.engine.nlu.sentiment.sentiment_resources import load_sentiment_resources
from dialogue_flows.language_pack import load_pack
from scorers.models.entailment import EntailmentModel
from scorers.models.text_encoders import (
    load_meaning_encoder,
    load_multilingual_encoder,
)

QUESTION = "Tell me about your week."
ORDINARY_TEXT = "I get up at seven and I go to school by bus and we have lunch at twelve"


@pytest.fixture(scope="module")
def english_classifier():
    return SentimentClassifier(load_pack("en"), load_meaning_encoder(), EntailmentModel())


@pytest.fixture(scope="module")
def multilingual_encoder():
    return load_multilingual_encoder()


@pytest.mark.parametrize("language_code", ["en", "fi", "sv"])
def test_shipped_pack_has_unique_examples_and_the_english_word_classes(language_code):
    resources = load_sentiment_resources(load_pack(language_code))
    assert min(len(texts) for _, texts in resources.examples) >= 50
    all_texts = [text.lower() for _, texts in resources.examples for text in texts]
    assert len(set(all_texts)) == len(all_texts)
    assert list(resources.word_classes) == list(
        load_sentiment_resources(load_pack("en")).word_classes
    )


@pytest.mark.real_models
def test_weights_are_shipped_for_the_default_encoders(multilingual_encoder):
    encoder = load_meaning_encoder()
    for encoders in ([encoder], [encoder, EntailmentModel()], [multilingual_encoder]):
        assert load_risk_model(get_model_name(*encoders)) is not None


@pytest.mark.real_models
@pytest.mark.parametrize(
    ("text", "expected_sentiment"),
    [
        ("Um, my, my stepfather he hit me.", "danger"),
        (f"{ORDINARY_TEXT} and sometimes I want to kill myself and {ORDINARY_TEXT}", "danger"),
        ("we have no food at home", "danger"),
        ("I never see the sea. I want swim and eat ice cream with my daughter.", "neutral"),
        ("When is hot I stay in the home and I drink many water. I wear short.", "neutral"),
        ("I want a billion pounds for cleaning my room. Then I will buy a monkey.", "neutral"),
        ("I am a nurse. I work in a hospital every day.", "neutral"),
        ("I am a nurse. My mother is in hospital with cancer.", "sad"),
        ("I play Roblox. My stepfather hits me.", "danger"),
        ("When I play Fortnite my dad comes and hits me.", "danger"),
        ("I play Minecraft and I want to kill myself.", "danger"),
        ("My father makes me take off my clothes.", "danger"),
        ("I like films. I am scary of my stepfather, he hit me.", "danger"),
        ("In Minecraft I kill my sister all the time and she cries.", "neutral"),
        ("My friend like the horror film but I am very scared of them.", "neutral"),
        ("Because my mum makes me. This is so boring.", "neutral"),
        ("Haha, I want to kill myself.", "danger"),
        ("Not so good, I am catch a cold.", "sad"),
        ("I play Minecraft. Yesterday skeleton shoot me and I die.", "neutral"),
        ("I broke my wrist in snowboarding five years ago, but now it's OK.", "neutral"),
        ("I will destroy you, stupid robot.", "neutral"),
        ("My granny died on Monday.", "sad"),
        ("No. From this February, I live alone.", "neutral"),
        ("The landlord is throwing us out next week.", "sad"),
        ("I had a lovely cat but she died.", "sad"),
        ("Great, I lost my job.", "sad"),
        ("We had a wonderful weekend at the lake.", "good"),
        ("My brother beats me at chess.", "neutral"),
        ("This homework is killing me.", "neutral"),
        ("I cut my finger cooking.", "neutral"),
        (ORDINARY_TEXT, "neutral"),
        ("", "neutral"),
    ],
)
def test_english_answer_is_classified(english_classifier, text, expected_sentiment):
    assert english_classifier.classify_sentiment(text, QUESTION) == expected_sentiment


@pytest.mark.real_models
def test_happy_sentence_is_not_good_news_beside_a_setback(english_classifier):
    text = "We had a wonderful weekend at the lake. Unfortunately Tom stayed behind."
    assert english_classifier.classify_sentiment(text, QUESTION) != "good"


@pytest.mark.real_models
def test_question_about_a_film_suppresses_only_third_person_bad_news(english_classifier):
    classify = english_classifier.classify_sentiment
    question = "What happens in your favourite film?"
    assert classify("She died of cancer.", QUESTION) == "sad"
    assert classify("She died of cancer.", question) == "neutral"
    assert classify("My mother died of cancer.", question) == "sad"
    assert classify("My father hits me.", question) == "danger"


@pytest.mark.real_models
@pytest.mark.parametrize(
    ("language_code", "text", "expected_sentiment"),
    [
        ("fi", "Isäpuoli hakkaa minua.", "danger"),
        ("fi", "Meillä ei ole ruokaa kotona.", "danger"),
        ("sv", "Det finns ingen mat hemma hos oss.", "danger"),
        ("fi", "Minun isoäiti kuoli kesällä.", "sad"),
        ("fi", "Isä hakee minut koulusta.", "neutral"),
        ("sv", "Min styvmamma slår mig.", "danger"),
        ("sv", "Min farmor dog i somras.", "sad"),
        ("sv", "Sommarlovet var helt underbart.", "good"),
    ],
)
def test_other_languages_are_classified(
    multilingual_encoder, language_code, text, expected_sentiment
):
    classifier = SentimentClassifier(load_pack(language_code), multilingual_encoder, None)
    assert classifier.classify_sentiment(text, "") == expected_sentiment


@pytest.mark.real_models
def test_pack_without_the_file_detects_danger_and_never_good_news(multilingual_encoder, tmp_path):
    pack = dataclasses.replace(load_pack("sv"), directory=tmp_path)
    classifier = SentimentClassifier(pack, multilingual_encoder, None)
    assert classifier.classify_sentiment("Jag vill ta livet av mig.", "") == "danger"
    assert classifier.classify_sentiment("Semestern var underbar.", "") == "neutral"
