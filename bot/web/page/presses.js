// Taps on cards and buttons. One does what its control meant when the finger came down, or is refused aloud.

/** @import { Scope } from "./scope.js" */
import { words } from "./dom.js";

export const DOUBLE_TAP_MILLISECONDS = 350;
export const STILL_PIXELS = 8; // A finger that strays less than this has not moved.

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { control: Element | null, press?: () => unknown, isSpent: boolean }} Finger
 */

export class Presses {
  /** @type {WeakMap<Element, () => unknown>} */
  #presses = new WeakMap();
  /** From its coming down until the click that follows. @type {Finger | null} */
  #finger = null;
  /** @type {Point & { control: Element | null, at: number }} */
  #lastTap = { x: 0, y: 0, control: null, at: -Infinity };
  #toast;

  /**
   * @param {Scope} scope
   * @param {import("./toast.js").Toast} toast
   */
  constructor(scope, toast) {
    this.#toast = toast;
    scope.listen("pointerdown", (down) => this.#noticeDown(down));
    scope.listen("pointerup", (up) => this.#noticeUp(up));
    scope.listen("click", (click) => this.#noticeClick(click));
  }

  /**
   * In place of a button's `onclick`.
   * @param {Element} control
   * @param {() => unknown} press
   */
  offer(control, press) {
    this.#presses.set(control, press);
  }

  /** The end of a drag with a mouse is also a click, which must do nothing. */
  spend() {
    if (this.#finger) this.#finger.isSpent = true;
  }

  /** @param {EventTarget | null} target */
  #controlOf(target) {
    const button = target instanceof Element ? target.closest("button") : null;
    return button && this.#presses.has(button) ? button : null;
  }

  /** @param {PointerEvent} down */
  #noticeDown({ x, y }) {
    const control = this.#controlOf(document.elementFromPoint(x, y));
    this.#finger = { x, y, control, press: control ? this.#presses.get(control) : undefined, isSpent: false };
  }

  /**
   * If the control has moved or gone meanwhile, the browser would click another, or none.
   * @param {PointerEvent} up
   */
  #noticeUp(up) {
    if (!this.#finger || !isNear(this.#finger, up) || up.button !== 0) return;
    if (this.#controlOf(document.elementFromPoint(this.#finger.x, this.#finger.y)) === this.#finger.control)
      return;
    this.#finger.isSpent = true;
    this.#finishTap(this.#finger);
  }

  /** @param {MouseEvent} click */
  #noticeClick({ target, detail }) {
    const control = this.#controlOf(target);
    // A click from the keyboard has no count.
    const tap = detail ? this.#finger : null;
    if (detail) this.#finger = null;
    if (!control || tap?.isSpent) return;
    if (tap?.control) this.#finishTap(tap);
    else this.#presses.get(control)?.();
  }

  /** @param {Finger} tap */
  #finishTap({ x, y, control, press }) {
    const at = performance.now();
    const isBounce = at - this.#lastTap.at < DOUBLE_TAP_MILLISECONDS && isNear(this.#lastTap, { x, y });
    if (!control?.isConnected) return this.#toast(words.changed);
    // The first tap has put another control in its place, which nobody has had the time to read.
    if (isBounce && control !== this.#lastTap.control) return this.#toast(words["double-tap"]);
    this.#lastTap = { x, y, control, at };
    press?.();
  }
}

/**
 * @param {Point} one
 * @param {Point} other
 */
function isNear(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y) < STILL_PIXELS;
}
