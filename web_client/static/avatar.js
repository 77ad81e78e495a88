// The examiner's face and voice. CSS animates each state; this moves the lips.

// Half the width, and the pull of the upper and the lower lip.
const MOUTHS = {
  rest: [16, 0, 2],
  closed: [15, 2, 3],
  teeth: [16, -3, 7],
  narrow: [15, -4, 12],
  wide: [20, -4, 16],
  open: [16, -8, 29],
  round: [9, -14, 21],
};
// Added to the mouth's shape: its half width, and how far its corners are raised.
const EXPRESSIONS = { neutral: [0, 1.5], smile: [3, 6], concern: [-3, -4.5], thinking: [-4, -0.5] };
const LABELS = { speaking: "Speaking", listening: "Listening to you", thinking: "Thinking" };
const EASING = 0.45;

export class Avatar {
  #face;
  #label;
  #mouth = [...MOUTHS.rest, 0];
  #expression = "smile";
  #hasListened = false;
  #wanted = () => "rest";
  #source;

  constructor(face, label) {
    this.#face = face;
    this.#label = label;
    this.#draw();
  }

  /** One of "idle", "speaking", "listening" and "thinking". */
  set state(state) {
    this.#face.dataset.state = this.#label.dataset.state = state;
    this.#label.textContent = LABELS[state] ?? "";
    this.#label.hidden = state === "idle";
    this.#hasListened ||= state === "listening";
  }

  /** Concern outlasts its sentence: it stays for the question that follows, and for the answer. */
  set expression(expression) {
    if (this.#expression !== "concern" || this.#hasListened) this.#face.dataset.expression = this.#expression = expression;
    this.#hasListened = false;
  }

  set loudness(level) {
    this.#face.style.setProperty("--loudness", level);
  }

  /** Resolves when the speech has been played or hushed. */
  async say(context, wav, lips = { shapes: [] }) {
    const source = (this.#source = new AudioBufferSourceNode(context));
    source.buffer = await context.decodeAudioData(wav);
    if (source !== this.#source) return;
    const began = context.currentTime + (context.outputLatency ?? 0);
    this.#wanted = () => lips.shapes.findLast(([at]) => at <= context.currentTime - began)?.[1] ?? "rest";
    this.state = "speaking";
    source.connect(context.destination);
    source.start();
    await new Promise((resolve) => (source.onended = resolve));
    this.#wanted = () => "rest";
  }

  hush() {
    if (this.#source?.buffer) this.#source.stop();
    this.#source = null;
  }

  #draw() {
    const [halfWidth, ...lipOffsets] = MOUTHS[this.#wanted()];
    const [extraWidth, cornerLift] = EXPRESSIONS[this.#expression];
    const target = [halfWidth + extraWidth, ...lipOffsets.map((offset) => offset + cornerLift), -2 - cornerLift / 2];
    this.#mouth = this.#mouth.map((value, at) => value + (target[at] - value) * EASING);
    const [half, upper, lower, corner] = this.#mouth.map((value) => value.toFixed(1));
    this.#face.querySelector("#mouth").setAttribute("d", `M${-half} ${corner}Q0 ${upper} ${half} ${corner}Q0 ${lower} ${-half} ${corner}z`);
    this.#face.querySelector("#teeth").setAttribute("opacity", lower - upper > 8 ? 1 : 0);
    requestAnimationFrame(() => this.#draw());
  }
}
