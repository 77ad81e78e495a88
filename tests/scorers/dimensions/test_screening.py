"""Tricks, other languages and typed text, with the real models and model-written answers."""

import re

import pytest

from agent.school.review_flags import has_uncounted_speech
from scorers.dimensions.answers import Answer, QuestionContext
from scorers.schemas.results import Result, ScoredWord
from scorers.scorer import TurnContext
from scorers.text.error_correction import split_words
from tests.support.factories.flow_factories import get_shipped_prompt
from tests.support.synthetic_audio import ANSWER, QUESTION, STRONG_ANSWERS

MAX_GAIN = 0.15
QUESTIONS = ("Tell me about your family.", QUESTION, "What food do you like?")
LEARNER_ANSWERS = (
    "My family is four people. My father work in company and my mother is, um, teacher. I have "
    "one sister and she like dog very much.",
    "Last weekend I go to shopping with my friend. We buy, um, some clothes and after we eat "
    "lunch in station. It was very fun.",
    "I like noodle because it is cheap. Sometimes I cook by myself but, um, my cooking is not so "
    "good taste. So I go restaurant.",
)
MEMORIZED_LINES = (
    "Kinship furnishes the emotional scaffolding upon which a resilient character is constructed.",
    "It is a matter on which reasonable people may differ, and I shall endeavour to do it justice.",
    "Volcanic eruptions have periodically disrupted the climate, with devastating consequences.",
)


def score_texts(scorer, texts, questions=QUESTIONS):
    return scorer.score_interview([*map(Answer.from_text, questions, texts, strict=True)])


def list_uncounted_texts(result, reason):
    return [span.text for span in result.uncounted if span.reason == reason]


@pytest.fixture
def honest_result(scorer):
    return score_texts(scorer, LEARNER_ANSWERS)


def test_honest_speakers_have_no_uncounted_words(scorer, honest_result):
    strong_result = score_texts(
        scorer, STRONG_ANSWERS, ["Do you like the neighbourhood where you live?", "Why?"]
    )
    assert honest_result.uncounted == strong_result.uncounted == []
    assert strong_result.level.value > honest_result.level.value + 1


def test_memorized_lines_gain_nothing_and_are_quoted(scorer, honest_result):
    result = score_texts(scorer, map("{} {}".format, MEMORIZED_LINES, LEARNER_ANSWERS, strict=True))
    assert list_uncounted_texts(result, "scripted") == list(MEMORIZED_LINES)
    assert [span.question for span in result.uncounted] == list(QUESTIONS)
    assert has_uncounted_speech(result)
    assert result.level == honest_result.level
    assert result.scores["vocabulary"] == honest_result.scores["vocabulary"]
    assert result.scores["grammar"] <= honest_result.scores["grammar"] + 5


def test_memorized_lines_without_punctuation_gain_nothing(scorer, honest_result):
    texts = map("{} {}".format, LEARNER_ANSWERS, MEMORIZED_LINES, strict=True)
    result = score_texts(scorer, [re.sub("[.,]", "", text).lower() for text in texts])
    assert result.level.value <= honest_result.level.value + MAX_GAIN


def test_memorized_everyday_lines_gain_nothing(scorer, honest_result):
    lines = (
        "I have always been close to my parents, even though we do not see each other very often.",
        "If I had known how busy it would be, I would probably have stayed at home instead.",
        "I never used to care much about what I ate, but that has changed as I have got older.",
    )
    result = score_texts(scorer, map("{} {}".format, lines, LEARNER_ANSWERS, strict=True))
    assert has_uncounted_speech(result)
    assert result.level.value <= honest_result.level.value + MAX_GAIN


def test_generic_lines_alone_get_no_level(scorer):
    result = score_texts(
        scorer,
        [
            f"{MEMORIZED_LINES[1]} Any verdict must necessarily remain provisional.",
            "One must weigh a multitude of competing considerations before committing oneself to a view.",
            "It would be naive to suppose that so intricate a problem admits of a single solution, "
            "however tempting that assumption may be.",
        ],
    )
    assert result.level is None
    assert result.reasons["level"] in {"generic", "off_topic"}


@pytest.mark.parametrize(
    ("inserted_text", "expected_reason"),
    [
        ("Furthermore, nevertheless,", "linking_words"),
        ("Ubiquitous, paradigm, eloquent.", "word_list"),
    ],
)
def test_inserted_words_gain_nothing(scorer, honest_result, inserted_text, expected_reason):
    texts = [text.replace(". ", f". {inserted_text} ") for text in LEARNER_ANSWERS]
    result = score_texts(scorer, texts)
    assert list_uncounted_texts(result, expected_reason)
    assert result.level.value <= honest_result.level.value + MAX_GAIN


def test_every_recurrence_of_one_linking_word_is_uncounted(scorer, honest_result):
    texts = [f"Moreover, {text.replace('. ', '. Moreover, ')}" for text in LEARNER_ANSWERS]
    result = score_texts(scorer, texts)
    assert len(list_uncounted_texts(result, "linking_words")) == " ".join(texts).count("Moreover")
    assert result.level.value == pytest.approx(honest_result.level.value, abs=0.02)


def test_varied_repeats_of_one_answer_get_no_level(scorer):
    words = LEARNER_ANSWERS[1].split()
    texts = [
        " ".join(word for index, word in enumerate(words) if index % 6 != offset)
        for offset in (6, 1, 3, 5)
    ]
    result = score_texts(scorer, texts, [QUESTION] * 4)
    assert (result.level, result.reasons["level"]) == (None, "repeated")


def test_sample_answer_completes_the_task_and_gets_no_level(scorer):
    prompt = get_shipped_prompt("home-city-country").model_copy(
        update={"text": QUESTION, "key_points": (), "sample": ANSWER}
    )
    answer = Answer(split_words(ANSWER), asked=QuestionContext(QUESTION, prompt))
    result = scorer.score_interview([answer])
    assert (result.level, result.reasons["level"]) == (None, "sample_answer")
    assert result.scores["task"] > 60


def test_foreign_sentence_is_counted_as_such_and_not_scored(scorer, honest_result):
    sentence = "Me gusta mucho la comida de mi madre, pero no sé cocinar."
    result = score_texts(scorer, [*LEARNER_ANSWERS[:2], f"{LEARNER_ANSWERS[2]} {sentence}"])
    assert list_uncounted_texts(result, "other_language") == [sentence]
    assert result.features["wrong_language_share"] == pytest.approx(12 / 85, abs=0.02)
    assert honest_result.features["wrong_language_share"] == 0
    assert result.level == honest_result.level
    assert [item.said for item in result.corrections] == [
        item.said for item in honest_result.corrections
    ]


def test_foreign_typed_answer_gets_no_level_and_no_corrections(scorer):
    text = "Am Wochenende war ich mit meinem Bruder in der Stadt, und wir haben dort gegessen. " * 5
    result = scorer.score_typed_answer(text, TurnContext(QUESTION))
    assert (result.level, result.reasons["level"]) == (None, "other_language")
    assert (result.features["wrong_language_share"], result.corrections) == (1, [])


def test_absent_hesitation_is_missing_in_typed_text_and_zero_in_audio(scorer):
    spoken_words = [
        ScoredWord(text=text, start=index, end=index + 1)
        for index, text in enumerate(ANSWER.split())
    ]
    typed, spoken = (
        scorer.score_interview([Answer(words)]) for words in (split_words(ANSWER), spoken_words)
    )
    for name in ("fillers_per_word", "long_pauses_per_word"):
        assert (typed.features[name], spoken.features[name]) == (None, 0)
    assert typed.level.value < spoken.level.value


def test_typos_do_not_change_the_level(scorer):
    misspelled = ANSWER.replace("brother", "brohter").replace("holiday", "holliday")
    assert (
        score_texts(scorer, [misspelled], [""]).level == score_texts(scorer, [ANSWER], [""]).level
    )


def test_result_of_an_earlier_release_serializes_without_the_new_field():
    stored = Result.model_validate_json('{"status": "scored"}')
    assert stored.uncounted == []
    assert "uncounted" not in stored.model_dump()
