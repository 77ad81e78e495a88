"""Reconnection, the capacity queue, and Finnish and Swedish interviews in Chromium."""

import io
import re

import pytest
from playwright.sync_api import expect

from agent.engine.tts.espeak import EspeakSynthesizer
from asr_adapters.audio import codec
from dialogue_flows.authoring.flow_loader import load_flow
from dialogue_flows.language_pack import load_pack
from tests.support.browser import (
    assert_page_accessible,
    click_button,
    open_page,
    open_separate_context,
    play_speech,
    run_sound_check,
    submit_answer,
)
from tests.support.servers.viva_process import run_viva_process
from tests.support.websocket_client import wait_until

# While `isOffline` is set, every sent message is dropped and every new connection closes.
NETWORK_OUTAGE_JS = """
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (data) {
  window.socket = this;
  if (!window.isOffline) send.call(this, data);
  else if (String(data).includes('"start"')) this.close();
};
"""
OPEN_OUTBOX_JS = """
const awaitRequest = (request) =>
  new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
const database = await awaitRequest(indexedDB.open("viva"));
const store = database.transaction("outbox", "readwrite").objectStore("outbox");
const frames = (await awaitRequest(store.getAll())).filter((entry) => entry.samples);
database.close();
"""


def evaluate_in_outbox(page, script):
    """`script` can use the IndexedDB `store` and its audio `frames`."""
    return page.evaluate(f"async () => {{ {OPEN_OUTBOX_JS} {script} }}")


def get_frame_owners(page):
    return evaluate_in_outbox(page, "return frames.map((frame) => frame.learner)")


def test_disconnection_and_reload_lose_no_audio(server):
    with open_page(server, script_microphone=True) as page:
        page.add_init_script(NETWORK_OUTAGE_JS)
        page.reload()
        run_sound_check(page, "Placement")
        click_button(page, "Yes, start")
        expect(page.locator("#done")).to_be_enabled()
        play_speech(page, "I live in a small town")
        page.evaluate("window.isOffline = true; socket.close()")
        play_speech(page, "and I work in a bakery.")
        expect(page.get_by_role("alert")).to_contain_text("this page keeps it")
        click_button(page, "Done")
        assert_page_accessible(page, "connection-lost")
        page.evaluate("window.isOffline = false")
        expect(page.locator("#done")).to_be_enabled()
        expect(page.get_by_role("alert")).to_be_hidden()

        # This audio never reaches the server before the page is reloaded.
        page.evaluate("window.isOffline = true")
        play_speech(page, "My favourite food is chicken")
        evaluate_in_outbox(
            page, "store.put({ ...frames[0], key: Date.now() - 1e6, learner: 'other' })"
        )
        page.reload()
        # The page uploads only this learner's audio, before any interview is selected.
        wait_until(lambda: get_frame_owners(page) == ["other"])
        assert_page_accessible(page, "go-on")
        run_sound_check(page, "Go on")
        click_button(page, "Yes, start")
        expect(page.locator("#caption")).to_contain_text("go on with your answer")
        expect(page.locator("#done")).to_be_enabled()
        page.wait_for_timeout(2500)
        play_speech(page, "and I often cook it for my family.")
        click_button(page, "End the interview")
        page.get_by_role("link", name="See my report").click()
        assert get_frame_owners(page) == ["other"]
        transcripts = page.locator(".transcript")
        expect(transcripts).to_have_text(
            [re.compile(pattern, re.DOTALL) for pattern in ("town.*bakery", "food.*family")]
        )
        expect(transcripts.last).not_to_contain_text(re.compile("pause [2-9]"))


@pytest.mark.parametrize("language_code", ["fi", "sv"])
def test_interview_runs_in_other_languages(language_code, tmp_path):
    pack = load_pack(language_code)
    flow = load_flow("placement", pack)
    flow_label = re.compile(rf"^\s*{flow.rules.title}\s+up to")
    stem = flow.stems[0]
    answer_wav = EspeakSynthesizer(language_code).synthesize(stem.sample, False).wav
    options = "--language", language_code, "--port", 0, "--data-dir", tmp_path, "--capacity", 1
    process = run_viva_process("serve", *options, until=r"Open (http\S+)", VIVA_VOICE="espeak:")
    with (
        process as (url, _),
        open_page(url, script_microphone=True) as page,
    ):
        expect(page.locator("h1").first).to_contain_text(pack.language.name)
        assert_page_accessible(page, f"welcome-{language_code}")
        run_sound_check(page, flow_label)
        click_button(page, "Yes, start")
        expect(page.locator("#caption")).to_have_text(stem.text)
        submit_answer(page, codec.decode_audio(io.BytesIO(answer_wav)))
        expect(page.locator("#caption")).not_to_have_text(stem.text)
        if language_code == "fi":
            queued_page = open_separate_context(page, url)
            run_sound_check(queued_page, flow_label)
            click_button(queued_page, "Yes, start")
            expect(queued_page.locator("#caption")).to_contain_text("number 1 in the queue")
            assert_page_accessible(queued_page, "queue")
        click_button(page, "End the interview")
        page.get_by_role("link", name="See my report").click()
        expect(page.locator("#managed")).to_contain_text(stem.text)
        expect(page.locator("#measures")).to_contain_text("Pitch range")
        expect(page.locator(".points li").first).to_be_visible()
        expect(page.locator(".band")).to_have_text("No level yet")
        expect(page.locator("#scores")).not_to_contain_text("Pronunciation")
        assert page.locator(".transcript .word").count() > 15
        assert_page_accessible(page, f"report-{language_code}")
        assert page.errors == []
        if language_code == "fi":
            expect(queued_page.locator("#caption")).to_have_text(stem.text)
