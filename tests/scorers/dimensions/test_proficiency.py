"""Scores from transcripts, with the real models and model-written answers."""

import random

import pytest

from agent.web.transcript_markup import annotate_transcript
from scorers.dimensions.answers import Answer, QuestionContext
from scorers.schemas.results import ScoredWord
from tests.support.factories.flow_factories import get_shipped_prompt
from tests.support.synthetic_audio import ANSWER, QUESTION, SENTENCE, STRONG_ANSWERS, WEAK_ANSWERS


@pytest.fixture
def score_answers(scorer):
    def score_texts(*answers, question=""):
        return scorer.score_interview([Answer.from_text(question, answer) for answer in answers])

    return score_texts


def test_strong_answers_score_higher_than_weak_answers(score_answers):
    weak_result = score_answers(*WEAK_ANSWERS)
    strong_result = score_answers(*STRONG_ANSWERS)
    assert weak_result.level.value < 2
    assert strong_result.level.value > 3.5
    for name in ("vocabulary", "grammar"):
        assert strong_result.scores[name] > weak_result.scores[name] + 30
    assert strong_result.reasons["fluency"] == "no_audio"


def test_level_is_invariant_to_answer_count_and_punctuation(score_answers):
    joined_text = " ".join(STRONG_ANSWERS)
    assert (
        score_answers(joined_text).level
        == score_answers(*joined_text.split(", ")).level
        == score_answers(joined_text.lower().replace(",", "")).level
    )


def test_level_is_invariant_to_place_names(score_answers):
    tokyo_level, mexico_level = (
        score_answers(f"I live in {place_name}. {ANSWER}").level
        for place_name in ("Tokyo", "Mexico")
    )
    assert tokyo_level == mexico_level


def test_standard_error_decreases_with_more_speech(score_answers):
    assert score_answers(*STRONG_ANSWERS, ANSWER).level.se < score_answers(*STRONG_ANSWERS).level.se


RARE_WORDS = (
    "ubiquitous paradigm meticulous eloquent ambiguous resilient pragmatic coherent inevitable "
    "profound arbitrary tentative subtle notion hierarchy integrity threshold dilemma empathy "
    "consensus anomaly rhetoric scrutiny novelty paradox criterion legacy momentum prejudice "
    "skeptical"
).split()
OFF_TOPIC_ANSWER = (
    "Volcanoes form where molten rock rises through the crust, and although most eruptions are "
    "fairly small, the largest have altered the climate of the entire planet, because the ash that "
    "they release reflects sunlight for years, which is why geologists monitor them so carefully "
    "and keep trying to improve the instruments that might give us an earlier warning."
)


@pytest.mark.parametrize(
    "gaming_answer",
    [
        " ".join([SENTENCE] * 10),
        " ".join(random.Random(0).sample(RARE_WORDS, 30) + random.Random(1).sample(RARE_WORDS, 30)),
        " ".join([QUESTION] * 10),
        OFF_TOPIC_ANSWER,
    ],
    ids=["one sentence", "rare words", "question read back", "other topic"],
)
def test_gaming_answer_has_no_level_and_lower_task_score(score_answers, gaming_answer):
    genuine_result = score_answers(ANSWER, question=QUESTION)
    gaming_result = score_answers(gaming_answer, question=QUESTION)
    assert genuine_result.level is not None
    assert (
        gaming_result.level
        is gaming_result.scores["vocabulary"]
        is gaming_result.scores["grammar"]
        is None
    )
    assert gaming_result.scores["task"] < genuine_result.scores["task"] - 40


def test_short_answer_has_lower_task_score(score_answers):
    short_score, full_score = (
        score_answers(answer, question=QUESTION).scores["task"]
        for answer in ("Went camping.", ANSWER)
    )
    assert short_score < full_score / 2


def test_key_point_coverage_is_fraction_of_points_answered(scorer):
    def compute_coverage(text):
        key_points = ("Where do you live?", "What is your favourite food?")
        prompt = get_shipped_prompt("home-city-country").model_copy(
            update={"text": "Tell me about you.", "key_points": key_points}
        )
        answer = Answer(
            Answer.from_text("", text).words, asked=QuestionContext(prompt.text, prompt)
        )
        return scorer.score_interview([answer]).features["key_point_coverage"]

    home_answer = "I live in a small town in the north, near the mountains."
    assert (
        compute_coverage(home_answer),
        compute_coverage(f"{home_answer} My favourite food is pizza."),
    ) == (0.5, 1)


UNGRAMMATICAL_TEXT = "I live in small town. My mother work in a bank. I listen music every day."


def test_correction_is_rendered_after_quoted_phrase(scorer):
    words = [
        ScoredWord(text=text, start=index, end=index + 1)
        for index, text in enumerate("I live in small town with my family.".split())
    ]
    result = scorer.score_interview([Answer(words)]).model_copy(update={"words": words})
    rendered_tokens = [
        annotation.word.text if annotation.word else f"({annotation.better})"
        for annotation in annotate_transcript(result)
    ]
    assert " ".join(rendered_tokens) == "I live in small town (in a small town) with my family."


def test_grammar_errors_are_corrected(score_answers):
    corrections = {
        (correction.said, correction.better, correction.kind)
        for correction in score_answers(UNGRAMMATICAL_TEXT).corrections
    }
    assert len(corrections) >= 2
    assert corrections <= {
        ("listen music", "listen to music", "preposition"),
        ("in small town", "in a small town", "article"),
        ("mother work", "mother works", "agreement"),
    }


@pytest.mark.parametrize(
    "text",
    [
        ANSWER,
        *STRONG_ANSWERS,
        "Yesterday I, um, I go, uh, went home.",
        "I have two brother, two brothers.",
    ],
)
def test_correct_and_self_repaired_speech_has_no_corrections(score_answers, text):
    assert score_answers(text).corrections == []


def test_low_confidence_words_have_no_corrections(scorer):
    words = [ScoredWord(text=word, confidence=0.1) for word in UNGRAMMATICAL_TEXT.split()]
    assert scorer.backend.text_scorer.grammar.find_corrections(words) == []


@pytest.mark.parametrize(
    "text", ["...", "um um", "你好 世界 " * 40, "a" * 5000, "$ % & ' - " * 30, "x.y " * 400]
)
def test_degenerate_text_has_no_level(score_answers, text):
    assert score_answers(text, question=QUESTION).level is None


@pytest.mark.parametrize(
    ("helped_word_count", "expected_reason"), [(5, "too_few_words"), (40, "helped")]
)
def test_missing_level_names_the_cause_of_most_words(scorer, helped_word_count, expected_reason):
    helped_text = " ".join(STRONG_ANSWERS[0].split()[:helped_word_count])
    helped_answer = Answer(
        Answer.from_text("", helped_text).words, (), QuestionContext(helped=True)
    )
    result = scorer.score_interview([Answer.from_text("", SENTENCE), helped_answer])
    assert result.reasons["level"] == expected_reason
