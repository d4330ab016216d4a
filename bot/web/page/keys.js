// Rows of buttons.

/** @import { Presses } from "./presses.js" */
import { element, fillById, flag, write } from "./dom.js";

/**
 * A button lasts only as long as its `id`, so one that has a finger or the focus never changes its meaning.
 * @typedef {{ id: string, label: string, style?: string | null, isPressed?: boolean, press: () => void }} Key
 */

/**
 * @param {HTMLElement} parent
 * @param {Key[]} keys
 * @param {Presses} presses
 */
export function drawKeys(parent, keys, presses) {
  for (const [button, key] of fillById(parent, keys, () => element("button", "key"))) {
    write(button, key.label).dataset.style = key.style ?? "";
    flag(button, { pressed: key.isPressed });
    presses.offer(button, key.press);
  }
  return parent;
}

/**
 * @param {HTMLElement} parent
 * @param {Key[][]} rows
 * @param {Presses} presses
 */
export function drawRows(parent, rows, presses) {
  const named = rows
    .filter((keys) => keys.length)
    .map((keys) => ({ id: keys.map(({ id }) => id).join(), keys }));
  for (const [row, { keys }] of fillById(parent, named, () => element("div", "row")))
    drawKeys(row, keys, presses);
}

/**
 * If the change takes away what had the focus, `home` gets it: Enter does nothing there, and Tab goes on from it.
 * @param {HTMLElement} home
 * @param {() => void} change
 */
export function keepingFocus(home, change) {
  const focused = document.activeElement;
  change();
  if (focused !== document.activeElement) home.focus({ preventScroll: true });
}
