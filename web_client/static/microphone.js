// The microphone, and what to tell the learner when it will not open.

import { byId, complain } from "./page.js";

const PROBLEMS = {
  Outdated: "This browser is too old for Viva. Please update it, or use another device.",
  NotAllowedError:
    "The browser is not allowed to use your microphone. Click the icon to the left of the address, allow the microphone, and try again.",
  NotFoundError: "No microphone was found. Plug one in and try again.",
  NotReadableError: "Another program is using your microphone. Close that program and try again.",
  Insecure:
    "Browsers give the microphone only to https addresses and to localhost. Open Viva on the computer that runs it, or ask for its https address.",
};
const QUIETEST_DB = -60;
// Samples from before an interruption still arrive just after it, so the check waits longer than the timeout.
const SIGNAL_CHECK_DELAY_MS = 1500;
const SIGNAL_TIMEOUT_MS = 1000;
const PAUSED_MESSAGE = "The sound was paused. Tap this page to go on.";

/** Call it in a click handler. iOS leaves a context "interrupted" after a call or a locked screen, so this one resumes itself. */
export function createAudioContext() {
  const context = new AudioContext();
  // It rejects during a call. The next event retries.
  const resumeContext = () => context.resume().catch(() => {});
  for (const event of ["visibilitychange", "click"]) document.addEventListener(event, resumeContext);
  context.addEventListener("statechange", () => {
    if (context.state !== "running") complain(PAUSED_MESSAGE, { isPassing: true });
    else if (byId("problem").textContent === PAUSED_MESSAGE) complain("");
  });
  return context;
}

export class Microphone {
  /** Called with each frame of 16-bit samples, and its loudness from 0 to 1. */
  onFrame = () => {};
  /** Called if the device is unplugged, and no other one opens. */
  onLost = () => {};
  /** Called when the recording has a gap: the context was suspended, or the track was replaced. */
  onInterrupted = () => {};
  /** The loudness of the learner's voice in the sound check. */
  voiceLoudness = 1;
  #context;
  #source;
  #wakeLock;
  #signalTimer;
  #lastSignalMs = -Infinity;
  #isClosed = false;
  #stream;
  #node;
  #flushed = () => {};

  /** Throws an error whose message is for the learner. */
  async open(context) {
    if (!navigator.mediaDevices) throw new Error(PROBLEMS.Insecure);
    // Both came with Safari 15.4, as did the other recent features that the pages use.
    if (!navigator.locks || !Array.prototype.findLast) throw new Error(PROBLEMS.Outdated);
    this.#context = context;
    await context.audioWorklet.addModule("/static/capture-worklet.js");
    this.#node = new AudioWorkletNode(context, "capture", { channelCount: 1, channelCountMode: "explicit" });
    this.#node.port.onmessage = ({ data }) => {
      if (data.samples.some(Boolean)) this.#lastSignalMs = performance.now();
      this.onFrame(data.samples, loudness(data.samples));
      if (data.flushed) this.#flushed();
    };
    await this.#openTrack();
    // Some browsers run a node only if it leads to the speakers. It sends them nothing.
    this.#node.connect(context.destination);
    context.addEventListener("statechange", () => (context.state === "running" ? this.#recoverCapture() : this.onInterrupted()));
    document.addEventListener("visibilitychange", () => this.#recoverCapture());
    this.#requestWakeLock();
  }

  /** Safari ignores both constraints, and leaves them out of the settings. */
  get mayFilterAudio() {
    const { noiseSuppression, autoGainControl } = this.#stream.getTracks()[0].getSettings();
    return noiseSuppression !== false || autoGainControl !== false;
  }

  async #openTrack() {
    this.#stopTrack();
    try {
      // Noise suppression and gain control bend the sounds that are to be scored.
      const audio = { echoCancellation: true, noiseSuppression: false, autoGainControl: false };
      this.#stream = await navigator.mediaDevices.getUserMedia({ audio });
    } catch (error) {
      throw new Error(PROBLEMS[error.name] ?? `The microphone did not open (${error.name}). Check it and reload the page.`);
    }
    if (this.#isClosed) return this.#stopTrack();
    const [track] = this.#stream.getTracks();
    track.onended = () => this.#reopenTrack();
    track.onunmute = () => this.#recoverCapture();
    this.#source?.disconnect();
    this.#source = this.#context.createMediaStreamSource(this.#stream);
    this.#source.connect(this.#node);
  }

  #stopTrack() {
    this.#stream?.getTracks().forEach((track) => track.stop());
  }

  #reopenTrack() {
    this.#openTrack().then(
      () => this.onInterrupted(),
      () => this.onLost(),
    );
  }

  /** After an interruption on iOS, a track can be "live" and deliver only zeros. */
  #recoverCapture() {
    clearTimeout(this.#signalTimer);
    if (this.#isClosed || document.hidden) return;
    this.#requestWakeLock();
    this.#signalTimer = setTimeout(() => {
      const isDead = performance.now() - this.#lastSignalMs > SIGNAL_TIMEOUT_MS;
      if (isDead && this.#context.state === "running") this.#reopenTrack();
    }, SIGNAL_CHECK_DELAY_MS);
  }

  /** A learner does not touch the screen while speaking. Browsers release the lock when the page is hidden. */
  async #requestWakeLock() {
    if (this.#wakeLock?.released === false) return;
    // It is refused on a low battery.
    this.#wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
  }

  /** Resolves once every sample so far has been given to `onFrame`. */
  flush() {
    return new Promise((resolve) => {
      this.#flushed = resolve;
      this.#node.port.postMessage("flush");
    });
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#signalTimer);
    this.#wakeLock?.release();
    this.#stopTrack();
  }
}

function loudness(samples) {
  const power = samples.reduce((sum, sample) => sum + (sample / 32768) ** 2, 0) / (samples.length || 1);
  return Math.max(0, 1 - (10 * Math.log10(power)) / QUIETEST_DB);
}
