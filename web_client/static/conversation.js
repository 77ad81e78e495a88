// The conversation: plays what the server says in order, and streams the learner's answers.

import { showCard } from "./card.js";
import { InterruptionMonitor } from "./interruption.js";
import { Link } from "./link.js";
import { byId, complain, element } from "./page.js";

const wantButtons = document.querySelectorAll("[data-want]");

export function reportDiscardedAudio() {
  complain("You were away for too long, so your interview was closed. The last part of your answer could not be added. Please tell your teacher, or start again.");
}

export class Conversation {
  #devices;
  #link;
  #card;
  // The card that is up while the learner answers, in case the turn reopens.
  #answeredCard;
  #openTurn = null;
  #streaming = false;
  #playing = Promise.resolve();
  // Raised to drop every step that is still waiting to be played.
  #generation = 0;
  #interruptWait = () => {};
  #scored = false;
  #reviewed = 0;
  #isQuestionCaptioned = false;
  #monitor;
  #answerNowButton = element("button", { id: "answer-now", className: "button quiet", textContent: "Answer now", hidden: true });
  // The card that has arrived last, and its question once that has arrived and may be interrupted.
  #latestCard;
  #interruptibleQuestion = null;

  constructor(devices, choice, outbox) {
    this.#devices = devices;
    this.#monitor = new InterruptionMonitor(devices.context.sampleRate, devices.microphone.voiceLoudness, (probe) => this.#link.sendUnbuffered(probe));
    this.#link = new Link(choice, outbox, {
      queued: ({ position }) => {
        complain("");
        byId("counter").textContent = "Please wait";
        byId("caption").textContent = `All places are taken. You are number ${position} in the queue. Your interview will start by itself.`;
      },
      loading_models: () => {
        complain("");
        byId("counter").textContent = "Please wait";
        byId("caption").textContent = "Viva is still downloading a part that this interview needs. Your interview will start by itself.";
      },
      started: (message) => this.#started(message),
      card: (card) => {
        this.#latestCard = card;
        this.#inOrder(() => this.#showCard(card));
      },
      say: (message) => {
        this.#inOrder((isCurrent) => this.#say(message, isCurrent));
        if (message.interruptible) this.#setInterruptibleQuestion(message);
      },
      probe_result: (result) => {
        const frames = this.#monitor.handleResult(result);
        if (frames) this.#interruptQuestion(frames);
      },
      turn_ended: (message) => this.#turnEnded(message),
      reopened: ({ turn }) => this.#reopen(turn),
      review: ({ turn }) => turn > this.#reviewed && this.#inOrder(() => this.#review(turn)),
      finished: ({ result }) => {
        this.#showOutcome(result);
        if (result) return;
        byId("counter").textContent = "Finished";
        byId("level").textContent = "Your answers are saved. Your teacher will release the results.";
        byId("report").hidden = true;
      },
      failure: ({ message }) => complain(message),
      broken: (reason) => {
        const kept = this.#scored ? "" : " You can finish your answer: this page keeps it.";
        complain(`${reason ?? "The connection was lost."} Viva is trying again.${kept}`, { isPassing: true });
      },
      discarded: reportDiscardedAudio,
      closed: () => this.#closed(),
    });
    devices.avatar.state = "thinking";
    byId("done").onclick = () => this.#endTurn({ type: "done" });
    byId("done").after(this.#answerNowButton);
    this.#answerNowButton.onclick = () => this.#interruptQuestion([]);
    byId("stop").onclick = () => byId("stop-dialog").showModal();
    byId("confirm-stop").onclick = () => byId("stop").disabled || this.#stop();
    for (const button of wantButtons) button.onclick = () => this.#endTurn({ type: "help", want: button.dataset.want });
    devices.microphone.onFrame = (samples, loudness) => {
      if (this.#streaming) this.#link.sendFrame(samples);
      this.#monitor.addFrame(samples, loudness, this.#openTurn !== null);
      if (this.#openTurn !== null) byId("answer-level").value = devices.avatar.loudness = loudness;
    };
    // A phone that goes to sleep stops the sound. The rest of the answer is joined on afterwards.
    devices.microphone.onInterrupted = () => {
      if (this.#openTurn === null) return;
      this.#link.send({ type: "hold", turn: this.#openTurn });
      this.#streaming = false;
      this.#stopListening();
    };
  }

  /** After a break, the server says again whatever came after the latest turn that was opened. */
  #started({ report_url }) {
    complain("");
    if (byId("counter").textContent === "Please wait") byId("counter").textContent = "Welcome";
    if (byId("report").pathname === "/") byId("report").href = report_url;
    if (this.#streaming) this.#showCard(this.#answeredCard);
    this.#dropSpeech();
    if (this.#streaming) this.#listen(this.#link.heard);
  }

  #inOrder(step) {
    const generation = this.#generation;
    const isCurrent = () => generation === this.#generation;
    this.#playing = this.#playing
      .then(() => isCurrent() && step(isCurrent))
      .catch((error) => complain(`The sound could not be played (${error.message}). Please reload the page.`));
  }

  #dropSpeech() {
    this.#generation++;
    this.#setInterruptibleQuestion(null);
    this.#devices.avatar.hush();
    this.#interruptWait();
  }

  #showCard(card) {
    this.#card = card;
    showCard(card);
    byId("counter").textContent = card.kind === "listen_repeat" ? "Listen and repeat" : `Question ${card.task}`;
    for (const button of wantButtons) button.hidden = !card.offers_repeat;
    for (const button of document.querySelectorAll("[data-help]")) button.hidden = !card.offers_help;
    this.#updateInterruption();
  }

  #setInterruptibleQuestion(question) {
    this.#interruptibleQuestion = question;
    this.#updateInterruption();
  }

  /** A question can be interrupted once its card is up. Until the last turn has closed, speech reopens that one instead. */
  #updateInterruption() {
    const question = this.#card === this.#latestCard && !byId("stop").disabled ? this.#interruptibleQuestion : null;
    this.#answerNowButton.hidden = !question;
    // Thinking aloud must not cost the preparation time.
    const acceptsSpeech = question && !this.#streaming && !this.#devices.tapToTalk && !this.#card.prepare_s;
    this.#monitor.setTurn(acceptsSpeech ? question.turn : null);
  }

  #interruptQuestion(frames) {
    const question = this.#interruptibleQuestion;
    if (!question) return;
    this.#dropSpeech();
    this.#showQuestion(question.text);
    this.#openAnswer(question.turn, frames);
  }

  #showQuestion(text) {
    this.#isQuestionCaptioned = true;
    // The last line may be only "Tell me more", and the learner still needs the question.
    const isSufficient = text.includes(this.#card.question) || this.#card.kind === "role_play" || this.#card.kind === "phone_call";
    byId("caption").textContent = isSufficient ? text || "Listen…" : this.#card.question;
  }

  /** `frames` were recorded before the turn opened. */
  #openAnswer(turn, frames) {
    const { context, tapToTalk } = this.#devices;
    this.#link.open({ turn, sample_rate: Math.round(context.sampleRate), ends_on_silence: !tapToTalk });
    for (const samples of frames) this.#link.sendFrame(samples);
    this.#answeredCard = this.#card;
    this.#listen(turn);
  }

  async #say({ text, lips, wav, turn, expression }, isCurrent) {
    const { avatar, context, tapToTalk } = this.#devices;
    if (byId("stop").disabled && turn !== null) return;
    byId("caption").textContent = text || "Listen…";
    this.#isQuestionCaptioned = turn !== null;
    avatar.expression = expression;
    await avatar.say(context, wav, lips);
    if (!isCurrent()) return;
    avatar.state = turn === null ? "thinking" : "idle";
    if (turn === null) return;
    this.#showQuestion(text);
    const frames = await this.#monitor.waitForDecision();
    if (!isCurrent()) return;
    this.#setInterruptibleQuestion(null);
    if (this.#card.prepare_s || tapToTalk) await this.#waitUntilReady(this.#card.prepare_s);
    if (!isCurrent()) return;
    this.#openAnswer(turn, frames);
  }

  /** Shows the buttons in place of Done, and resolves to the one that is pressed, if any. */
  async #choice(...buttons) {
    byId("done").hidden = true;
    for (const button of buttons) button.hidden = false;
    buttons[0].focus({ preventScroll: true });
    const pressed = await new Promise((resolve) => {
      this.#interruptWait = resolve;
      for (const button of buttons) button.onclick = () => resolve(button);
    });
    for (const button of buttons) button.hidden = true;
    byId("done").hidden = false;
    byId("instruction").textContent = "";
    return pressed;
  }

  async #waitUntilReady(seconds) {
    const { tapToTalk } = this.#devices;
    const until = Date.now() + 1000 * seconds;
    const tick = () => {
      const left = Math.ceil((until - Date.now()) / 1000);
      byId("instruction").textContent = left > 0 ? `Time to think: ${left} seconds` : "Press the button, then speak.";
      if (left <= 0 && seconds) this.#interruptWait();
    };
    const timer = setInterval(tick, 250);
    byId("ready").textContent = tapToTalk ? "Tap to talk" : "I am ready";
    const chosen = this.#choice(byId("ready"));
    tick();
    await chosen;
    clearInterval(timer);
  }

  async #review(turn) {
    const report = new URL(byId("report").href);
    report.pathname += `/turns/${turn}.wav`;
    const player = Object.assign(byId("own-answer"), { src: report, hidden: false });
    this.#devices.avatar.state = "idle";
    byId("instruction").textContent = "You can listen to your answer.";
    const pressed = await this.#choice(byId("next"), byId("retry"));
    player.pause();
    player.hidden = true;
    this.#devices.avatar.state = "thinking";
    if (!pressed) return;
    this.#reviewed = turn;
    this.#link.send({ type: "next", turn, retry: pressed === byId("retry") });
  }

  #listen(turn) {
    this.#openTurn = turn;
    this.#streaming = true;
    this.#devices.avatar.state = "listening";
    byId("instruction").textContent = `Speak now. When you finish, press Done${this.#devices.tapToTalk ? "" : " or just wait"}.`;
    for (const button of [byId("done"), ...wantButtons]) button.disabled = false;
    byId("done").focus({ preventScroll: true });
  }

  #stopListening() {
    if (this.#openTurn === null) return;
    this.#openTurn = null;
    for (const button of [byId("done"), ...wantButtons]) button.disabled = true;
    byId("answer-level").value = 0;
    byId("instruction").textContent = "";
    this.#devices.avatar.state = "thinking";
  }

  #turnEnded({ turn, may_reopen }) {
    // The second message about a turn can come after the next one has opened.
    if (this.#link.heard > turn) return;
    this.#streaming &&= may_reopen;
    this.#updateInterruption();
    this.#stopListening();
  }

  #reopen(turn) {
    if (this.#link.heard > turn) return;
    this.#dropSpeech();
    if (!this.#streaming) return;
    this.#showCard(this.#answeredCard);
    byId("caption").textContent = "Sorry, please go on.";
    this.#isQuestionCaptioned = true;
    this.#devices.avatar.expression = "neutral";
    this.#listen(turn);
  }

  async #endTurn(message) {
    const turn = this.#openTurn;
    await this.#devices.microphone.flush();
    this.#link.send({ ...message, turn });
    if (turn === this.#link.heard) this.#streaming = false;
    this.#updateInterruption();
    if (turn === this.#openTurn) this.#stopListening();
  }

  #stop() {
    byId("stop").disabled = true;
    this.#link.send({ type: "stop" });
    this.#streaming = false;
    this.#dropSpeech();
    this.#stopListening();
  }

  #showOutcome(result) {
    this.#scored = true;
    byId("stop-dialog").close();
    if (this.#openTurn !== null || !byId("ready").hidden) this.#dropSpeech();
    if (this.#isQuestionCaptioned) {
      this.#dropSpeech();
      byId("caption").textContent = "";
    }
    byId("stop").disabled = true;
    this.#setInterruptibleQuestion(null);
    this.#streaming = false;
    this.#devices.microphone.close();
    showCard();
    byId("counter").textContent = "Your feedback";
    byId("level").textContent = result?.level ? `Your level: ${result.level.cefr}` : "";
    byId("answering").hidden = true;
    byId("outcome").hidden = false;
  }

  #closed() {
    if (!this.#scored) {
      this.#dropSpeech();
      this.#showOutcome(null);
      byId("outcome").hidden = true;
      byId("counter").textContent = "The interview stopped here";
      byId("caption").textContent = "";
    }
    this.#inOrder(() => (this.#devices.avatar.state = "idle"));
  }
}
