"""Questions about a report."""

from dataclasses import replace

import pytest

from agent.feedback.coaching.coaching_config import load_coaching_config
from agent.feedback.coaching.question_answering import answer_question
from agent.feedback.coaching.question_recognition import QuestionRecognizer
from agent.feedback.grammar.rule_catalog import load_rule_catalog
from agent.schemas.feedback_templates import load_english_templates
from tests.support.factories.coaching_factories import create_report


def ask_question(text, report):
    return answer_question(report, QuestionRecognizer(None).recognize_question(text), "PROGRESS")


@pytest.mark.parametrize(
    ("question", "expected_parts"),
    [
        ("Why is my gramer low?", ["grammar score is 20", "“brother plays”"]),
        ("Why is my fluency low?", ["fluency score is 95", "not a low score"]),
        ("Why is my grammar high?", ["not a high score"]),
        ("Why is my interaction low?", ["no interaction score"]),
        ("How do I reach B1?", ["about A2+", "At B1, you can keep", "“brother plays”"]),
        ("How do I reach A2?", ["already reached A2", "At B1"]),
        ("How do I reach C1?", ["cannot measure C1"]),
        ("What does fluency mean?", ["how smoothly", "95"]),
        ("Why is “brother play” wrong?", ["Change “brother play” to “brother plays”"]),
        ("Why is “we was” wrong?", ["no correction for those words"]),
        ("Am I better than last time?", ["PROGRESS"]),
        ("What is the capital of Peru?", ["cannot answer"]),
        ("?!", ["cannot answer"]),
    ],
)
def test_answer_is_grounded_in_report(question, expected_parts):
    answer = ask_question(question, create_report(grammar=20, fluency=95, interaction=None))
    assert [part for part in expected_parts if part not in answer] == []


@pytest.mark.parametrize(
    ("question", "expected_parts"),
    [
        ("How do I say my age?", ["For age", "“I am ten years old.”"]),
        ("Why on and not in?", ["Change “in Monday” to “on Monday”"]),
        ("What was wrong in my sentence about the guitar?", ["“brother plays”"]),
        ("What is a preposition?", ["small word before a noun", "“on Monday”"]),
        ("When do I use the plural?", ["more than one", "no correction about that"]),
        ("How do I say perro in English?", ["cannot write new sentences"]),
        ("What should I say instead of very?", ["“really”"]),
        ("What is my most common mistake?", ["“brother plays”", "twice"]),
        ("Give me another example", ["“Be” for age"]),
        ("Why did I get low point 20?", ["grammar score is 20"]),
        ("Did I speak too slowly?", ["fluency score is 68"]),
        ("Can I try again?", ["Practise again"]),
        ("How old are you?", ["cannot answer"]),
    ],
)
def test_question_finds_correction_without_quoting_it(question, expected_parts):
    report = create_report(
        "I {have ten years>am ten years old:word choice}.",
        "We meet {in Monday>on Monday:preposition}.",
        "My {brother play>brother plays:agreement} the guitar.",
        "{She sing>She sings:agreement} well.",
        grammar=20,
    )
    answer = ask_question(question, report)
    assert [part for part in expected_parts if part not in answer] == []


def test_grammar_topics_name_existing_rules_and_kinds():
    catalog = load_rule_catalog()
    for topic in load_coaching_config().questions.topics:
        assert {catalog.resolve_rule(rule)[0] for rule in topic.rules} == topic.rules
        assert topic.kinds <= load_english_templates().grammar.keys()


def test_overridden_score_is_not_explained():
    report = replace(create_report(grammar=20), overrides={"grammar": 20})
    assert "Your teacher set it" in ask_question("Why is my grammar low?", report)


def test_encoder_recognizes_broken_english(scorer):
    recognizer = QuestionRecognizer(scorer.backend.text_scorer.meaning_encoder)
    expected_intents = {
        "teacher why pronounciation point so little": "score",
        "i wanna level b2 how": "improve",
        "intonation what is meaning": "meaning",
        "me more better now or last time?": "progress",
        "who is the president of brazil": "other",
    }
    intents = {text: recognizer.recognize_question(text).intent for text in expected_intents}
    assert intents == expected_intents
