// The socket: signing in, heartbeats, and coming back to the same address. It is open only while the page is in sight.

/** @import { Act, Answer, Ask, Do, FromPage, Press, React, Say, ToPage } from "./types.js" */
import { given } from "./dom.js";
import { events, isInSight, launch } from "./telegram.js";

// A beat is sent only when nothing else has been for this long.
const BEAT_MILLISECONDS = 4000;
const SILENCE_MILLISECONDS = 9000;
// While something waits for an answer: when to test the link with a beat, to warn, and to try a new one.
const UNANSWERED_MILLISECONDS = { test: 600, warn: 1500, drop: 5000 };
const LONGEST_WAIT_MILLISECONDS = 4000;

/**
 * What `early.js` and `welcome.js` have begun.
 * @typedef {{ early: { socket: WebSocket, heard: MessageEvent[], at: string } }} Early
 */

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (answer: Answer | null) => void>} */
  #asked = new Map();
  #address = "";
  #lastId = 0;
  #heardAt = 0;
  #sentAt = 0;
  /** Of the first request since anything was heard. */
  #askedAt = Infinity;
  #failures = 0;
  #retry = 0;
  #isOver = !launch;
  #listener;

  /** @param {(message: ToPage) => void} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Takes over the socket that the page began with. */
  open() {
    const { socket, heard, at } = /** @type {Early} */ (/** @type {unknown} */ (window)).early;
    this.#address = at;
    this.#listenTo(socket);
    for (const { data } of heard.splice(0)) this.#hear(JSON.parse(data));
    if (socket.readyState > WebSocket.OPEN) this.#drop();
    events.addEventListener("sight", () => (isInSight() ? this.#connect() : this.#drop()));
    setInterval(() => this.#beat(), 200);
  }

  /**
   * If the link is lost, the next one begins there.
   * @param {string} to
   */
  go(to) {
    this.#address = to;
    this.#expectAnswer();
    this.send({ type: "go", to });
  }

  /** @param {FromPage} message */
  send(message) {
    this.#sentAt = performance.now();
    if (this.isOpen) this.#socket?.send(JSON.stringify(message));
  }

  /**
   * Gives nothing if the link is lost first. A request is never sent again.
   * @param {Omit<Act, "id"> | Omit<Do, "id"> | Omit<Ask, "id"> | Omit<React, "id"> | Omit<Say, "id"> | Omit<Press, "id">} request
   * @returns {Promise<Answer | null>}
   */
  ask(request) {
    if (!this.isOpen) return Promise.resolve(null);
    const id = ++this.#lastId;
    this.#expectAnswer();
    this.send({ ...request, id });
    return new Promise((resolve) => this.#asked.set(id, resolve));
  }

  #expectAnswer() {
    this.#askedAt = Math.min(this.#askedAt, performance.now());
  }

  #connect() {
    if (this.#socket || this.#isOver || !isInSight()) return;
    clearTimeout(this.#retry);
    const socket = new WebSocket(location.origin.replace("http", "ws") + given.socket);
    socket.onopen = () => this.send({ type: "hello", launch, at: this.#address });
    this.#listenTo(socket);
  }

  /** @param {WebSocket} socket */
  #listenTo(socket) {
    this.#socket = socket;
    this.#heardAt = this.#sentAt = performance.now();
    this.#askedAt = Infinity;
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#drop();
  }

  /** @param {ToPage} message */
  #hear(message) {
    this.#heardAt = performance.now();
    this.#askedAt = Infinity;
    document.body.removeAttribute("data-offline");
    if (message.type === "table") this.#arrive(`table/${message.table}`);
    if (message.type === "screen") this.#arrive(message.at);
    if (message.type === "answer") {
      this.#asked.get(message.id)?.(message);
      this.#asked.delete(message.id);
    }
    if (message.type === "refused") {
      this.#isOver = !message.passes;
      this.#drop();
      // Once for each version, in case a cache keeps serving the old page.
      if (message.version && keepInAddress("version", message.version)) return location.reload();
    }
    this.#listener(message);
  }

  /** @param {string} address */
  #arrive(address) {
    this.#failures = 0;
    this.#address = address;
    keepInAddress("at", address);
  }

  #beat() {
    const now = performance.now();
    const { test, warn, drop } = UNANSWERED_MILLISECONDS;
    const unanswered = now - this.#askedAt;
    if (unanswered > warn) document.body.setAttribute("data-offline", "");
    if (now - this.#heardAt > SILENCE_MILLISECONDS || unanswered > drop) this.#drop();
    else if (now - this.#sentAt > (unanswered > test ? test : BEAT_MILLISECONDS)) this.send({ type: "beat" });
  }

  #drop() {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    for (const resolve of this.#asked.values()) resolve(null);
    this.#asked.clear();
    if (this.#isOver) return;
    document.body.setAttribute("data-offline", "");
    // Spread out, or after a restart every page would come back in the same instant.
    const wait = Math.min(LONGEST_WAIT_MILLISECONDS, 400 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#connect(), wait);
  }
}

/**
 * There it outlasts a reload. Gives whether that was a change.
 * @param {string} name
 * @param {string} value
 */
function keepInAddress(name, value) {
  const address = new URL(location.href);
  if (address.searchParams.get(name) === value) return false;
  address.searchParams.set(name, value);
  history.replaceState(null, "", address.href);
  return true;
}
