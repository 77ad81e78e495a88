"""The audio interruptions of iOS and the autoplay policy of Safari, simulated in Chromium."""

import pytest
from playwright.sync_api import expect

from asr_adapters.audio import codec
from tests.support.browser import (
    IOS_INTERRUPTION_JS,
    IOS_SIMULATION_JS,
    click_button,
    open_page,
    play_speech,
)
from tests.support.synthetic_audio import generate_silence

TIMEOUT_MS = 10_000
SENTENCE = "The frog sat in the garden."
# Safari rejects `play` on an element until it has been called on that element in a user gesture.
SAFARI_AUTOPLAY_POLICY_JS = """
const { play } = HTMLMediaElement.prototype;
const unlockedElements = new WeakSet();
HTMLMediaElement.prototype.play = function () {
  if (window.event?.type === "click" && window.event.isTrusted) unlockedElements.add(this);
  if (!unlockedElements.has(this)) {
    window.playbackOutcome = "rejected";
    return Promise.reject(new DOMException("No user gesture", "NotAllowedError"));
  }
  if (this.src.includes("/words/")) this.onended = () => (window.playbackOutcome = "ended");
  return play.call(this);
};
"""
# The elements of a report that playback.js uses.
REPORT_HTML = """
<script type="module" src="/static/playback.js"></script>
<article class="answer">
  <button class="word" data-position="0" data-start="0.1" data-end="0.2">frog</button>
  <audio src="/reports/1/turns/1.wav"></audio>
</article>
"""


def start_reading(page):
    page.get_by_role("link", name="Read").click()
    page.get_by_label("Text", exact=True).fill(SENTENCE)
    click_button(page, "Read this text")
    page.wait_for_url("**/read/*")
    page.evaluate(IOS_SIMULATION_JS)
    click_button(page, "Read")
    expect(page.locator("#done")).to_be_visible()


def start_sound_check(page):
    page.evaluate(IOS_SIMULATION_JS)
    click_button(page, "Check my microphone")
    expect(page.locator("#sound-check")).to_be_visible()


@pytest.mark.parametrize(
    ("start_capture", "expected_text"),
    [(start_reading, "100% of the words right"), (start_sound_check, "I can hear you")],
    ids=["tutor", "sound_check"],
)
def test_capture_resumes_after_ios_interruption(server, start_capture, expected_text):
    with open_page(server, script_microphone=True) as page:
        start_capture(page)
        page.evaluate(IOS_INTERRUPTION_JS)
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        page.wait_for_function("() => pageContext.state === 'running'", timeout=TIMEOUT_MS)
        # `IOS_INTERRUPTION_JS` clears `speak`, and the next `getUserMedia` call defines it again.
        page.wait_for_function("() => window.speak", timeout=TIMEOUT_MS)
        play_speech(page, SENTENCE)
        expect(page.get_by_text(expected_text)).to_be_visible()
        assert page.errors == []


def test_word_click_unlocks_examiner_audio_element(server):
    wav_bytes = codec.encode_audio(generate_silence(0.4), "WAV")
    with open_page(server) as page:
        page.add_init_script(SAFARI_AUTOPLAY_POLICY_JS)
        page.route(
            "**/*.wav", lambda route: route.fulfill(body=wav_bytes, content_type="audio/wav")
        )
        page.route(
            "**/reports/1", lambda route: route.fulfill(body=REPORT_HTML, content_type="text/html")
        )
        page.goto(f"{server.rstrip('/')}/reports/1")
        click_button(page, "frog")
        # The examiner's element plays after the learner's recording, outside the click handler.
        outcome = page.wait_for_function("() => window.playbackOutcome", timeout=TIMEOUT_MS)
        assert outcome.json_value() == "ended"
