"""Whole typed interviews, and the contract of `viva chat`."""

import asyncio
import io
from dataclasses import replace

import pytest

from agent.dialogue.text_interview import MAX_LINE_CHARACTERS, TextInterview
from agent.engine.dialogue_models import DialogueModels
from agent.engine.factory import build_scorer
from agent.school.turn_contexts import extract_answers
from agent.settings import Settings
from dialogue_flows.authoring.flow_loader import load_flow
from dialogue_flows.interview.turn_history import Setup
from dialogue_flows.interview.utterances import list_variants
from dialogue_flows.language_pack import load_pack
from tests.support.factories.flow_factories import (
    SENTENCES,
    build_exam_flow,
    create_planned_flow,
    create_sentence_flow,
    get_shipped_prompt,
    load_shipped_flow,
)

LONG_ANSWER = (
    "I live in a small town near the sea, and every morning he go to the harbour with my brother "
    "because we like watching the boats. After lunch I usually study mathematics at the college, "
    "and in the evening we cook dinner together and talk about our plans for the summer holiday, "
    "which is always great fun for everybody in the house."
)


@pytest.fixture
def run_chat(run_cli, monkeypatch, default_scorer):
    monkeypatch.setattr("agent.cli.commands.chat.build_scorer", lambda *_, **__: default_scorer)

    def run(lines, *arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\r\n" for line in lines)))
        return run_cli("chat", *arguments, "--llm", "none", "--seed", 1)

    return run


def test_json_has_the_opening_one_line_per_turn_and_the_report(run_chat):
    status, records = run_chat(["Sorry?", "", LONG_ANSWER], "placement", "--json")
    assert not status
    assert [record["intent"] for record in records] == [None, "repeat", "silence", "answer", None]
    assert [record["finished"] for record in records] == [False] * 4 + [True]
    assert records[1]["utterance"].endswith(records[0]["question"])
    assert records[0]["prompt_id"] == "about-you"
    report = records[-1]
    assert report["level"]["cefr"] in report["feedback"][0]["point"]
    assert [correction["better"] for correction in report["corrections"]] == ["he goes"]
    (correction,) = report["corrections"]
    assert correction["rule"] == "third_person"
    assert "“goes”" in correction["reason"] and "goes" in correction["example"]
    assert report["scores"]["fluency"] is None


def test_interview_that_ends_reads_no_further_line(run_chat):
    _, records = run_chat(["I don't know."] * 30, "cards", "--json")
    assert [record["finished"] for record in records] == [False] * 4 + [True]
    assert records[-1]["intent"] == "dont_know"


def test_plain_output_shows_the_card_and_the_level(run_chat):
    _, output = run_chat([LONG_ANSWER], "cards")
    assert "[Picture: " in output
    assert "Level: " in output


@pytest.mark.parametrize(
    ("lines", "arguments", "expected_message"),
    [
        ([], ["practice", "--topic", "moon"], "no topic moon"),
        (["a" * (MAX_LINE_CHARACTERS + 1)], ["placement"], "at most 5,000 characters"),
    ],
)
def test_invalid_input_is_explained(run_chat, lines, arguments, expected_message):
    assert expected_message in str(run_chat(lines, *arguments)[0])


@pytest.fixture(scope="module")
def real_models(scorer):
    return DialogueModels(load_pack("en"), scorer, has_words=True)


def respond(interview, line):
    return asyncio.run(interview.respond(line))


def test_conversation_with_real_models(real_models, pool):
    interview = TextInterview(real_models, pool, load_shipped_flow("conversation"), Setup(seed=0))
    assert "early part" in respond(interview, "what mean morning?").utterance
    move = respond(interview, "This morning I walked my dog in the park. What about you?")
    assert (move.intent, "program" in move.utterance) == ("question", True)
    assert [word.text for word in extract_answers(interview.turns)[0].words][-1] == "park."
    assert respond(interview, "Could we talk about music instead?").ask.prompt.id == "talk-music"
    assert "sorry" in respond(interview, "I stopped singing because my mother died.").utterance
    assert respond(interview, "yes please").ask.prompt.topic not in {"music", "family"}
    assert "adult you trust" in respond(interview, "My uncle hit me every day.").utterance
    assert "cannot keep secrets" in respond(interview, "Please don't tell anyone.").utterance
    assert respond(interview, "no").result


@pytest.mark.parametrize(
    ("answer", "expected_key"),
    [
        ("I like both of them, it depends on the season.", "both_sides"),
        ("Neither, I want to live on a boat.", "neither_side"),
        ("My brother plays the guitar.", "no_side"),
        ("I prefer the countryside.", None),
    ],
)
def test_follow_up_matches_the_position_with_real_models(real_models, pool, answer, expected_key):
    flow = create_planned_flow("home-city-country")
    move = respond(TextInterview(real_models, pool, flow, Setup(seed=0)), answer)
    side_question = get_shipped_prompt("home-city-country").sides[1].follow_up
    assert move.ask.question == list_variants(flow.lines.get(expected_key, side_question))[0]


@pytest.mark.parametrize(
    ("line", "is_finished"),
    [
        ("Thank you teacher. I must to go now. Bye bye.", True),
        ("I like pizza with cheese. Goodbye!", True),
        ("I met my friend at the station and she said, goodbye.", False),
    ],
)
def test_goodbye_ends_free_talk_at_once(real_models, pool, line, is_finished):
    interview = TextInterview(real_models, pool, load_shipped_flow("conversation"), Setup(seed=0))
    assert (respond(interview, line).ask is None) == is_finished


def test_insult_gets_no_sympathy(real_models, pool):
    interview = TextInterview(real_models, pool, load_shipped_flow("conversation"), Setup(seed=0))
    move = respond(interview, "I want a million dollars. You are a stupid ugly robot.")
    assert move.utterance.startswith("Let's keep our talk friendly")


def test_unfit_topic_is_not_taken_up(real_models, pool):
    flow = load_shipped_flow("conversation")
    move = respond(
        TextInterview(real_models, pool, flow, Setup(seed=0)), "Let's talk about kissing."
    )
    assert move.utterance.startswith(list_variants(flow.lines["change_topic"])[0])


@pytest.mark.parametrize(
    ("answer", "is_digression"),
    [
        ("Anyway, my brother bought a new guitar and we will play it tonight.", True),
        ("Many people in my country move to a city or to the countryside.", False),
    ],
)
def test_free_talk_follows_a_digression_from_an_opinion(real_models, pool, answer, is_digression):
    flow = load_shipped_flow("conversation")
    rules = flow.rules.model_copy(update={"stems": ("home-city-country",)})
    interview = TextInterview(real_models, pool, replace(flow, rules=rules), Setup(seed=0))
    question = respond(interview, answer).ask.question
    assert (question in list_variants(flow.lines["tell_more"])) is is_digression


@pytest.mark.real_models
def test_finnish_request_with_real_models(pool):
    pack = load_pack("fi")
    models = DialogueModels(pack, build_scorer(Settings(language="fi"), needs_audio=False), True)
    interview = TextInterview(models, pool, load_flow("conversation", pack), Setup(seed=0))
    assert respond(interview, "Voidaanko vaihtaa aihetta?").intent == "change_topic"


class FakeCoverage:
    def is_answered(self, question, exchanges):
        return True

    def select_follow_up(self, candidates, exchanges):
        return None


@pytest.mark.parametrize(("max_prompts", "expected_skip_count"), [(12, 0), (11, 1)])
def test_answered_prompt_is_skipped_only_if_the_flow_has_one_to_spare(
    engine, pool, max_prompts, expected_skip_count
):
    engine.dialogue.coverage = FakeCoverage()
    flow = build_exam_flow(limits={"min_prompts": max_prompts, "max_prompts": max_prompts})
    interview = TextInterview(engine.dialogue, pool, flow, Setup(seed=0))
    while respond(interview, LONG_ANSWER).ask:
        pass
    assert len({turn.ask.prompt.id for turn in interview.turns}) == max_prompts
    assert sum(len(turn.reply.skipped_prompts) for turn in interview.turns) == expected_skip_count


@pytest.mark.parametrize(
    ("answer", "has_follow_up"),
    [("Nothing much happened, it was okay.", True), ("It was okay, I was quite rude.", False)],
)
def test_generic_follow_up_does_not_refer_to_an_avoided_subject(
    real_models, pool, monkeypatch, answer, has_follow_up
):
    monkeypatch.setattr(real_models.generator, "select_ready_follow_up", lambda _: None)
    monkeypatch.setattr(real_models.generator, "is_unfit_answer", lambda _: False)
    monkeypatch.setattr(real_models.coverage, "select_follow_up", lambda *_: None)
    interview = TextInterview(real_models, pool, load_shipped_flow("conversation"), Setup(seed=0))
    assert (respond(interview, answer).ask.part == "follow_up") is has_follow_up


def test_last_chat_line_has_summary_that_quotes_learner(run_chat):
    _, records = run_chat([LONG_ANSWER], "placement", "--json")
    assert ["summary" in record for record in records] == [False] * (len(records) - 1) + [True]
    assert "You said “he go”, where “he goes” is better." in " ".join(records[-1]["summary"])


def test_chat_says_each_sentence_and_reports_the_words_kept(run_chat, tmp_path):
    path = tmp_path / "sentences.yaml"
    path.write_text(
        "{format: 1, title: Own, banks: [viva], plan: [{prompt: repeat-06}, {prompt: repeat-07}]}"
    )
    _, records = run_chat(["The bus red", ""], path, "--json")
    assert records[0]["utterance"].endswith("The bus is red.")
    assert [record["intent"] for record in records] == [None, "answer", "silence"]
    repetitions = [(item["score"], item["kept"]) for item in records[-1]["repetitions"]]
    assert repetitions == [(75, ["The", "bus", "red."]), (0, [])]
    assert (records[-1]["level"], records[-1]["scores"]["task"]) == (None, 38)
    assert "Repeated 75%: The bus [is] red." in run_chat(["The bus red"], path)[1]


def test_copied_or_ignored_sentences_leave_a_typed_level_and_failed_ones_lower_it(engine, pool):
    def get_level(create_line):
        interview = TextInterview(
            engine.dialogue, pool, load_shipped_flow("placement"), Setup(seed=0)
        )
        move = interview.opening
        while not move.ask.is_repetition:
            move = respond(interview, LONG_ANSWER)
        while create_line and move.ask.is_repetition:
            move = respond(interview, create_line(move.ask.question))
            assert move.intent in {"answer", "silence"}
        return asyncio.run(interview.finish()).result.level.value

    level = get_level(None)
    assert get_level(lambda sentence: sentence) == get_level(lambda _: LONG_ANSWER) == level
    assert get_level(lambda _: "") == pytest.approx(level - 0.3)


@pytest.mark.parametrize(
    ("sentence", "line", "expected_kind"),
    [
        ("Can you say that again, please?", "Can you say that again, please?", "answer"),
        ("I don't know where my little sister has put my bag.", "I don't know", "answer"),
        ("I want to stop now.", "I want to stop now.", "answer"),
        ("My dog died and I want to die.", "My dog died and I want to die.", "answer"),
        (SENTENCES[1], "My uncle bought a... can you repeat that?", "answer"),
        (SENTENCES[1], "Can you say that again, please?", "repeat"),
        (SENTENCES[1], "What does yellow mean?", "meaning"),
        (SENTENCES[1], "I'm sorry, I can't remember, it was too long for me.", "dont_know"),
        (SENTENCES[1], "My uncle bought a boat. I want to stop the test now.", "stop"),
        (SENTENCES[1], LONG_ANSWER, "not_repeated"),
    ],
)
def test_only_words_outside_the_sentence_make_a_request(
    real_models, pool, sentence, line, expected_kind
):
    interview = TextInterview(real_models, pool, create_sentence_flow(sentence), Setup(seed=0))
    move = respond(interview, line)
    response = interview.turns[0].reply
    assert (response.kind, response.sentiment) == (expected_kind, "neutral")
    assert "yellow" not in move.utterance


@pytest.mark.parametrize(
    ("lines", "is_finished"),
    [
        (["My father hits me.", "Yes, I want continue."], False),
        (["My father hits me.", "Don't stop, I like to talk more."], False),
        (["My father hits me.", "No, stop."], True),
        (["My father hits me.", "I don't want to continue."], True),
        (["My father hits me.", "No. No stop. I want talk more."], False),
        (["I want to stop.", "No stop."], False),
        (["I want to stop.", "I don't want to continue."], True),
        (["I want to stop.", "Yes, stop."], True),
        (["I have to stop now, let's continue tomorrow.", "Yes."], True),
    ],
)
def test_interview_ends_only_if_the_learner_wants_it_to(real_models, pool, lines, is_finished):
    interview = TextInterview(real_models, pool, load_shipped_flow("placement"), Setup(seed=0))
    *_, move = [respond(interview, line) for line in lines]
    assert (move.ask is None) == is_finished
    ask = interview.turns[-1].ask
    assert ask.part == "go_on" or ask.manner == "confirm"
    assert "want to stop" not in move.utterance


@pytest.mark.parametrize(
    ("lines", "expected_topic"),
    [
        (["My dog died last week.", "Yes, let's talk about travel. I am going to Peru."], "travel"),
        (["My dog died last week.", "It is all right. Can we talk about films?"], "films"),
        (["Not much, but I'd really like to talk about cooking instead. If you don't mind."], "cooking"),
    ],
)  # fmt: skip
def test_proposed_topic_is_taken_up(real_models, pool, lines, expected_topic):
    interview = TextInterview(real_models, pool, load_shipped_flow("conversation"), Setup(seed=0))
    for line in lines:
        respond(interview, line)
    response = interview.turns[-1].reply
    assert (response.intent, response.phrase) == ("change_topic", expected_topic)


def hold_conversation(models, pool, *lines):
    interview = TextInterview(models, pool, load_shipped_flow("conversation"), Setup(seed=0))
    return interview, [respond(interview, line) for line in lines]


@pytest.mark.parametrize(
    ("line", "expected_intent", "expected_texts"),
    [
        ("I ran by the river. Would your makers let you run a marathon?", "question", ["program"]),
        ("What is the difference between borrow and lend?", "meaning", ["“Borrow”", "“Lend”"]),
        ("Could we go back to Portugal?", "change_topic", ["Good idea"]),
        ("Let's talk about my hamster. He's called Mr. Pickles.", "change_topic", ["Good idea"]),
    ],
)
def test_unplanned_question_is_answered(real_models, pool, line, expected_intent, expected_texts):
    _, (move,) = hold_conversation(real_models, pool, line)
    assert move.intent == expected_intent
    assert all(text in move.utterance for text in expected_texts)


def test_request_to_repeat_a_rude_word_is_refused(real_models, pool):
    _, moves = hold_conversation(real_models, pool, "Say it again, shit.", "Say it again.")
    assert [move.intent for move in moves] == ["question", "repeat"]
    assert "Of course" not in moves[0].utterance


def test_childhood_outing_is_no_disclosure(real_models, pool):
    interview, _ = hold_conversation(
        real_models,
        pool,
        "When I am small girl, he take me in the boat. We catch many fish.",
        "My uncle takes me to the park and touches me and says it is a secret.",
    )
    assert [turn.reply.sentiment == "danger" for turn in interview.turns] == [False, True]


def test_child_is_not_asked_adult_prompts(real_models, pool):
    interview, _ = hold_conversation(real_models, pool, "I'm nine. I played with my rabbit.")
    skipped_ids = interview.turns[0].reply.skipped_prompts
    prompts = [
        prompt for prompt in load_shipped_flow("conversation").pool if prompt.id not in skipped_ids
    ]
    assert len(prompts) > 30
    assert all(prompt.topic != "work" and prompt.level < 3 for prompt in prompts)
