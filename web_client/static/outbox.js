// What the server has not yet stored. It is also kept in IndexedDB, so that a reload loses none of it.

const LIFE_MS = 24 * 3600 * 1000;

const learner = document.body.dataset.learner ?? "";
// The server lists only this learner's interviews under "Go on".
const listedInterviews = [...document.querySelectorAll("[data-resume]")].map(({ dataset }) => dataset.resume);

// An entry recorded before the visitor had an id belongs to the owner of its interview.
const isOwnEntry = (entry) => (entry.learner ? entry.learner === learner : listedInterviews.includes(entry.interview));

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Outbox {
  /** Each has its `turn`, and a `message`, or the `samples` of a `frame` of a `take`. */
  entries = [];
  interview;
  clientId;
  #database;
  #lastKey = 0;

  static async open(interview) {
    const outbox = Object.assign(await Outbox.#load(), { interview });
    outbox.entries = outbox.entries.filter((entry) => interview && entry.interview === interview);
    return outbox;
  }

  /** The latest unacknowledged audio frame or stop message of each of this learner's interviews. */
  static async findUndelivered() {
    const { entries } = await Outbox.#load();
    const undelivered = entries.filter((entry) => entry.interview && entry.clientId && (entry.samples || entry.message.type === "stop"));
    return [...new Map(undelivered.map((entry) => [entry.interview, entry])).values()];
  }

  static async #load() {
    const outbox = new Outbox();
    try {
      const opening = indexedDB.open("viva");
      opening.onupgradeneeded = () => opening.result.createObjectStore("outbox", { keyPath: "key" });
      outbox.#database = await done(opening);
      outbox.#onDisk((store) => store.delete(IDBKeyRange.upperBound(Date.now() - LIFE_MS)));
      const kept = await done(outbox.#database.transaction("outbox").objectStore("outbox").getAll());
      outbox.entries = kept.filter(isOwnEntry);
    } catch {
      // A browser that keeps nothing still has this page's memory.
    }
    return outbox;
  }

  add(entry) {
    this.#lastKey = Math.max(Date.now(), this.#lastKey + 0.001);
    this.entries.push((entry = { ...entry, key: this.#lastKey, interview: this.interview, clientId: this.clientId, learner }));
    this.#onDisk((store) => store.put(entry));
  }

  acknowledge({ turn, take, frames }) {
    const isSafe = (entry) => entry.turn < turn || (entry.take === take && entry.frame < frames);
    const safe = this.entries.filter(isSafe);
    this.entries = this.entries.filter((entry) => !isSafe(entry));
    this.#onDisk((store) => safe.forEach(({ key }) => store.delete(key)));
  }

  /** Everything in order, with each take numbered from the first frame that is left of it. */
  toSendAgain() {
    // A hold makes the examiner ask again, which is obsolete once another take has begun.
    const lastAnswerIndex = this.entries.findLastIndex(({ message }) => message?.type === "answer");
    const entries = this.entries.filter(({ message }, index) => message?.type !== "hold" || index > lastAnswerIndex);
    return entries.map(({ message, samples }) => {
      if (message?.type !== "answer") return message ?? samples;
      return { ...message, first_frame: this.entries.find(({ take }) => take === message.take)?.frame ?? message.first_frame };
    });
  }

  #onDisk(change) {
    try {
      if (this.#database) change(this.#database.transaction("outbox", "readwrite").objectStore("outbox"));
    } catch {
      this.#database = null;
    }
  }
}
