// Taps on cards and buttons. One does what its control meant when the finger came down, or is refused aloud.

import { words } from "./dom.js";
import { toast } from "./toast.js";

export const DOUBLE_TAP_MILLISECONDS = 350;
export const STILL_PIXELS = 8; // A finger that strays less than this has not moved.

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { control: Element | null, press?: () => unknown, isSpent: boolean }} Finger
 */

/** @type {WeakMap<Element, () => unknown>} */
const presses = new WeakMap();
/** From its coming down until the click that follows. @type {Finger | null} */
let finger = null;
/** @type {Point & { control: Element | null, at: number }} */
let lastTap = { x: 0, y: 0, control: null, at: -Infinity };

window.addEventListener("pointerdown", noticeDown, true);
window.addEventListener("pointerup", noticeUp, true);
window.addEventListener("click", noticeClick, true);

/**
 * In place of a button's `onclick`.
 * @param {Element} control
 * @param {() => unknown} press
 */
export function offer(control, press) {
  presses.set(control, press);
}

/** The end of a drag with a mouse is also a click, which must do nothing. */
export function spendPress() {
  if (finger) finger.isSpent = true;
}

/** @param {EventTarget | null} target */
function controlOf(target) {
  const button = target instanceof Element ? target.closest("button") : null;
  return button && presses.has(button) ? button : null;
}

/**
 * @param {Point} one
 * @param {Point} other
 */
function isNear(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y) < STILL_PIXELS;
}

/** @param {PointerEvent} down */
function noticeDown({ x, y }) {
  const control = controlOf(document.elementFromPoint(x, y));
  finger = { x, y, control, press: control ? presses.get(control) : undefined, isSpent: false };
}

/**
 * If the control has moved or gone meanwhile, the browser would click another, or none.
 * @param {PointerEvent} up
 */
function noticeUp(up) {
  if (!finger || !isNear(finger, up) || up.button !== 0) return;
  if (controlOf(document.elementFromPoint(finger.x, finger.y)) === finger.control) return;
  finger.isSpent = true;
  finishTap(finger);
}

/** @param {MouseEvent} click */
function noticeClick({ target, detail }) {
  const control = controlOf(target);
  // A click from the keyboard has no count.
  const tap = detail ? finger : null;
  if (detail) finger = null;
  if (!control || tap?.isSpent) return;
  if (tap?.control) finishTap(tap);
  else presses.get(control)?.();
}

/** @param {Finger} tap */
function finishTap({ x, y, control, press }) {
  const at = performance.now();
  const isBounce = at - lastTap.at < DOUBLE_TAP_MILLISECONDS && isNear(lastTap, { x, y });
  if (!control?.isConnected) return toast(words.changed);
  // The first tap has put another control in its place, which nobody has had the time to read.
  if (isBounce && control !== lastTap.control) return toast(words["double-tap"]);
  lastTap = { x, y, control, at };
  press?.();
}
