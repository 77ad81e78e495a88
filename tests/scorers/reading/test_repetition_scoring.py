"""The score of a repeated sentence, from typed words and from synthetic speech."""

import pytest

from dialogue_flows.language_pack import load_pack
from scorers.reading.repetition_scoring import score_repetition
from scorers.schemas.results import ScoredWord
from scorers.scorer import TurnContext
from scorers.text.error_correction import split_words
from tests.support.scoring import score_audio
from tests.support.synthetic_audio import ANSWER, synthesize_speech

SENTENCE = "My uncle bought a big yellow boat yesterday."
ENGLISH = load_pack("en").language


def compare(sentence, text, language="en"):
    return score_repetition(sentence, split_words(text), load_pack(language).language)


@pytest.mark.parametrize(
    ("sentence", "text"),
    [
        (SENTENCE, "my uncle bought a big yellow boat yesterday"),
        (SENTENCE, "Um, my uncle, uh... bought a big yellow boat yesterday."),
        (SENTENCE, "My uncle, my uncle bought a b- big yellow boat yesterday."),
        (SENTENCE, "My uncle bought a big green, sorry, yellow boat yesterday."),
        ("I do not know where she has gone.", "I don't know where she's gone."),
        ("We won't go and they can't stay.", "We will not go and they cannot stay."),
        ("They ate two pears by the sea.", "They eight too pairs buy the see."),
        ("She has twenty-five books.", "She has 25 books."),
        ("It costs 120 pounds.", "It costs one hundred twenty pounds."),
        ("I walk to the centre every day.", "I walk to the center everyday."),
        ("I think the ship is very long.", "I sink the sheep is very wrong."),
        ("I said no, no, no.", "I said no no no"),
    ],
)
def test_equivalent_wording_gets_full_credit(sentence, text):
    repetition = compare(sentence, text)
    assert (repetition.accuracy, repetition.extra_words) == (1, [])


@pytest.mark.parametrize(
    ("text", "expected_word_count"),
    [
        ("My uncle bought a boat.", 5),
        ("My uncle buy a big yellow boats yesterday.", 7),
        ("My brother bought a big yellow boat yesterday.", 7),
        ("My uncle bought a big yellow boat yesterday too.", 7.75),
        ("yesterday yellow big a uncle my", 1),
        ("boat", 1),
        ("banana", 0),
    ],
)
def test_accuracy_is_the_fraction_of_words_kept_in_order(text, expected_word_count):
    repetition = compare(SENTENCE, text)
    assert (repetition.accuracy, repetition.is_attempt) == (expected_word_count / 8, True)


def test_words_are_marked_as_kept_changed_or_omitted():
    words = compare("She plays the piano.", "She play piano").words
    assert [(word.text, word.miscue) for word in words] == [
        ("She", None), ("plays", "substitution"), ("the", "omission"), ("piano.", None),
    ]  # fmt: skip


def test_long_unrelated_answer_is_no_attempt_unless_it_holds_the_sentence():
    unrelated = compare("We went to the big zoo.", ANSWER)
    assert (unrelated.is_attempt, unrelated.accuracy) == (False, 0)
    embedded = compare(SENTENCE, f"{ANSWER} {SENTENCE}")
    assert (embedded.is_attempt, embedded.accuracy) == (True, 0.85)


@pytest.mark.parametrize(
    ("language", "sentence", "text", "expected_accuracy"),
    [
        ("fi", "Minulla on kaksi kissaa.", "öö minulla on 2 kissaa", 1),
        ("fi", "Me asumme isossa talossa.", "me asumme isossa talo", 0.875),
        ("sv", "Hon äter frukost idag.", "hon äter frokost i dag", 1),
        ("sv", "Hon äter frukost idag.", "hon frukost", 0.5),
    ],
)
def test_other_languages_compare_spellings(language, sentence, text, expected_accuracy):
    assert compare(sentence, text, language).accuracy == expected_accuracy


@pytest.mark.parametrize(
    ("heard_text", "confidence", "aligned_start_s", "expected_miscue"),
    [
        ("officer", 0.3, 1, None),
        ("officer", 0.95, 1, "omission"),
        ("officer", 0.3, 5, "omission"),
        ("orchestras", 0.3, 1, "substitution"),
    ],
)
def test_audio_confirms_only_a_word_that_was_doubtfully_recognized_as_another(
    heard_text, confidence, aligned_start_s, expected_miscue
):
    first = ScoredWord(text="The", start=0, end=1, score=90, confidence=0.9)
    heard = ScoredWord(text=heard_text, start=1, end=2, confidence=confidence)
    aligned = ScoredWord(text="orchestra", start=aligned_start_s, end=aligned_start_s + 1, score=90)
    repetition = score_repetition("The orchestra", [first, heard], ENGLISH, [first, aligned])
    assert repetition.words[1].miscue == expected_miscue


@pytest.mark.parametrize(
    ("speech", "expected_omissions"),
    [
        (SENTENCE, []),
        ("My uncle bought a boat.", ["big", "yellow", "yesterday."]),
        ("I like green apples.", SENTENCE.split()),
    ],
)
def test_synthetic_repetition_is_scored_and_never_rejected(scorer, speech, expected_omissions):
    context = TurnContext(text=SENTENCE, is_repetition=True)
    result = score_audio(scorer, synthesize_speech(speech), context)
    assert [word.text for word in result.words if word.miscue] == expected_omissions
    assert result.scores["task"] == round(100 * (1 - len(expected_omissions) / 8))
    assert (result.status, result.corrections, result.level) == ("scored", [], None)
