// Detects that the learner speaks over a question. The level is checked here, and speech and echo on the server.

// Frames last 50 ms, and loudness spans 60 dB from 0 to 1.
const LOUDNESS_RANGE_DB = 60;
const NEAR_LOUDNESS_MARGIN = 9 / LOUDNESS_RANGE_DB;
const PROBE_FRAMES = 36;
const PROBE_INTERVAL_FRAMES = 4;
const RECENT_FRAMES = 8;
const MIN_NEAR_FRAMES = 2;
// A probe's frames must still be buffered when its result arrives.
const MAX_BUFFERED_FRAMES = 200;
const MAX_ANSWER_FRAMES = 600;
const MIN_ANSWER_SPEECH_FRAMES = 20;
const SPEECH_LOUDNESS_MARGIN = 15 / LOUDNESS_RANGE_DB;
const PEAK_QUANTILE = 0.9;
const PROBE_SAMPLE_RATE = 16000;
const DECISION_TIMEOUT_MS = 800;

/**
 * @typedef {{ samples: Int16Array, loudness: number }} Frame
 * @typedef {{ type: "probe", turn: number, sample_rate: number, speech_db: number, audio: string }} Probe
 */

export class InterruptionMonitor {
  #sampleRate;
  #speechLoudness;
  #sendProbe;
  /** @type {Frame[]} The microphone's frames since the last answer. */
  #frames = [];
  /** @type {number[]} */
  #answerLoudnesses = [];
  /** @type {number | null} */
  #turn = null;
  /** @type {Frame[] | null} The frames of the probe that has no result yet. */
  #probedFrames = null;
  #framesSinceProbe = 0;
  #resolveDecision = () => {};

  /**
   * @param {number} sampleRate
   * @param {number} speechLoudness The loudness of the learner's loudest syllables. Each answer updates it.
   * @param {(probe: Probe) => void} sendProbe
   */
  constructor(sampleRate, speechLoudness, sendProbe) {
    this.#sampleRate = sampleRate;
    this.#speechLoudness = speechLoudness;
    this.#sendProbe = sendProbe;
  }

  /** @param {number | null} turn The turn whose question may be interrupted now. */
  setTurn(turn) {
    if (turn === this.#turn) return;
    this.#turn = turn;
    this.#probedFrames = null;
    this.#resolveDecision();
  }

  /**
   * @param {Int16Array} samples
   * @param {number} loudness
   * @param {boolean} isAnswer Whether a turn is open.
   */
  addFrame(samples, loudness, isAnswer) {
    if (isAnswer) {
      this.#frames = [];
      this.#answerLoudnesses = [...this.#answerLoudnesses.slice(-MAX_ANSWER_FRAMES), loudness];
      return;
    }
    this.#updateSpeechLoudness();
    this.#frames = [...this.#frames.slice(-MAX_BUFFERED_FRAMES), { samples, loudness }];
    this.#framesSinceProbe++;
    if (this.#turn === null || this.#probedFrames || this.#framesSinceProbe < PROBE_INTERVAL_FRAMES || !this.#hasNearSound()) return;
    this.#framesSinceProbe = 0;
    this.#probedFrames = this.#frames.slice(-PROBE_FRAMES);
    const decimationFactor = Math.max(1, Math.floor(this.#sampleRate / PROBE_SAMPLE_RATE));
    this.#sendProbe({
      type: "probe",
      turn: this.#turn,
      sample_rate: Math.round(this.#sampleRate / decimationFactor),
      speech_db: (Math.min(1, this.#speechLoudness) - 1) * LOUDNESS_RANGE_DB,
      audio: encodeFrames(this.#probedFrames, decimationFactor),
    });
  }

  /**
   * Returns the frames from the start of the learner's speech until now, or null if they did not interrupt.
   * @param {{ turn: number, onset_s: number | null }} result
   */
  handleResult({ turn, onset_s }) {
    const probedFrames = this.#probedFrames;
    if (turn !== this.#turn || !probedFrames) return null;
    this.#probedFrames = null;
    if (onset_s === null) return null;
    let remainingSampleCount = onset_s * this.#sampleRate;
    return this.#getSamplesFrom(probedFrames.find(({ samples }) => (remainingSampleCount -= samples.length) < 0));
  }

  /**
   * Call when the question has been played. If the learner may have begun just before its end, this waits for more
   * probes. Resolves to the frames since the call.
   */
  async waitForDecision() {
    if (this.#turn === null || !this.#hasNearSound()) return [];
    const lastFrame = this.#frames.at(-1);
    await new Promise((resolve) => {
      this.#resolveDecision = () => resolve(null);
      setTimeout(resolve, DECISION_TIMEOUT_MS);
    });
    return this.#getSamplesFrom(lastFrame).slice(1);
  }

  /** @param {Frame | undefined} firstFrame */
  #getSamplesFrom(firstFrame) {
    const firstIndex = this.#frames.findIndex((frame) => frame === firstFrame);
    return this.#frames.slice(Math.max(0, firstIndex)).map(({ samples }) => samples);
  }

  #hasNearSound() {
    const nearFrames = this.#frames.slice(-RECENT_FRAMES).filter(({ loudness }) => loudness > this.#speechLoudness - NEAR_LOUDNESS_MARGIN);
    return nearFrames.length >= MIN_NEAR_FRAMES;
  }

  /** Only frames near the known level count, so that a silent turn does not lower it to the room's. */
  #updateSpeechLoudness() {
    const loudnesses = this.#answerLoudnesses.filter((loudness) => loudness > this.#speechLoudness - SPEECH_LOUDNESS_MARGIN);
    this.#answerLoudnesses = [];
    if (loudnesses.length < MIN_ANSWER_SPEECH_FRAMES) return;
    this.#speechLoudness = loudnesses.sort((left, right) => left - right)[Math.floor(PEAK_QUANTILE * loudnesses.length)];
  }
}

/**
 * Returns base64 PCM, in which each sample is the mean of `decimationFactor` recorded ones.
 * @param {Frame[]} frames
 * @param {number} decimationFactor
 */
function encodeFrames(frames, decimationFactor) {
  let bytes = "";
  let sum = 0;
  let sampleCount = 0;
  for (const { samples } of frames) {
    for (const sample of samples) {
      sum += sample;
      if (++sampleCount % decimationFactor) continue;
      const mean = Math.round(sum / decimationFactor);
      bytes += String.fromCharCode(mean & 0xff, (mean >> 8) & 0xff);
      sum = 0;
    }
  }
  return btoa(bytes);
}
