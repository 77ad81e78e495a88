// Runs on the audio thread: packs the microphone into 16-bit frames, at the device's own rate.

const FRAME_S = 0.05;

class Capture extends AudioWorkletProcessor {
  frame = new Int16Array(Math.round(sampleRate * FRAME_S));
  filled = 0;

  constructor() {
    super();
    // Asked for when the learner presses Done, so that their last sound is not left behind.
    this.port.onmessage = () => this.post(true);
  }

  post(flushed) {
    this.port.postMessage({ samples: this.frame.slice(0, this.filled), flushed });
    this.filled = 0;
  }

  process([input]) {
    for (const sample of input[0] ?? []) {
      this.frame[this.filled++] = Math.max(-32768, Math.min(32767, Math.round(sample * 32768)));
      if (this.filled === this.frame.length) this.post(false);
    }
    return true;
  }
}

registerProcessor("capture", Capture);
