"""The report, drill and reading pages in Chromium."""

import os
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import (
    assert_page_accessible,
    click_button,
    open_page,
    play_speech,
    run_sound_check,
    submit_answer,
)
from tests.support.synthetic_audio import ANSWER, synthesize_speech

DISFLUENT_ANSWER = (
    "I live in small town, um, near the sea. ... My brother go to college by bus and he have two "
    "sister. ... Um, every day I cook dinner for my family."
)


def test_report_links_to_drill_and_progress(server):
    with open_page(server, script_microphone=True) as page:
        run_sound_check(page, "Placement")
        click_button(page, "Yes, start")
        submit_answer(page, DISFLUENT_ANSWER)
        expect(page.locator("#done")).to_be_disabled()
        submit_answer(page, ANSWER)
        page.evaluate("document.getElementById('confirm-stop').click()")
        page.get_by_role("link", name="See my report").click()

        first_answer = page.locator("#answer-1")
        expect(first_answer.locator(".pause", has_text="pause")).to_have_count(2)
        expect(first_answer.locator(".pause", has_text="um").first).to_be_visible()
        expect(first_answer.locator(".fix").first).to_contain_text("better:")
        expect(first_answer.get_by_role("img", name="pitch")).to_be_visible()
        expect(page.locator(".points .advice .exercise").first).to_be_visible()
        expect(page.locator("#teacher")).to_contain_text("Grammar to teach")

        first_answer.locator(".word").first.focus()
        page.keyboard.press("ArrowRight")
        with page.expect_response(re.compile(r"words/1\.wav")) as word_audio_response:
            page.keyboard.press("Enter")
        assert word_audio_response.value.ok
        page.wait_for_function("() => document.querySelector('audio').currentTime > 0")
        page.wait_for_function("() => document.querySelector('audio').paused")
        stopped_s = first_answer.locator("audio").evaluate("audio => audio.currentTime")
        assert stopped_s < float(first_answer.locator(".word").nth(8).get_attribute("data-start"))
        first_answer.locator("audio").evaluate("audio => audio.play()")
        expect(first_answer.locator(".word.playing")).to_have_count(1)
        assert_page_accessible(page, "full-report")
        if output_directory := os.environ.get("VIVA_SCREENSHOTS"):
            page.pdf(path=Path(output_directory) / "report.pdf")

        first_answer.locator("form:has([value=sentence]) button").first.click()
        click_button(page, "Read")
        expect(page.locator("#done")).to_be_visible()
        play_speech(page, " ".join(page.locator(".sentence button").all_inner_texts()) + ".")
        expect(page.locator("#message")).to_contain_text(
            re.compile(r"Score: \d+ out of 100. Well done")
        )
        assert_page_accessible(page, "drill")

        page.get_by_role("link", name="See your progress").click()
        expect(page.get_by_text("No clear change yet.").first).to_be_visible()
        assert_page_accessible(page, "progress")
        page.get_by_role("link", name="Profile").click()
        page.get_by_label("Your name").fill("Test learner")
        click_button(page, "Get my code")
        expect(page.locator("#code")).to_be_visible()
        assert_page_accessible(page, "profile")
        page.get_by_role("link", name="Speak").click()
        expect(page.locator("#today")).to_contain_text("Today’s ten minutes, Test learner")
        assert_page_accessible(page, "today")
        # The request shares the page's cookies, as another tab does.
        page.goto(f"{server}/profile")
        expect(page.locator("#code")).to_be_visible()
        page.request.post(f"{server}/profile/leave")
        expect(page).to_have_url(f"{server}/")
        expect(page.get_by_text("Test learner")).to_have_count(0)
        assert page.errors == []


def test_running_record_shows_exactly_the_planted_miscues(server):
    # Loading the voice can outlast `FIRST_WORD_TIMEOUT_S`, after which the tutor tells a word.
    first_samples = synthesize_speech("The frog sat in the garden.")
    with open_page(f"{server}/", script_microphone=True) as page:
        page.get_by_role("link", name="Read").click()
        assert_page_accessible(page, "texts")
        page.get_by_label("Text", exact=True).fill(
            "The big frog sat in the garden. It was raining all day. We ran home to see the cat."
        )
        click_button(page, "Read this text")
        page.wait_for_url(re.compile("/read/."))
        # Simulate an unreachable server: the socket closes before it opens.
        page.evaluate(
            """() => {
              window.RealWebSocket = WebSocket;
              window.WebSocket = class { constructor() { setTimeout(() => this.onclose()); } close() {} };
            }"""
        )
        for button_name in ("Read", "Help"):
            click_button(page, button_name)
            expect(page.get_by_role("alert")).to_contain_text("Viva does not answer")
        page.evaluate("() => { window.WebSocket = RealWebSocket; }")
        page.get_by_role("button", name="garden.").click()
        expect(page.locator(".cued")).to_have_text("garden.")
        expect(page.locator("#avatar")).to_have_attribute("data-state", "idle")
        click_button(page, "Read")
        expect(page.locator("#avatar")).to_have_attribute("data-state", "listening")
        play_speech(page, first_samples)

        expect(page.locator("#counter")).to_have_text("2 of 3")
        expect(page.locator("#message")).to_be_empty()
        expect(page.locator("#done")).to_be_visible()
        play_speech(page, "It was snowing all day.")
        expect(page.locator("#message")).to_contain_text("“raining” read differently")
        assert_page_accessible(page, "reading")
        samples = synthesize_speech("It was raining all day.")
        expect(page.locator("#done")).to_be_visible()
        play_speech(page, samples)
        expect(page.locator("#counter")).to_have_text("3 of 3")
        expect(page.locator("#done")).to_be_visible()
        play_speech(page, "We ran home to see the elephant.")
        expect(page.locator("#ending")).to_be_visible()
        expect(page.locator("#measures")).to_contain_text("79% of the words right")
        click_button(page, "Back")
        expect(page.locator("#counter")).to_have_text("2 of 3")
        expect(page.locator("#ending")).to_be_hidden()

        page.get_by_role("link", name="See your running record").click()
        expect(page.locator("#accuracy")).to_have_text("79%")
        miscues = page.locator(".token:not([data-mark=correct])").all_inner_texts()
        assert [" ".join(miscue.lower().split()).rstrip(".") for miscue in miscues] == [
            "big left out",
            "garden. told",
            "raining read differently heard as snowing",
            "cat. read differently heard as elephant",
        ]
        assert_page_accessible(page, "running-record")
        page.get_by_role("link", name="Progress").click()
        expect(page.get_by_role("img", name="Words correct per minute")).to_be_visible()
        assert page.errors == []
