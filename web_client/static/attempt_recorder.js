// Retains the learner's latest attempt at a drill in memory, so that they can play it back.

const MARGIN_S = 0.3;

export class AttemptRecorder {
  /** @type {Int16Array[]} */
  #frames = [];
  /** @type {AudioBufferSourceNode | undefined} */
  #source;
  #startS = 0;
  #endS = Infinity;

  clear() {
    this.stop();
    this.#frames = [];
  }

  /** @param {Int16Array} samples A frame that was sent to the server, so that both have one timeline. */
  addFrame(samples) {
    this.#frames.push(samples);
  }

  /** @param {{start: number | null, end: number | null}[]} words Playback omits the silence around these. */
  trimToWords(words) {
    const timesS = words.flatMap(({ start, end }) => (start === null || end === null ? [] : [start, end]));
    this.#startS = timesS.length ? Math.max(0, Math.min(...timesS) - MARGIN_S) : 0;
    this.#endS = timesS.length ? Math.max(...timesS) + MARGIN_S : Infinity;
  }

  /** @param {AudioContext} context The context that recorded the frames. */
  play(context) {
    this.stop();
    const samples = Float32Array.from(
      this.#frames.flatMap((frame) => [...frame]),
      (sample) => sample / 32768,
    );
    if (!samples.length) return;
    const buffer = context.createBuffer(1, samples.length, context.sampleRate);
    buffer.copyToChannel(samples, 0);
    this.#source = new AudioBufferSourceNode(context, { buffer });
    this.#source.connect(context.destination);
    this.#source.start(0, this.#startS, Math.min(this.#endS - this.#startS, buffer.duration));
  }

  stop() {
    this.#source?.stop();
    this.#source = undefined;
  }
}
