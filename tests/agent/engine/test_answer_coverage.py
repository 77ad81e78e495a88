import pytest

from agent.engine.nlu.answer_coverage import AnswerCoverage, split_fluent_sentences
from agent.engine.nlu.question_analysis import parse_question
from agent.schemas.dialogue_records import Exchange
from dialogue_flows.language_pack import load_pack
from scorers.models.entailment import EntailmentModel
from scorers.models.text_encoders import load_meaning_encoder, load_multilingual_encoder

HOBBY = Exchange(
    "What do you do in your free time?",
    "Um, I I play tennis every Sunday with my brother. And I like rock music. I don't like cooking.",
)
JOB = Exchange("Tell me about yourself.", "I am a nurse. I work in Oulu since five years.")


@pytest.fixture(scope="module")
def coverage():
    return AnswerCoverage(load_meaning_encoder(), EntailmentModel(), load_pack("en").language)


@pytest.mark.parametrize(
    ("question", "answer_type", "presupposition"),
    [
        ("What kind of music do you like?", "thing", "I like music."),
        ("What's your favourite food?", "thing", "I like food."),
        ("How often does your sister swim?", "frequency", "my sister does swim."),
        ("Are you a student?", "polar", "I am a student."),
    ],
)
def test_question_is_parsed(question, answer_type, presupposition):
    parsed = parse_question(question)
    assert (parsed.answer_type, parsed.presupposition) == (answer_type, presupposition)


def test_sentences_have_no_disfluencies():
    sentences = split_fluent_sentences(
        "Um, I I like ... uh dogs. Cats too.", load_pack("en").language
    )
    assert sentences == ["I like dogs.", "Cats too."]


@pytest.mark.real_models
@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("What do you usually do in your free time?", True),
        ("How often do you play tennis?", True),
        ("Who do you play with?", True),
        ("What sport do you play?", True),
        ("What kind of music do you like?", True),
        ("What is your job?", True),
        ("What do you do with your brother?", True),
        ("What do you do when you hear rock music?", False),
        ("What sport would you like to play?", False),
        ("Where do you work?", True),
        ("Do you have a brother?", True),
        ("Where do you play tennis?", False),
        ("When did you start to play tennis?", False),
        ("Why do you like rock music?", False),
        ("What do you like about your job?", False),
        ("What is your favourite food?", False),
        ("What does your brother do?", False),
        ("Where do you work? How do you get there?", False),
        ("Is free time more important than money?", False),
    ],
)
def test_answered_questions_are_detected(coverage, question, expected):
    assert coverage.is_answered(question, [JOB, HOBBY]) is expected


@pytest.mark.real_models
def test_selected_follow_up_is_relevant_new_and_consistent(coverage):
    unusable = [
        "How often do you play tennis?",
        "What do you like cooking in your free time?",
        "How should governments tax fuel?",
    ]
    expected = "What do you enjoy about that sport?"
    assert coverage.select_follow_up([*unusable, expected], [HOBBY]) == expected
    assert coverage.select_follow_up(unusable, [HOBBY]) is None


@pytest.mark.real_models
def test_other_languages_need_only_the_encoder():
    coverage = AnswerCoverage(load_multilingual_encoder(), None, load_pack("sv").language)
    exchanges = [Exchange("Vad gör du på fritiden?", "Jag spelar fotboll med min bror.")]
    candidates = ["Vad gör du på din fritid?", "Hur ofta spelar du fotboll?", "Vad kostar mjölk?"]
    assert coverage.select_follow_up(candidates, exchanges) == candidates[1]
