// The socket: signing in, heartbeats, and coming back. It is open only while the page is in sight.

/** @import { Act, Answer, Ask, Do, Frame, FromPage, React, Reaction, Refused, ToPage } from "./types.js" */
import { given } from "./dom.js";
import { events, isInSight, launch } from "./telegram.js";

// A beat is sent only when nothing else has been for this long.
const BEAT_MILLISECONDS = 4000;
const SILENCE_MILLISECONDS = 9000;
const LONGEST_WAIT_MILLISECONDS = 4000;

/**
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} frame
 * @property {(reaction: Reaction) => void} reaction
 * @property {(refused: Refused) => void} refused
 * @property {() => void} lost
 */

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (answer: Answer | null) => void>} */
  #asked = new Map();
  #lastId = 0;
  #heardAt = 0;
  #sentAt = 0;
  #failures = 0;
  #retry = 0;
  #isOver = false;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    events.addEventListener("sight", () => (isInSight() ? this.open() : this.#drop()));
    setInterval(() => this.#beat(), BEAT_MILLISECONDS / 8);
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  open() {
    if (!launch || this.#socket || this.#isOver || !isInSight()) return;
    clearTimeout(this.#retry);
    this.#heardAt = performance.now();
    this.#socket = earlySocket() ?? new WebSocket(location.origin.replace("http", "ws") + given.socket);
    const greet = () => this.send({ type: "hello", launch, table: inAddress("table") });
    this.#socket.onopen = greet;
    greet();
    this.#socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    this.#socket.onclose = () => this.#drop();
  }

  /** @param {FromPage} message */
  send(message) {
    this.#sentAt = performance.now();
    if (this.isOpen) this.#socket?.send(JSON.stringify(message));
  }

  /**
   * Gives nothing if the link is lost first. A request is never sent again.
   * @param {Omit<Act, "id"> | Omit<Do, "id"> | Omit<Ask, "id"> | Omit<React, "id">} request
   * @returns {Promise<Answer | null>}
   */
  ask(request) {
    if (!this.isOpen) return Promise.resolve(null);
    const id = ++this.#lastId;
    this.send({ ...request, id });
    return new Promise((resolve) => this.#asked.set(id, resolve));
  }

  /** @param {ToPage} message */
  #hear(message) {
    this.#heardAt = performance.now();
    if (message.type === "table") {
      this.#failures = 0;
      keepInAddress("table", message.table);
      this.#listener.frame(message);
      if (message.result !== null) this.#end();
    } else if (message.type === "answer") {
      this.#asked.get(message.id)?.(message);
      this.#asked.delete(message.id);
    } else if (message.type === "reaction") {
      this.#listener.reaction(message);
    } else if (message.type === "refused") {
      this.#isOver = !message.passes;
      this.#drop();
      // Once for each version, in case a cache keeps serving the old page.
      if (message.version && keepInAddress("version", message.version)) location.reload();
      else this.#listener.refused(message);
    }
  }

  #beat() {
    if (performance.now() - this.#heardAt > SILENCE_MILLISECONDS) this.#drop();
    else if (performance.now() - this.#sentAt > BEAT_MILLISECONDS) this.send({ type: "beat" });
  }

  #end() {
    this.#isOver = true;
    // The last frame overtakes the answer to whatever ended the match.
    for (const [id, resolve] of this.#asked) resolve({ type: "answer", id, ok: true });
    this.#drop();
  }

  #drop() {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    for (const resolve of this.#asked.values()) resolve(null);
    this.#asked.clear();
    if (this.#isOver) return;
    this.#listener.lost();
    // Spread out, or after a restart every page would come back in the same instant.
    const wait = Math.min(LONGEST_WAIT_MILLISECONDS, 400 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.open(), wait);
  }
}

/** @param {string} name */
function inAddress(name) {
  return new URLSearchParams(location.search).get(name) ?? "";
}

/**
 * There it outlasts a reload. Gives whether that was a change.
 * @param {string} name
 * @param {string} value
 */
function keepInAddress(name, value) {
  if (inAddress(name) === value) return false;
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  history.replaceState(null, "", address.href);
  return true;
}

/** The one that `early.js` has opened, once, unless it has closed meanwhile. */
function earlySocket() {
  const page = /** @type {{ earlySocket?: WebSocket }} */ (window);
  const socket = page.earlySocket;
  delete page.earlySocket;
  return socket && socket.readyState <= WebSocket.OPEN ? socket : null;
}
