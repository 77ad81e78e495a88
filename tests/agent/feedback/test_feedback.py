"""Note selection and teacher summaries."""

import threading

import pytest

from agent.engine.llm.chat_model import ChatRequest, generate_reply
from agent.engine.llm.local_model import LocalChatModel
from agent.engine.tts.piper import PiperSynthesizer
from agent.feedback.evidence_extraction import Evidence
from agent.feedback.finding_extraction import extract_findings
from agent.feedback.note_selection import select_notes
from agent.feedback.teacher_summaries import summarize_class, summarize_learner
from agent.schemas.feedback_templates import load_english_templates
from agent.settings import Settings
from scorers.lexical import pronunciation_dictionary
from scorers.schemas.results import Result
from tests.support.factories.result_factories import (
    CORRECTION,
    TEXT,
    create_answer_result,
    create_interview_results,
)


def select_english_notes(overall, evidence, findings):
    return select_notes(overall, evidence, findings, load_english_templates())


def test_notes_have_audio_spans_and_advice_has_exercises():
    turn = create_answer_result(weak_phone="TH", pause_count=4, corrections=[CORRECTION])
    level, *notes = select_english_notes(
        *create_interview_results(60, turn=turn, fluency=40, pronunciation=50, prosody=95)
    )
    assert level.point == "Your speaking level is about A2+."
    assert [(note.kind, note.topic) for note in notes] == [
        ("strength", "prosody"), ("advice", "fluency"), ("advice", "pronunciation"), ("advice", None),
    ]  # fmt: skip
    _, pause_note, phone_note, correction_note = notes
    assert "12 long pauses" in pause_note.evidence and "“I think the”" in pause_note.evidence
    assert (phone_note.drill.focus, correction_note.drill.text) == ("TH", "he goes")
    assert all(note.moment for note in notes) and all(note.exercise for note in notes[1:])


def test_weak_phone_has_a_drill_although_pronunciation_is_strong():
    turn = create_answer_result(weak_phone="TH")
    overall, evidence, findings = create_interview_results(turn=turn, pronunciation=99)
    notes = select_english_notes(overall, evidence, findings)
    assert "pronunciation" in findings.strong
    assert [note.drill.focus for note in notes if note.drill] == [*findings.sounds] == ["TH"]


def test_weakness_requires_margin_beyond_standard_error():
    assert create_interview_results(70, fluency=69, vocabulary=35)[2].weak == []
    assert create_interview_results(70, fluency=60, vocabulary=20)[2].weak == [
        "fluency",
        "vocabulary",
    ]


def test_high_scores_yield_only_enrichment_advice():
    advice = [
        note
        for note in select_english_notes(*create_interview_results(95, 4.5))
        if note.kind == "advice"
    ]
    assert [note.topic for note in advice] == [None, None]
    assert "“excellent”" in advice[0].exercise and "“although”" in advice[1].exercise


def test_low_scores_yield_effort_note_and_rejection_yields_no_level():
    (praise,) = [
        note
        for note in select_english_notes(*create_interview_results(10))
        if note.kind == "strength"
    ]
    assert praise.point == f"You said {3 * len(TEXT.split())} words in English today."
    rejection = Result.from_rejection("no_speech")
    empty_evidence = Evidence({}, "en")
    (note,) = select_english_notes(
        rejection, empty_evidence, extract_findings(rejection, empty_evidence)
    )
    assert "could not score" in note.point


def test_drill_sentence_contains_its_phone_in_two_words():
    for phone in pronunciation_dictionary.PHONES:
        words = load_english_templates().sounds[phone][2].split()
        assert (
            sum(
                phone
                in pronunciation_dictionary.strip_stress(
                    pronunciation_dictionary.get_pronunciations(word)[0]
                )
                for word in words
            )
            >= 2
        ), phone


@pytest.mark.real_models
def test_local_model_pauses_until_scoring_is_idle():
    is_idle = threading.Event()
    model = LocalChatModel(Settings().llm, is_idle)
    with pytest.raises(TimeoutError):
        generate_reply(model, ChatRequest([], "Say hello."), 0.2)
    is_idle.set()
    assert generate_reply(
        model, ChatRequest([{"role": "system", "content": "Be brief."}], "Say hello."), 99
    )


def test_teacher_summaries_list_individual_and_shared_weaknesses():
    turns = [create_answer_result(weak_phone="TH", corrections=[CORRECTION])] * 2 + [
        create_answer_result(weak_phone="V", pause_count=3),
        create_answer_result(),
    ]
    cases = [
        create_interview_results(70, level, turn, fluency=40)
        for level, turn in zip((2.1, 2.7, 3.2, 4.4), turns, strict=True)
    ]
    assert summarize_learner(cases[0][0], cases[0][2])[-2:] == [
        "Sounds to teach: the “th” sound, as in “think”.",
        "Grammar to teach: subject-verb agreement (“he go” for “he goes”).",
    ]
    assert summarize_class([(overall.level, findings) for overall, _, findings in cases]) == [
        "Levels: 2 at A2, 1 at B1, 1 at B2 or above.",
        "Weak areas: fluency, in 4 of 4.",
        "Sounds to teach next: the “th” sound, as in “think”, in 2 of 4.",
        "Grammar to teach next: subject-verb agreement (“he go” for “he goes”), in 2 of 4.",
    ]


@pytest.mark.real_models
def test_piper_emits_visemes_supports_slow_rate_and_ignores_markup():
    synthesizer = PiperSynthesizer("en_US-ljspeech-medium")
    speech = synthesizer.synthesize("My mother moved. How are you?")
    start_times_s = [start_s for start_s, _ in speech.visemes.shapes]
    assert start_times_s == sorted(start_times_s)
    assert speech.visemes.duration_s - 0.6 < start_times_s[-1] < speech.visemes.duration_s
    assert {"closed", "open", "round", "teeth"} <= {viseme for _, viseme in speech.visemes.shapes}
    assert synthesizer.synthesize("**Good**").visemes == synthesizer.synthesize("Good").visemes
    assert (
        synthesizer.synthesize("My mother moved.", slow=True).visemes.duration_s
        > 1.2 * synthesizer.synthesize("My mother moved.").visemes.duration_s
    )
