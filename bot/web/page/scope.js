// One mounted table: its root, and the listeners and timers that end with it.

import { find } from "./dom.js";

export class Scope {
  #life = new AbortController();
  /** @type {Set<number>} */
  #timers = new Set();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.signal = this.#life.signal;
  }

  /** @param {string} id */
  part(id) {
    return find(this.root, `#${id}`);
  }

  /**
   * @template {keyof WindowEventMap} Name
   * @param {Name} name
   * @param {(event: WindowEventMap[Name]) => void} listener
   */
  listen(name, listener) {
    window.addEventListener(name, listener, { capture: true, signal: this.signal });
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} job
   */
  after(milliseconds, job) {
    if (this.signal.aborted) return 0;
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      job();
    }, milliseconds);
    this.#timers.add(timer);
    return timer;
  }

  /** @param {number} timer */
  cancel(timer) {
    clearTimeout(timer);
    this.#timers.delete(timer);
  }

  end() {
    this.#life.abort();
    for (const timer of this.#timers) this.cancel(timer);
  }
}
