// The reading tutor and drills: one sentence at a time.

import { AttemptRecorder } from "./attempt_recorder.js";
import { Avatar } from "./avatar.js";
import { Connection } from "./connection.js";
import { createAudioContext, Microphone } from "./microphone.js";
import { byId, complain } from "./page.js";
import { mergeRepeats, quoteText } from "./reading_feedback.js";

const GO_ON_AFTER_MS = 900;
const MISCUE_DISPLAY_MS = 2500;
const CONNECT_TIMEOUT_MS = 8000;
const UNREACHABLE_MESSAGE = "Viva does not answer. Check your connection and that Viva is running, then try again.";
const WEAK_WORD = 60;
const MISCUES = { omission: "left out", substitution: "read differently" };
const EXTRAS = { insertion: "added", repeat: "repeated", self_correction: "corrected by you", sounding_out: "sounded out" };

const sentences = [...document.querySelectorAll(".sentence")];
const avatar = new Avatar(byId("avatar"), byId("state"));
const microphone = new Microphone();
const comparison = byId("comparison");
const recorder = comparison && new AttemptRecorder();
let context, connection, microphoneOpen, connectionReady;
let recordId = "";
let current = 0;
let reading = false;
let speaking = 0;
let playing = Promise.resolve();
// Raised by each of the learner's moves, which overrule what the tutor was about to do.
let moves = 0;

const wordsOf = (at) => [...sentences[at].querySelectorAll("button")];

/** Rejects with a message for the learner if the socket does not open. */
function connected() {
  context ??= createAudioContext();
  let hasFailed = false;
  const handlers = {
    cue: ({ words }) => wordsOf(current).forEach((word, at) => word.classList.toggle("cued", words.includes(at))),
    say,
    marked,
    failure: ({ message }) => {
      hasFailed = true;
      complain(message);
    },
  };
  return (connectionReady ??= new Promise((resolve, reject) => {
    const handleClose = () => {
      clearTimeout(connectTimer);
      connection.abandon();
      connection = connectionReady = null;
      reject(new Error(UNREACHABLE_MESSAGE));
      if (reading && !hasFailed) complain("The connection to Viva was lost. Check that Viva is running, then press Read.");
      setReading(false);
    };
    const connectTimer = setTimeout(handleClose, CONNECT_TIMEOUT_MS);
    connection = new Connection(`/reading?${byId("stage").dataset.query}&record=${recordId}`, {
      opened: () => {
        clearTimeout(connectTimer);
        resolve();
      },
      received: (message) => handlers[message.type]?.(message),
      closed: handleClose,
    });
  }));
}

function say({ wav, lips }) {
  // Nothing is sent while the tutor speaks, so her voice is never taken for the learner's.
  speaking++;
  playing = playing
    .then(() => avatar.say(context, wav, lips))
    .then(() => new Promise((resolve) => setTimeout(resolve, 200)))
    .finally(() => {
      speaking--;
      avatar.state = reading ? "listening" : "idle";
    });
}

function setReading(isReading) {
  const hadFocus = [byId("read"), byId("done")].includes(document.activeElement);
  reading = byId("read").hidden = isReading;
  byId("done").hidden = !isReading;
  byId("idle-instruction").hidden = isReading;
  byId("reading-instruction").hidden = !isReading;
  if (hadFocus) byId(isReading ? "done" : "read").focus();
  byId("level").value = 0;
  if (!speaking) avatar.state = isReading ? "listening" : "idle";
}

async function read() {
  complain("");
  try {
    await connected();
    microphoneOpen ??= microphone.open(context).catch((error) => {
      microphoneOpen = null;
      throw error;
    });
    await microphoneOpen;
    // The socket may have closed while the browser asked for permission.
    await connected();
  } catch (error) {
    return complain(error.message);
  }
  clearComparison();
  connection.send({ type: "read", sentence: current, sample_rate: Math.round(context.sampleRate) });
  setReading(true);
}

function clearComparison() {
  recorder?.clear();
  comparison?.toggleAttribute("hidden", true);
}

async function marked({ sentence, result, measures, score, message, then, record_id, told, heard }) {
  if (record_id) {
    recordId = record_id;
    byId("record-link").href = `/records/${recordId}`;
    byId("record").hidden = false;
  }
  if (sentence !== current) return;
  const move = moves;
  setReading(false);
  if (comparison) {
    recorder.trimToWords([...result.words, ...result.extra_words]);
    byId("heard").textContent = heard;
    byId("heard-line").hidden = !heard;
    comparison.hidden = false;
  }
  const faults = [];
  wordsOf(sentence).forEach((button, at) => {
    const word = result.words[at];
    const fault = word && (told.includes(at) ? "told" : MISCUES[word.miscue] ?? (score !== null && word.score < WEAK_WORD ? "unclear" : ""));
    button.classList.toggle("omitted", word?.miscue === "omission");
    button.classList.toggle("weak", Boolean(fault) && word.miscue !== "omission");
    if (fault) faults.push(`${quoteText(word.text)} ${fault}${word.said && fault === MISCUES.substitution ? `: “${word.said}”` : ""}`);
  });
  faults.push(...mergeRepeats(result.extra_words).map(({ text, miscue }) => `${quoteText(text)} ${EXTRAS[miscue]}`));
  byId("message").textContent = `${score === null ? "" : `Score: ${score} out of 100. `}${message} ${faults.length ? `(${faults.join(", ")})` : ""}`;
  if (measures.accuracy !== undefined) {
    byId("measures").textContent = `So far: ${Math.round(100 * measures.accuracy)}% of the words right, ${Math.round(measures.words_correct_per_minute)} correct words a minute.`;
  }
  const isLast = current === sentences.length - 1;
  if (isLast && (then === "go_on" || score !== null)) byId("ending").hidden = false;
  await playing;
  await new Promise((resolve) => setTimeout(resolve, then === "go_on" && faults.length ? MISCUE_DISPLAY_MS : GO_ON_AFTER_MS));
  if (move !== moves || then === "wait" || (then === "go_on" && isLast)) return;
  if (then === "go_on") turnTo(current + 1);
  read();
}

function turnTo(at) {
  clearComparison();
  byId("message").textContent = "";
  byId("ending").hidden = true;
  current = at;
  sentences.forEach((sentence, index) => (sentence.hidden = index !== at));
  byId("counter").textContent = `${at + 1} of ${sentences.length}`;
  byId("back").disabled = at === 0;
  byId("on").disabled = at === sentences.length - 1;
}

function onMove(button, action) {
  button.onclick = () => {
    moves++;
    action();
  };
}

async function hear(word) {
  recorder?.stop();
  complain("");
  try {
    await connected();
  } catch (error) {
    return complain(error.message);
  }
  connection.send({ type: "hear", sentence: current, word });
}

function step(by) {
  turnTo(current + by);
  if (reading) read();
}

microphone.onFrame = (samples, loudness) => {
  if (!reading || speaking) return;
  connection.send(samples);
  recorder?.addFrame(samples);
  byId("level").value = avatar.loudness = loudness;
};
microphone.onLost = () => complain("Your microphone was disconnected. Plug it in again and reload the page.");
// A new attempt replaces the one that has a gap.
microphone.onInterrupted = () => reading && read();
onMove(byId("read"), () => {
  byId("message").textContent = "";
  read();
});
onMove(byId("ask"), () => hear(null));
if (comparison) {
  onMove(byId("play-attempt"), () => {
    avatar.hush();
    recorder.play(context);
  });
  onMove(byId("play-model"), () => hear(null));
}
onMove(byId("back"), () => step(-1));
onMove(byId("on"), () => step(1));
byId("done").onclick = async () => {
  await microphone.flush();
  connection?.send({ type: "done", turn: current });
};
sentences.forEach((_, at) => wordsOf(at).forEach((button, word) => onMove(button, () => hear(word))));
turnTo(0);
