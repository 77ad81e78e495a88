"""The pages of running records and minimal pairs in Chromium, with fake models."""

import re

from playwright.sync_api import expect

from tests.support.browser import (
    assert_page_accessible,
    click_button,
    click_link,
    open_as_teacher,
    open_page,
    play_speech,
)
from tests.support.factories.reading_factories import SENTENCE, add_record
from tests.support.fakes import encode_fake_speech


def test_teacher_assigns_text_plays_word_and_changes_its_mark(school):
    store = school.store
    text_id = store.practice.add_text("Frog", f"{SENTENCE} It rained.", class_id=school.class_id)
    for _ in range(2):
        add_record(store, school.learner, text_id=text_id)
    with open_page(f"{school.url}/sign-in") as page:
        open_as_teacher(page, school, f"/school/classes/{school.class_id}")
        click_link(page, "Reading aloud")
        click_button(page, "Assign the text")
        expect(page.get_by_text("0 of 1 have read it.")).to_be_visible()
        assert_page_accessible(page, "class-readings")

        click_link(page, "Started")
        page.locator(".word", has_text="small").click()
        page.wait_for_function(
            "() => { const audio = document.querySelector('audio');"
            "return audio.paused && audio.currentTime >= 1.2 && audio.currentTime < 4; }"
        )
        page.get_by_text("Change a mark").click()
        page.get_by_role("combobox", name="Word of the text").select_option("text-2")
        page.get_by_role("button", name="Save the mark").first.click()
        expect(page.locator("#accuracy")).to_have_text("70%")
        expect(page.locator(".word", has_text="green")).to_contain_text("right (teacher)")
        page.get_by_text("Change a mark").click()
        assert_page_accessible(page, "teacher-record")
        clipped_labels = page.locator(".chart text").evaluate_all(
            """labels => labels.filter((label) => {
              const { x, width } = label.getBBox();
              return x < 0 || x + width > label.ownerSVGElement.viewBox.baseVal.width;
            }).map((label) => label.textContent)"""
        )
        assert page.locator(".chart").count() == 2 and clipped_labels == []
        assert page.errors == []


def test_learner_hears_pairs_then_says_one_and_plays_own_attempt(school):
    with open_page(f"{school.url}/pairs?sound=IY", script_microphone=True) as page:
        click_link(page, "Hear them")
        # Every question then has the second word of its pair.
        page.evaluate("() => { Math.random = () => 0.9; }")
        with page.expect_response(re.compile(r"/ee-i/words/1\.wav")):
            click_button(page, "Start")
        page.locator("#quiz").get_by_role("button", name="sheep").click()
        expect(page.locator("#message")).to_contain_text("No, it was “ship”")
        assert_page_accessible(page, "pair-listening")
        page.evaluate(
            """() => {
              for (let index = 0; index < 9; index++) {
                document.getElementById("next").click();
                document.querySelector(".pair:not([hidden]) button:last-child").click();
              }
            }"""
        )
        expect(page.locator("#message")).to_contain_text("You got 9 of 10 right")

        click_link(page, "Say them")
        expect(page.get_by_text("Press Read")).to_be_visible()
        click_button(page, "Read")
        expect(page.locator("#done")).to_be_visible()
        expect(page.get_by_text("Press Read")).to_be_hidden()
        expect(page.get_by_text("Say it now")).to_be_visible()
        play_speech(page, encode_fake_speech("sheep"))
        expect(page.locator("#heard")).to_have_text("sheep")
        page.evaluate(
            """() => {
              AudioBufferSourceNode.prototype.start = function () {
                window.playedPeak = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b));
              };
            }"""
        )
        click_button(page, "Play my try")
        assert page.evaluate("playedPeak") > 0.1
        assert_page_accessible(page, "pair-saying")
        feedback_texts = page.evaluate(
            """async () => {
              const { mergeRepeats, quoteText } = await import("/static/reading_feedback.js");
              const words = ["The", "cat,", "the"].map(
                (text, index) => ({ text, miscue: "repeat", text_index: index % 2 }));
              return mergeRepeats(words).map(({ text }) => quoteText(text));
            }"""
        )
        assert feedback_texts == ["“The cat”", "“the”"]
        assert page.errors == []
