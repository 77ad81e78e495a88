// The websocket. docs/protocol.md describes the messages.

export const VERSION = 1;

export class Connection {
  #socket;

  /** `received` gets each message. A "say" comes with its `wav`. */
  constructor(path, { opened, received, closed }) {
    const url = new URL(`${location.origin.replace("http", "ws")}${path}`);
    if (document.body.dataset.learner) url.searchParams.set("learner", document.body.dataset.learner);
    this.#socket = new WebSocket(url);
    this.#socket.binaryType = "arraybuffer";
    this.opened = new Promise((resolve) => (this.#socket.onopen = () => resolve(opened?.())));
    this.#socket.onclose = () => closed();
    let saying;
    this.#socket.onmessage = ({ data }) => {
      if (typeof data !== "string") return received({ ...saying, wav: data });
      const message = JSON.parse(data);
      if (message.type === "say") saying = message;
      else received(message);
    };
  }

  abandon() {
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  send(message) {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send(message instanceof Int16Array ? message : JSON.stringify(message));
  }
}
