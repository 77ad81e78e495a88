"""The class exercise: its rules, its sentences and what it never prints."""

import html
import re

import pytest

from agent.school.teaching.class_exercise import build_class_exercise
from agent.school.teaching.exercise_sentences import extract_sentences
from tests.support.factories.correction_factories import (
    create_marked_attempt,
    create_marked_result,
    post_review,
)

NAMES = ("Ana Diaz", "Bo Li", "Cy Park", "Di Roy")
ANSWERS = (
    ("My {brother like>brother likes:agreement} music.", "I have {two dog>two dogs:plural} now."),
    (
        "{She play>She plays:agreement} tennis well.",
        "We bought {three ticket>three tickets:plural}.",
    ),
    ("My {mother work>mother works:agreement} there.", "I read {two book>two books:plural} today."),
    ("{He want>He wants:agreement} a new bike.", "We {listen music>listen to music:preposition}."),
)


@pytest.fixture
def interview_ids(classroom):
    assignment = classroom.add_assignment()
    return [
        create_marked_attempt(classroom, learner, assignment, *answers)
        for learner, answers in zip(classroom.learners, ANSWERS, strict=True)
    ]


def list_answers(classroom):
    exercise = build_class_exercise(classroom.store, classroom.class_id, None)
    return [item.answer for item in exercise.items]


def extract_texts(marked_sentence, **options):
    sentences = extract_sentences(create_marked_result(marked_sentence, **options), "id", {"park"})
    return [(item.format_with(item.wrong), item.format_with(item.right)) for item in sentences]


@pytest.mark.parametrize("classroom", [NAMES], indirect=True)
def test_exercise_has_shared_rules_varied_forms_and_key(classroom, interview_ids):
    exercise = build_class_exercise(classroom.store, classroom.class_id, None)
    assert [rule.learner_count for rule in exercise.rules] == [4, 3]
    assert {item.form for item in exercise.items} == {"choose", "gap", "find"}
    assert len(exercise.items) == 7

    assignment_id = classroom.store.get_interview(interview_ids[0]).assignment_id
    for base_url in (f"classes/{classroom.class_id}", f"assignments/{assignment_id}"):
        url = f"/school/{base_url}/exercise"
        assert url in classroom.teacher_client.get(f"/school/{base_url}").text
        page = html.unescape(classroom.teacher_client.get(url).text)
        worksheet, key = page.split("answer-key")
        assert all(item.answer in key and item.answer not in worksheet for item in exercise.items)
        assert all(rule.explanation.reason in worksheet for rule in exercise.rules)
        assert not any(name in page for name in NAMES)

    omitted_item = exercise.items[0]
    page = classroom.teacher_client.get(url, params={"omit": omitted_item.sentence.key}).text
    assert omitted_item.answer not in page
    assert len(re.findall("Leave out", page)) == 6


@pytest.mark.parametrize("classroom", [NAMES], indirect=True)
def test_exercise_omits_struck_void_and_sensitive_answers(classroom, interview_ids):
    post_review(classroom, interview_ids[0])
    classroom.post_selection(interview_ids[3], "void")
    for sentiment in ("sad", "danger"):
        answer = "My {father come>father comes:agreement} home late."
        create_marked_attempt(classroom, classroom.learner, None, answer, sentiment=sentiment)
    create_marked_attempt(
        classroom,
        classroom.learners[1],
        None,
        "My grandmother died in the spring.",
        "{She love>She loves:agreement} her garden.",
    )
    create_marked_attempt(
        classroom, classroom.learners[2], None, "{He sing>He sings:agreement} very well."
    )
    assert sorted(list_answers(classroom)) == [
        "He sings very well.",
        "I have two dogs now.",
        "I read two books today.",
        "My mother works there.",
        "She plays tennis well.",
        "We bought three tickets.",
    ]


def test_page_reports_too_few_errors(classroom):
    create_marked_attempt(classroom, classroom.learner, None, *ANSWERS[0], *ANSWERS[1])
    page = classroom.teacher_client.get(f"/school/classes/{classroom.class_id}/exercise").text
    assert "too few shared errors" in page


def test_other_errors_of_sentence_are_corrected():
    corrected = "He has two cats in London."
    assert extract_texts("{He have>He has:agreement} {two cat>two cats:plural} in London.") == [
        ("He have two cats in London.", corrected),
        ("He has two cat in London.", corrected),
    ]


def test_long_sentence_is_reduced_to_its_clause():
    sentence = (
        "I get up at seven and eat a big breakfast, and my {sister walk>sister walks:agreement} "
        "to school but I take the bus."
    )
    assert extract_texts(sentence) == [("My sister walk to school.", "My sister walks to school.")]


@pytest.mark.parametrize(
    "sentence",
    [
        "My friend Kenji {like to>likes to:agreement} swim.",
        "my friend kenji {like to>likes to:agreement} swim",
        "Mark {like to>likes to:agreement} swim a lot.",
        "My sister May {like to>likes to:agreement} swim.",
        "I think park {like to>likes to:agreement} swim.",
        "My teacher {look stupid>looks stupid:agreement} today.",
        "My father {drink beer>drinks beer:agreement} every day.",
        "My mother {feel sick>feels sick:agreement} every day.",
    ],
)
def test_sentence_with_name_or_unfit_word_is_rejected(sentence):
    assert extract_texts(sentence) == []


@pytest.mark.parametrize("options", [{"confidence": 0.5}, {"word_confidence": 0.3}])
def test_uncertain_sentence_is_rejected(options):
    assert extract_texts(ANSWERS[0][0])
    assert extract_texts(ANSWERS[0][0], **options) == []


def test_correction_without_sentence_is_skipped():
    result = create_marked_result(ANSWERS[0][0])
    corrections = [result.corrections[0].model_copy(update={"sentence": ""})]
    assert not [
        *extract_sentences(result.model_copy(update={"corrections": corrections}), "id", ())
    ]
