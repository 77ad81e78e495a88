"""The interview page in Chromium, against a server with the real models."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    IOS_INTERRUPTION_JS,
    IOS_SIMULATION_JS,
    assert_page_accessible,
    click_button,
    get_microphone_arguments,
    open_page,
    play_speech,
    play_speech_on_open,
    run_sound_check,
    submit_answer,
)
from tests.support.factories.flow_factories import get_shipped_prompt
from tests.support.synthetic_audio import generate_silence, generate_white_noise, synthesize_speech

# It must differ from the prompt's sample answer, which gets no level.
LONG_ANSWER = (
    "My home is a flat in the city, and I share it with my two sister. I get up early every "
    "morning, because my job in a bakery starts at six. When I come home I take our dog to the "
    "park, and then I do my homework or watch a film with my friends. At the weekend we "
    "often go swimming together."
)


def test_interview_runs_from_welcome_page_to_report(server, tmp_path):
    # The file loops from the sound check on. TTS plays during its 15 s gap, so the first answer
    # is `LONG_ANSWER`, ended by the silence timeout. The second is silent, and Done ends it.
    samples = np.concatenate(
        [
            synthesize_speech("Hello, can you hear me?"),
            generate_silence(15),
            synthesize_speech(LONG_ANSWER),
            generate_silence(5),
        ]
    )
    with open_page(server, *get_microphone_arguments(tmp_path, samples)) as page:
        avatar = page.locator("#avatar")
        assert_page_accessible(page, "welcome")
        page.get_by_role("button", name="Check my microphone").click()
        expect(page.get_by_text("I can hear you")).to_be_visible()
        assert_page_accessible(page, "check")
        page.get_by_role("button", name="Yes, start").click()

        expect(page.locator("#caption")).to_contain_text("I am Viva")
        expect(avatar).to_have_attribute("data-state", "speaking")
        mouth_paths = set()
        for _ in range(10):
            mouth_paths.add(page.locator("#mouth").get_attribute("d"))
            page.wait_for_timeout(100)
        assert len(mouth_paths) > 3
        assert_page_accessible(page, "speaking")
        expect(avatar).to_have_attribute("data-state", "listening")
        expect(page.locator("#caption")).to_contain_text("Tell me about yourself")
        assert_page_accessible(page, "listening")

        expect(page.locator("#counter")).to_have_text("Question 2")
        expect(avatar).to_have_attribute("data-state", "listening")
        page.get_by_role("button", name="Done").click()
        expect(page.locator("#caption")).to_contain_text("I couldn't hear you")
        page.get_by_role("button", name="End the interview").click()
        assert_page_accessible(page, "confirm-end")
        click_button(page, "No, go on")
        expect(page.locator("#stop")).to_be_enabled()
        page.get_by_role("button", name="End the interview").click()
        click_button(page, "Yes, end it")

        expect(page.locator("#level")).to_contain_text("Your level:")
        expect(page.locator("#caption")).to_contain_text("Your speaking level is")
        assert_page_accessible(page, "feedback")
        page.get_by_role("link", name="See my report").click()
        expect(page.locator(".band")).to_have_text(re.compile("A2|B1|B2"))
        expect(page.locator(".transcript").first).to_contain_text("bakery")
        expect(page.locator(".dimension meter")).to_have_count(6)
        expect(page.locator(".points li").nth(1)).to_be_visible()
        assert (
            page.locator("#answers audio").first.evaluate(
                "async audio => { await audio.play(); return audio.duration }"
            )
            > 15
        )
        assert_page_accessible(page, "report")
        assert page.errors == []

        anonymous_page = page.context.browser.new_page()
        assert anonymous_page.goto(page.url).status == 404
        assert_page_accessible(anonymous_page, "not-found")


@pytest.mark.parametrize(
    ("is_denied", "expected_alert"),
    [(True, "allow the microphone"), (False, "microphone is not muted")],
    ids=["denied", "muted"],
)
def test_unusable_microphone_shows_alert(server, tmp_path, is_denied, expected_alert):
    arguments = (
        ["--deny-permission-prompts"]
        if is_denied
        else get_microphone_arguments(tmp_path, generate_silence(5))
    )
    with open_page(server, *arguments) as page:
        page.get_by_role("button", name="Check my microphone").click()
        expect(page.get_by_role("alert")).to_contain_text(expected_alert)
        expect(page.locator("#start")).to_be_disabled()
        assert_page_accessible(page, "refused" if is_denied else "mute")


def test_every_task_kind_is_rendered_and_scored(server_with_chat_model):
    # Live capture is nondeterministic, so these answers are ones that ASR transcribes reliably.
    with open_page(server_with_chat_model, script_microphone=True) as page:
        caption = page.locator("#caption")
        card = page.locator("#card")

        def finish_task(*answers):
            for text in answers:
                submit_answer(page, text)
                click_button(page, "Next")

        page.evaluate("window.ttsPlaybackRate = 10")
        run_sound_check(page, "Every kind")
        click_button(page, "Yes, start")

        def start_slow_question():
            expect(page.locator("#next")).to_be_visible()
            page.evaluate("window.ttsPlaybackRate = 0.3")
            click_button(page, "Next")
            expect(page.locator("#answer-now")).to_be_visible()
            expect(page.locator("#avatar")).to_have_attribute("data-state", "speaking")
            page.evaluate("window.ttsPlaybackRate = 10")

        submit_answer(page, "I would like to live in the country, in a small village.")
        interruption = synthesize_speech("Because it is quiet there.")
        start_slow_question()
        expect(caption).to_have_text(get_shipped_prompt("home-city-country").sides[1].follow_up)
        # Unless this interrupts the question, it is missing from the report.
        play_speech(page, interruption)
        click_button(page, "Done")
        click_button(page, "Next")

        expect(page.get_by_text("Time to think")).to_be_visible()
        expect(card.locator("li")).to_have_count(3)
        assert_page_accessible(page, "long-turn")
        click_button(page, "I am ready")
        finish_task("It was a long time ago.")
        submit_answer(page, "I don't know.")

        expect(card.get_by_alt_text("A park")).to_be_visible()
        submit_answer(
            page,
            "A man sitting on bench. A woman rides a bike. A boy kicks a ball. A girl has a kite.",
        )
        expect(caption).to_contain_text("A man is sitting on a bench.")
        expect(page.locator("#own-answer")).to_be_visible()
        assert (
            page.locator("#own-answer").evaluate(
                "async audio => { await audio.play(); return audio.duration }"
            )
            > 4
        )
        assert_page_accessible(page, "picture")
        start_slow_question()
        click_button(page, "Answer now")
        assert page.locator("#done").is_enabled()
        expect(caption).to_contain_text("the man in the blue jumper")
        finish_task("He is going for a walk with his pet.")

        expect(card.locator("img")).to_have_count(2)
        click_button(page, "Help me start")
        expect(page.locator("#help")).to_contain_text("…")
        assert_page_accessible(page, "compare")
        finish_task("I like this one more.")
        submit_answer(page, "I don't know.")

        expect(card).to_contain_text("Ask about the price.")
        submit_answer(page, "How much is it?")
        expect(card.locator(".done")).to_have_count(1)
        assert_page_accessible(page, "role-play")
        finish_task("What can I eat? And what can I drink?")

        expect(page.get_by_role("img", name="A phone call")).to_be_visible()
        assert_page_accessible(page, "phone-call")
        finish_task("How much is it? Which day can we come? What is the address?")

        expect(card).to_contain_text(get_shipped_prompt("home-summary-roof").passage)
        assert_page_accessible(page, "read-summary")
        click_button(page, "I am ready")
        finish_task("It is a story about a man.")
        submit_answer(page, "I don't know.")

        expect(caption).to_have_text("Listen…")
        expect(card).to_be_hidden()
        finish_task("It is a story about a woman.")
        submit_answer(page, "I don't know.")

        passage = get_shipped_prompt("learning-aloud-class").passage
        expect(card).to_contain_text(passage)
        finish_task(passage)
        click_button(page, "End the interview")
        page.get_by_role("link", name="See my report").click()
        expect(page.locator("#answers")).to_contain_text("A man is sitting on a bench.")
        expect(page.locator("#answers")).to_contain_text("with help")
        expect(page.locator("#answer-2 .transcript")).to_have_text(
            re.compile(r"^\s*Because\s+it\s.*there", re.DOTALL)
        )
        assert_page_accessible(page, "report-of-tasks")
        assert page.errors == []


def test_barge_in_reopens_turn(server):
    with open_page(server, script_microphone=True) as page:
        avatar = page.locator("#avatar")
        run_sound_check(page, "Placement")
        click_button(page, "Yes, start")
        expect(page.locator("#done")).to_be_enabled()
        # With the clips' own silence, the pause is 0.5 s longer than the 2.1 s that end this turn.
        parts = (
            synthesize_speech("I live in a small town near the sea."),
            generate_silence(2),
            synthesize_speech("And I work in a bakery."),
        )
        play_speech(page, np.concatenate(parts))
        expect(page.locator("#caption")).to_have_text("Sorry, please go on.")
        expect(avatar).to_have_attribute("data-state", "listening")
        click_button(page, "End the interview")
        page.get_by_role("link", name="See my report").click()
        expect(page.locator(".transcript")).to_have_text(re.compile("town.*bakery", re.DOTALL))


def test_noise_enables_tap_to_talk_and_capture_resumes_after_interruption(server):
    with open_page(server, script_microphone=True) as page:
        page.evaluate(IOS_SIMULATION_JS)
        greeting_samples = np.concatenate(
            [generate_silence(2), synthesize_speech("Hello, can you hear me?"), generate_silence(2)]
        )
        page.get_by_label("Every kind").check()
        noise = generate_white_noise(len(greeting_samples) / 16_000, 0.04)
        play_speech_on_open(page, greeting_samples + noise)
        click_button(page, "Check my microphone")
        expect(page.get_by_text("it is noisy there")).to_be_visible()
        expect(page.get_by_label("Tap to talk")).to_be_checked()
        click_button(page, "No, play it again")
        expect(page.get_by_role("alert")).to_contain_text("volume")
        assert_page_accessible(page, "noisy")
        page.evaluate(IOS_INTERRUPTION_JS)
        page.get_by_text("Tap this page").click()
        page.wait_for_function("() => window.speak && !wakeLock.released")
        click_button(page, "Yes, start")
        click_button(page, "Tap to talk")
        play_speech(
            page,
            np.concatenate([synthesize_speech("I live in a small town."), generate_silence(4)]),
        )
        expect(page.locator("#done")).to_be_enabled()
        click_button(page, "Done")
        expect(page.locator("#own-answer")).to_be_visible()

        # The new "Go on" entry shifts the index of each choice.
        page.get_by_role("link", name="Progress").click()
        page.go_back()
        expect(page.get_by_label("Go on")).to_be_checked()
