"""The task types, with the real models and model-written answers."""

import pytest

from dialogue_flows.contracts import Character, load_english
from scorers.dimensions.answers import Answer, QuestionContext
from scorers.dimensions.calibration_model import (
    CalibrationModel,
    FeatureScaler,
    Predictor,
    TargetModel,
)
from scorers.lexical.tokenization import filter_words, tokenize
from scorers.models.regressors import Linear
from scorers.text.error_correction import split_words
from scorers.text.picture_grading import PictureGrader
from scorers.text.stance import classify_stance
from tests.support.factories.flow_factories import create_planned_flow, get_shipped_prompt
from tests.support.synthetic_audio import (
    ANSWER,
    STRONG_ANSWERS,
    generate_silence,
    synthesize_speech,
)
from tests.support.websocket_client import connect_learner


@pytest.mark.parametrize(
    ("transcript", "expected_correction", "expected_low_grade_words"),
    [
        ("A man wearing suit", "A man is wearing a suit.", ["wearing", "suit"]),
        ("A man is wearing a black jacket.", None, []),
    ],
)
def test_picture_sentence_is_graded_and_minimally_corrected(
    scorer, transcript, expected_correction, expected_low_grade_words
):
    answers = "A man is wearing a suit.", "The man in the suit is running."
    characters = [Character(name="the man", question="Who?", answers=answers)]
    (description,) = scorer.backend.text_scorer.matcher.match_descriptions(
        split_words(transcript), characters
    )
    grader = PictureGrader(scorer.backend.seq2seq, scorer.backend.text_scorer.grammar)
    graded = grader.grade(description, characters)
    assert (graded.model_answer, graded.better) == (answers[0], expected_correction)
    assert [word.text for word in graded.words if word.grade < 50] == expected_low_grade_words


def test_only_character_descriptions_are_matched(scorer):
    transcript = "This is a park. It is sunny. One kid kick ball and a lady go by bike. My mother is a nurse."
    descriptions = scorer.backend.text_scorer.matcher.match_descriptions(
        split_words(transcript), get_shipped_prompt("picture-park").characters
    )
    assert [description.character for description in descriptions] == [2, 1]


@pytest.mark.parametrize(
    ("transcript", "expected_side"),
    [
        ("I prefer big city, because there is many shop.", 0),
        ("City is too noisy for me, so I think countryside is better.", 1),
    ],
)
def test_classify_stance_returns_supported_side(scorer, transcript, expected_side):
    assert (
        classify_stance(
            scorer.backend.seq2seq, get_shipped_prompt("home-city-country"), transcript.split()
        )
        == expected_side
    )


def score_answer(scorer, prompt_id, text):
    task_prompt = get_shipped_prompt(prompt_id)
    question = task_prompt.role.opening if task_prompt.role else task_prompt.text
    answer = Answer(split_words(text), asked=QuestionContext(question, task_prompt))
    return answer, scorer.score_interview([answer])


@pytest.mark.parametrize(
    ("prompt_id", "text", "match_feature", "expected_score"),
    [
        ("food-cafe", "How much is it?", "move_matched", 100),
        ("picture-park", "A boy plays football.", "character_matched", 25),
    ],
)
def test_matched_answer_publishes_measured_features_and_keeps_its_score(
    scorer, prompt_id, text, match_feature, expected_score
):
    answer, result = score_answer(scorer, prompt_id, text)
    measured = scorer.backend.text_scorer.task.compute_features(
        answer.asked.subjects, (), text, filter_words(tokenize(text, load_english()))
    )
    assert measured["relevance"] < 0.999
    for name in ("relevance", "brevity", "own_word_share"):
        assert result.features[name] == pytest.approx(measured[name], abs=1e-4)
    assert result.scores["task"] == expected_score
    (contribution,) = result.explanations["task"].raised
    assert (contribution.measure, contribution.value, contribution.points) == (match_feature, 1, 50)


@pytest.mark.parametrize(
    ("prompt_id", "text"),
    [
        ("picture-library", "The old man is breaking a computer."),
        ("picture-classroom", "A girl is not painting a picture. The teacher is tearing the map."),
    ],
)
def test_false_description_gets_no_tick_and_no_task_credit(scorer, prompt_id, text):
    answer, result = score_answer(scorer, prompt_id, text)
    assert result.scores["task"] == 0
    sentences = scorer.backend.grade_sentences(answer.asked.prompt, answer.words)
    assert {(sentence.verdict, sentence.score, sentence.better) for sentence in sentences} == {
        ("false", 0, None)
    }


@pytest.mark.parametrize(
    "text", ["The woman is not pointy book on the shelf.", "The woman is pointy a book on shelf."]
)
def test_sentence_with_misrecognized_word_is_not_corrected(scorer, text):
    prompt = get_shipped_prompt("picture-library")
    for sentence in scorer.backend.grade_sentences(prompt, split_words(text)):
        assert sentence.better is None and sentence.verdict != "true"
    assert scorer.backend.grade_sentences(prompt, split_words("The woman put a book on shelf."))[
        0
    ].better


def test_calibration_model_reads_credited_relevance(scorer):
    inputs = FeatureScaler(names=["relevance"], centres=[0], scales=[1])
    predictor = Predictor(inputs=inputs, regressor=Linear(slopes=[90], intercept=0))
    target = TargetModel(
        method="linear", required=[], general=predictor, by_prompt={}, error=1, highest_rating=100
    )
    calibrated_scorer = scorer.with_calibration(CalibrationModel(targets={"task": target}))
    _, result = score_answer(calibrated_scorer, "food-cafe", "How much is it?")
    assert result.features["relevance"] < 0.9
    assert result.scores["task"] == 90


def test_verbatim_passage_has_low_summary_score(scorer):
    summary = get_shipped_prompt("home-summary-roof")
    copied_result, original_result = (
        scorer.score_interview(
            [Answer(split_words(text), asked=QuestionContext(summary.text, summary))]
        )
        for text in (summary.passage, summary.sample)
    )
    assert copied_result.features["own_word_count"] < 5
    assert original_result.scores["task"] > 60 > 20 > copied_result.scores["task"]


def test_helped_answer_is_excluded_from_level(scorer):
    unassisted_answer = Answer.from_text("", ANSWER)
    assisted_answer = Answer(split_words(STRONG_ANSWERS[0]), asked=QuestionContext(helped=True))
    assert (
        scorer.score_interview([unassisted_answer, assisted_answer]).level
        == scorer.score_interview([unassisted_answer]).level
    )


@pytest.mark.real_models
def test_picture_card_and_role_play_produce_interaction_score(client):
    park = get_shipped_prompt("picture-park")
    cafe = get_shipped_prompt("food-cafe")
    with connect_learner(
        client, create_planned_flow(park.id, cafe.id, "food-summary-bakery")
    ) as learner:
        picture = client.get(learner.get_last_message("card")["pictures"][0]["url"])
        assert "sandbox" in picture.headers["content-security-policy"]
        transcript = (
            "A man sitting on bench. A woman is on a bike. A boy plays football. A girl has a kite."
        )
        assert learner.answer_turn(synthesize_speech(transcript)) == [park.characters[4].question]
        learner.answer_turn(synthesize_speech("He is walking his dog."))
        replies = learner.answer_turn(
            synthesize_speech("What can I get to drink, and how much do I pay?")
        )
        assert replies[:2] == [cafe.role.moves[1].reply, cafe.role.moves[2].reply]
        assert [point["done"] for point in learner.get_last_message("card")["points"]] == [
            False,
            True,
            True,
        ]
        assert cafe.role.closing in learner.answer_turn(
            synthesize_speech("What is there to eat today?")
        )
        serialized_messages = str([{**message, "wav": ""} for message in learner.received_messages])
        interview = learner.stop()
    for hidden_text in (
        get_shipped_prompt("food-summary-bakery").passage[:30],
        park.characters[0].answers[1],
    ):
        assert hidden_text not in serialized_messages
    assert interview.turns[0].result.sentences[0].better == "A man is sitting on a bench."
    assert interview.result.features["questions_asked"] == 1
    assert interview.result.scores["interaction"] > 70
    assert interview.result.explanations["interaction"].basis == "descriptive"


@pytest.mark.real_models
def test_practice_mode_supports_help_tip_retry_and_subject_follow_up(client):
    prompt = get_shipped_prompt("food-dinner")
    with connect_learner(client, create_planned_flow(prompt.id, mode="practice")) as learner:
        learner.send_answer(generate_silence(1), done=False)
        learner.send("help", turn=1, want="starter")
        assert prompt.starter in learner.receive_utterances()[0]
        assert (
            "Try to say more"
            in learner.answer_turn(synthesize_speech("We eat rice for dinner."))[0]
        )
        assert learner.get_last_message("turn_scored")["result"]["status"] == "scored"
        learner.send("next", turn=2, retry=True)
        assert learner.receive_utterances() == ["Okay, try again.", prompt.text]
        learner.answer_turn(
            synthesize_speech("We often eat a spicy soup for dinner, and we drink tea with it.")
        )
        learner.send("next", turn=3)
        follow_up = learner.receive_utterances()[-1]
        assert follow_up.endswith("?")
        assert learner.get_last_message("card")["question"] == follow_up != prompt.text
        interview = learner.stop()
    assert interview.result.reasons["level"] == "helped"
