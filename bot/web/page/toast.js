// A short notice.

/** @import { Scope } from "./scope.js" */
import { element, write } from "./dom.js";

const TOAST_MILLISECONDS = 3500;

/** @typedef {(text: string) => void} Toast */

/**
 * @param {Scope} scope
 * @returns {Toast}
 */
export function toaster(scope) {
  const node = scope.part("toast");
  let timer = 0;
  return (text) => {
    node.replaceChildren(write(element("span"), text));
    node.hidden = false;
    scope.cancel(timer);
    timer = scope.after(TOAST_MILLISECONDS, () => Object.assign(node, { hidden: true }));
  };
}
