// An interview's connection, which comes back by itself and sends again whatever was not stored.

import { Connection, VERSION } from "./connection.js";
import { Outbox } from "./outbox.js";

const PING_MS = 2000;
const MOST_UNANSWERED_PINGS = 6;
const LONGEST_RETRY_MS = 5000;
// Ten minutes, which no answer may outlast.
const MOST_FRAMES = 12000;
// The server stores audio when a socket closes, so the last 3 s may be stored though unacknowledged.
const MAX_UNACKED_STORED_FRAMES = 60;
const FOR_EVER = Number.MAX_SAFE_INTEGER;

const token = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

const getLockName = (clientId) => `viva-client-${clientId}`;

/** Sends the audio that an earlier page left in IndexedDB, whichever interview the learner picks now.
 *
 * Returns a function that cancels the delivery for one interview, for a caller that resumes it itself.
 */
export function deliverBufferedAudio(onDiscarded) {
  const cancelledInterviews = new Set();
  const links = new Map();

  async function deliverInterview(interview, clientId) {
    const outbox = await Outbox.open(interview);
    if (cancelledInterviews.has(interview) || !outbox.entries.length) return;
    await new Promise((resolve) => {
      // The server prompts the learner after it has stored the audio. A stopped interview ends at the next ping.
      const scheduleClose = () => setTimeout(() => link.close(), 2 * PING_MS);
      const link = new Link({ resume: interview, client_id: clientId, is_reconnecting: true }, outbox, {
        say: ({ turn }) => turn !== null && scheduleClose(),
        review: scheduleClose,
        discarded: onDiscarded,
        broken: () => {},
        closed: resolve,
      });
      links.set(interview, link);
    });
  }

  Outbox.findUndelivered().then((entries) => {
    // The page that recorded the audio holds this lock for as long as it is open.
    for (const { interview, clientId } of entries) navigator.locks.request(getLockName(clientId), () => deliverInterview(interview, clientId));
  });
  return (interview) => {
    cancelledInterviews.add(interview);
    links.get(interview)?.close();
  };
}

export class Link {
  /** The latest turn that was opened. */
  heard = 0;
  #start;
  #outbox;
  #handlers;
  #connection;
  #opening;
  #frames = 0;
  #unanswered = 0;
  #retries = 0;
  #isOver = false;
  #pingTimer;
  #retryTimer;

  /** `handlers` has a function per message type, and `broken`, which is given the server's reason if it gave one.
   *
   * `discarded` is called if the interview was scored without some of the buffered audio.
   */
  constructor(choice, outbox, handlers) {
    this.#start = { type: "start", version: VERSION, client_id: token(), ...choice };
    this.#outbox = outbox;
    this.#handlers = handlers;
    outbox.clientId = this.#start.client_id;
    if (!choice.client_id) navigator.locks.request(getLockName(outbox.clientId), () => new Promise(() => {}));
    const messages = outbox.entries.flatMap(({ message }) => message ?? []);
    const last = messages.findLast(({ type }) => type !== "stop");
    this.heard = last?.turn ?? 0;
    if (last?.type === "answer") this.send({ type: "hold", turn: last.turn });
    this.#pingTimer = setInterval(() => this.#ping(), PING_MS);
    this.#connect();
  }

  open(opening) {
    this.heard = opening.turn;
    this.#frames = 0;
    this.send((this.#opening = { type: "answer", take: token(), first_frame: 0, ...opening }));
  }

  sendFrame(samples) {
    if (this.#frames >= MOST_FRAMES) return;
    this.#outbox.add({ turn: this.heard, take: this.#opening.take, frame: this.#frames++, samples });
    this.#connection?.send(samples);
  }

  send(message) {
    this.#outbox.add({ turn: message.turn ?? FOR_EVER - 1, message });
    this.#connection?.send(message);
  }

  /** For a message that would be obsolete after a reconnection. */
  sendUnbuffered(message) {
    this.#connection?.send(message);
  }

  close() {
    clearInterval(this.#pingTimer);
    clearTimeout(this.#retryTimer);
    this.#connection?.abandon();
    this.#connection = null;
    this.#handlers.closed();
  }

  #connect() {
    let reason;
    let hasAck = false;
    const own = {
      started: ({ interview_id }) => {
        Object.assign(this.#start, { resume: (this.#outbox.interview = interview_id), is_reconnecting: true });
      },
      ack: (ack) => {
        hasAck = true;
        this.#outbox.acknowledge(ack);
        if (ack.take === this.#opening?.take) this.#opening.first_frame = ack.frames;
        this.#retries = 0;
      },
      finished: () => {
        // A session that is still open acknowledges its current turn on every new connection.
        if (!hasAck && this.#outbox.entries.filter(({ samples }) => samples).length > MAX_UNACKED_STORED_FRAMES) this.#handlers.discarded();
        this.#outbox.acknowledge({ turn: FOR_EVER });
      },
      feedback: () => (this.#isOver = true),
      failure: ({ fault, message }) => (fault === "server" ? (reason = message) : (this.#isOver = true)),
    };
    const connection = new Connection("/interview", {
      opened: () => {
        for (const each of [{ ...this.#start, heard: this.heard }, ...this.#outbox.toSendAgain()]) connection.send(each);
        // The first ping marks the end of the buffered audio, in which no pause ends the turn.
        connection.send({ type: "ping" });
      },
      received: (message) => {
        this.#unanswered = 0;
        own[message.type]?.(message);
        if (!reason) this.#handlers[message.type]?.(message);
      },
      closed: () => this.#lost(reason),
    });
    this.#connection = connection;
    this.#unanswered = 0;
  }

  #ping() {
    // A dead network closes nothing, so a browser could wait on it for minutes.
    if (this.#connection && ++this.#unanswered > MOST_UNANSWERED_PINGS) this.#lost();
    this.#connection?.send({ type: "ping" });
  }

  #lost(reason) {
    if (this.#isOver) return this.close();
    this.#connection.abandon();
    this.#connection = null;
    this.#handlers.broken(reason);
    this.#retryTimer = setTimeout(() => this.#connect(), Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.#retries++) * (0.5 + Math.random()));
  }
}
