"""Listen and repeat in Chromium, against a server with fake models."""

from playwright.sync_api import expect

from tests.support.browser import (
    assert_page_accessible,
    click_button,
    click_link,
    open_page,
    play_speech,
    submit_answer,
)
from tests.support.fakes import encode_fake_speech
from tests.support.servers.fake_server import FakeServer

FLOW_SOURCE = """
format: 1
title: Sentences
banks: [viva]
plan: [{prompt: repeat-06}, {prompt: home-city-country}]
"""


def test_sentence_is_hidden_until_the_report(monkeypatch, default_scorer, tmp_path):
    server = FakeServer(monkeypatch, default_scorer, tmp_path)
    server.flow_path.write_text(FLOW_SOURCE, "utf-8")
    with server.run_in_thread() as url, open_page(url, script_microphone=True) as page:
        click_button(page, "Check my microphone")
        # Fake speech has no quiet frames, so the check needs a leading pause for its noise floor.
        play_speech(page, encode_fake_speech("... Hello, can you hear me now?"))
        click_button(page, "Yes, start")
        repeat_button = page.get_by_role("button", name="Say it again")
        expect(page.locator("#caption")).to_have_text("Say what you heard.")
        expect(page.locator("#counter")).to_have_text("Listen and repeat")
        expect(repeat_button).to_be_hidden()
        assert "bus" not in page.content()

        submit_answer(page, encode_fake_speech("The bus red."))
        expect(page.locator("#counter")).to_have_text("Question 2")
        expect(repeat_button).to_be_visible()
        click_button(page, "End the interview")
        click_link(page, "See my report")
        expect(page.locator("#answer-1")).to_contain_text("3 of 4 words kept")
        assert_page_accessible(page, "repetition-report")
        assert page.errors == []
