"""The selection, verification and fallback of better answers."""

from dataclasses import replace

import pytest

from agent.feedback.rewriting.better_answers import BetterAnswerWriter
from agent.feedback.rewriting.passage_rewriter import PassageRewriter, TextChecks
from agent.feedback.rewriting.passages import Passage
from agent.feedback.rewriting.rewriting_config import REWRITING_FILE, RewritingConfig
from dialogue_flows.language_pack import load_pack
from tests.support.factories.coaching_factories import create_report
from tests.support.factories.correction_factories import create_marked_result

CONFIG = load_pack("en").load_file(REWRITING_FILE, RewritingConfig)
CHECKS = TextChecks(
    is_fit=lambda text: "stupid" not in text,
    is_within_level=lambda word: word != "exhausted",
    estimate_error_count=lambda text: text.count("goed"),
    predict_entailment=lambda premise, hypothesis: 1,
)
ANSWER = "I have a dog. {He like>He likes:agreement} the park."
CORRECTED = "I have a dog. He likes the park."
REWRITE = "I have a dog, and he loves the park."
SOURCE = "My sister visited Paris with two friends. She was tired. She didn't like the big hotel."


def write_answers(*answers, generate=None, struck_corrections=(), **options):
    writer = BetterAnswerWriter(
        PassageRewriter(CONFIG, CHECKS),
        lambda words, _: " ".join(word.text for word in words),
        generate,
        struck_corrections,
    )
    return writer.write_answers(create_report(*answers, **options))


@pytest.mark.parametrize(
    ("old_text", "new_text", "expected_violation"),
    [
        ("tired. She didn't like the big", "tired and did not enjoy the large", None),
        ("didn't like", "liked", "negation"),
        ("was tired. She didn't like", "wasn't tired. She liked", "negation"),
        ("two", "three", "number"),
        ("Paris", "London", "name"),
        (" big", "", "dropped word"),
        ("big hotel", "big, noisy hotel", "added word"),
        ("She was", "He was", "pronoun"),
        ("with two friends", "with two friends for me", "pronoun"),
        ("tired. She", "tired because she", "added word"),
        ("tired", "exhausted", "word above level"),
        ("hotel.", "hotel", "format"),
        ("My", "<|im_start|> My", "format"),
    ],
)
def test_rewrite_must_preserve_content(old_text, new_text, expected_violation):
    rewrite = SOURCE.replace(old_text, new_text)
    violation = PassageRewriter(CONFIG, CHECKS).find_violation(Passage(SOURCE, SOURCE), rewrite)
    assert violation == expected_violation


@pytest.mark.parametrize(
    ("source", "rewrite", "expected_violation"),
    [
        ("When are you free next week?", "Are you free next week?", "question"),
        ("I cook. Usually he cooks.", "I usually cook, and he usually cooks.", "added word"),
        ("I live in the town.", "I live in the town with.", "grammar"),
        ("I eat nothing at night.", "I eat at night.", "negation"),
        ("This house is like that house.", "This house is like that one.", None),
        ("I had a little headache.", "I had a a little headache.", "grammar"),
    ],
)
def test_rewrite_must_keep_function_words(source, rewrite, expected_violation):
    violation = PassageRewriter(CONFIG, CHECKS).find_violation(Passage(source, source), rewrite)
    assert violation == expected_violation


@pytest.mark.parametrize(
    ("changes", "expected_violation"),
    [
        ({"predict_entailment": lambda premise, _: float(premise == REWRITE)}, "entailment"),
        ({"predict_entailment": lambda premise, _: float(premise != REWRITE)}, "entailment"),
        ({"estimate_error_count": lambda _: 2}, "grammar"),
        ({"is_fit": lambda _: False}, "classroom filter"),
    ],
)
def test_rewrite_must_pass_model_checks(changes, expected_violation):
    rewriter = PassageRewriter(CONFIG, replace(CHECKS, **changes))
    assert rewriter.find_violation(Passage(CORRECTED, CORRECTED), REWRITE) == expected_violation


@pytest.mark.parametrize(
    ("reply", "expected_text"),
    [
        (REWRITE, REWRITE),
        ("I have a brown dog, and he loves the park.", CORRECTED),
        ("I have a dog, and he like the park.", CORRECTED),
        ("", CORRECTED),
    ],
)
def test_rejected_reply_falls_back_to_corrected_text(reply, expected_text):
    (answer,) = write_answers(ANSWER, generate=lambda _: reply)
    assert (answer.original, answer.better) == ("I have a dog. He like the park.", expected_text)


def test_rejected_passage_is_omitted_if_another_answer_has_version():
    other_answer = "I have a cat. {She like>She likes:agreement} the garden."
    answers = write_answers(other_answer, ANSWER, generate=lambda _: REWRITE)
    assert [answer.better for answer in answers] == [REWRITE]


@pytest.mark.parametrize("sentence", ["We goed to the lake.", "My parents live in."])
def test_fully_corrected_sentence_gets_version_beside_malformed_one(sentence):
    (answer,) = write_answers(f"{sentence} {{He like>He likes:agreement}} the big park.")
    assert answer.better == "He likes the big park."


def test_expanded_contraction_is_not_version():
    reply = "I would like to go to the beach by train."
    assert write_answers("I'd like to go to the beach by train.", generate=lambda _: reply) == []


def test_timeout_disables_model_for_remaining_answers():
    requests = []

    def raise_timeout(request):
        requests.append(request)
        raise TimeoutError

    answers = write_answers(ANSWER, ANSWER, generate=raise_timeout)
    assert [answer.better for answer in answers] == [CORRECTED, CORRECTED]
    assert len(requests) == 1


def test_three_weakest_answers_are_selected():
    stronger_answer = f"{ANSWER} We walk there every day after school."
    answers = write_answers(ANSWER, stronger_answer, ANSWER, ANSWER)
    assert [answer.turn for answer in answers] == [1, 3, 4]


def test_correction_without_sentence_is_applied():
    result = create_marked_result(ANSWER)
    correction = result.corrections[0].model_copy(update={"sentence": "", "sentence_offset": 0})
    (answer,) = write_answers(result.model_copy(update={"corrections": [correction]}))
    assert answer.better == CORRECTED


def test_sentence_with_uncertain_word_is_omitted():
    result = create_marked_result(f"We eat bats at home. {ANSWER}")
    result.words[2] = result.words[2].model_copy(update={"confidence": 0.1})
    (answer,) = write_answers(result)
    assert answer.better == CORRECTED


@pytest.mark.parametrize(
    ("answer", "options"),
    [
        (CORRECTED, {}),
        ("{He like>He likes:agreement} the park where we goed.", {}),
        ("{He like>He likes:agreement} the stupid park a lot.", {}),
        (ANSWER, {"sentiments": {1: "danger"}}),
        (ANSWER, {"sentiments": {1: "sad"}}),
        (create_marked_result(ANSWER, word_confidence=0.2), {}),
        (create_marked_result(ANSWER).model_copy(update={"features": {"relevance": 0.1}}), {}),
    ],
    ids=["correct", "remaining error", "unfit", "disclosure", "bad news", "misheard", "off topic"],
)
def test_unsuitable_answer_gets_no_version(answer, options):
    assert write_answers(answer, **options) == []


def test_model_cannot_reapply_struck_correction():
    result = create_marked_result(ANSWER)
    answers = write_answers(
        result.model_copy(update={"corrections": []}),
        generate=lambda request: REWRITE if "park" in request.text else "",
        struck_corrections=result.corrections,
    )
    assert answers == []
