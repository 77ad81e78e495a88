"""Drives Chromium, with a WAV file or scripted audio as its microphone input."""

import base64
import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from asr_adapters.audio import codec
from tests.support.synthetic_audio import synthesize_speech, write_wav

OFFLINE_ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
# The input is a low-level 50 Hz tone plus the WAV passed to `speak`. TTS plays at triple speed,
# or at `window.ttsPlaybackRate`.
SCRIPTED_MICROPHONE_JS = """
const start = AudioBufferSourceNode.prototype.start;
navigator.mediaDevices.getUserMedia = async () => {
  const context = new AudioContext();
  const microphone = context.createMediaStreamDestination();
  const noiseFloor = new OscillatorNode(context, { frequency: 50 });
  noiseFloor.connect(new GainNode(context, { gain: 0.0005 })).connect(microphone);
  window.speak = async (wav, onStart = () => {}) => {
    const bytes = Uint8Array.from(atob(wav), (character) => character.charCodeAt(0));
    const buffer = await context.decodeAudioData(bytes.buffer);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(microphone);
    start.call(source);
    onStart();
    await new Promise((resolve) => (source.onended = resolve));
  };
  // The page ignores leading zeros, but would take the tone alone for a quiet room.
  if (window.initialWav) speak(initialWav, () => noiseFloor.start());
  else noiseFloor.start();
  window.initialWav = null;
  window.microphoneStream = microphone.stream;
  return microphone.stream;
};
AudioBufferSourceNode.prototype.start = function () {
  this.playbackRate.value = window.ttsPlaybackRate ?? 3;
  start.call(this);
};
"""
# Software rendering of the avatar at 60 frames a second takes a fifth of a core.
LOW_FRAME_RATE_JS = """
window.requestAnimationFrame = (callback) => setTimeout(() => callback(performance.now()), 80);
"""
# Safari 15.4 has no `toSorted`. The page's context and its wake locks are exposed to the test.
IOS_SIMULATION_JS = """() => {
  delete Array.prototype.toSorted;
  const { createMediaStreamSource } = AudioContext.prototype;
  AudioContext.prototype.createMediaStreamSource = function (stream) {
    window.pageContext = this;
    return createMediaStreamSource.call(this, stream);
  };
  navigator.wakeLock.request = async () => (window.wakeLock = { released: false, release() {} });
}"""
# After a phone call the context is not running, and the track is live but delivers zeros.
IOS_INTERRUPTION_JS = """async () => {
  microphoneStream.getTracks()[0].enabled = false;
  window.speak = null;
  wakeLock.released = true;
  await pageContext.suspend();
}"""

expect.set_options(timeout=60_000)


@contextmanager
def open_page(url, *extra_arguments, script_microphone=False):
    """Yield a page at `url`. `page.errors` collects script errors and cross-origin requests."""
    executable_paths = filter(
        None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    )
    with sync_playwright() as playwright:
        arguments = [*OFFLINE_ARGUMENTS, "--use-fake-device-for-media-stream", *extra_arguments]
        browser = playwright.chromium.launch(
            executable_path=next(executable_paths, None), args=arguments
        )
        yield _create_page(browser, url, script_microphone)
        browser.close()


def open_separate_context(page, url):
    """Return a page at `url` with separate cookies and a scripted microphone."""
    return _create_page(page.context.browser, url, script_microphone=True)


def _create_page(browser, url, script_microphone):
    page = browser.new_page(viewport={"width": 1200, "height": 720})
    page.errors = []
    allowed_prefixes = ("/".join(url.split("/")[:3]), "data:", "blob:")
    page.on("pageerror", lambda error: page.errors.append(str(error)))
    page.on("console", lambda message: message.type == "error" and page.errors.append(message.text))
    page.on(
        "request",
        lambda request: request.url.startswith(allowed_prefixes) or page.errors.append(request.url),
    )
    if script_microphone:
        page.add_init_script(SCRIPTED_MICROPHONE_JS)
        page.add_init_script(LOW_FRAME_RATE_JS)
        page.emulate_media(reduced_motion="reduce")
    page.goto(url)
    return page


def get_microphone_arguments(tmp_path, samples):
    path = write_wav(tmp_path / "microphone.wav", samples)
    return "--use-fake-ui-for-media-stream", f"--use-file-for-fake-audio-capture={path}"


def _encode_speech(speech):
    samples = synthesize_speech(speech) if isinstance(speech, str) else speech
    return base64.b64encode(codec.encode_audio(samples, "WAV")).decode()


def play_speech(page, speech):
    """Play `speech`, a text or samples, into the scripted microphone in real time."""
    wav = _encode_speech(speech)
    page.wait_for_function("() => window.speak")
    page.evaluate("wav => speak(wav)", wav)


def play_speech_on_open(page, speech):
    """Make `speech` the first sound of the next microphone that the page opens."""
    page.evaluate("wav => { window.initialWav = wav; }", _encode_speech(speech))


def click_button(page, name):
    page.get_by_role("button", name=name).click(timeout=60_000)
    if name == "End the interview":
        # Not `click`: the dialog closes by itself if the interview finishes first.
        page.locator("#confirm-stop").dispatch_event("click")


def click_link(page, name):
    page.get_by_role("link", name=name).first.click()


def run_sound_check(page, flow_label):
    page.get_by_label(flow_label).check()
    click_button(page, "Check my microphone")
    play_speech(page, "Hello, can you hear me now?")


def submit_answer(page, speech):
    # The avatar is also "listening" at the end of the sound check, before any turn is open.
    expect(page.locator("#done")).to_be_enabled()
    expect(page.locator("#avatar")).to_have_attribute("data-state", "listening")
    play_speech(page, speech)
    click_button(page, "Done")


def assert_page_accessible(page, name):
    """Assert that `page` has no horizontal overflow and no serious axe violation.

    If VIVA_SCREENSHOTS names a directory, save screenshots there with the prefix `name`.
    """
    page.wait_for_load_state()
    for device, width in (("phone", 375), ("desktop", 1200)):
        page.set_viewport_size({"width": width, "height": 720})
        assert page.evaluate("document.documentElement.scrollWidth") <= width, name
        if output_directory := os.environ.get("VIVA_SCREENSHOTS"):
            page.screenshot(path=Path(output_directory) / f"{name}-{device}.png", full_page=True)
    violations = Axe().run(page, options={"preload": False}).response["violations"]
    serious_violations = [
        violation for violation in violations if violation["impact"] in {"serious", "critical"}
    ]
    assert [
        (violation["id"], violation["nodes"][0]["html"]) for violation in serious_violations
    ] == [], name


def open_as_teacher(page, school, path):
    secret = school.store.accounts.issue_credential("sign_in", school.teacher.id)
    page.context.add_cookies([{"name": "viva_staff", "value": secret, "url": school.url}])
    page.goto(f"{school.url}{path}")
