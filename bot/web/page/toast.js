// A short notice.

import { byId, write } from "./dom.js";

const TOAST_MILLISECONDS = 3500;
let timer = 0;

/** @param {string} text */
export function toast(text) {
  write(byId("toast"), text).hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => Object.assign(byId("toast"), { hidden: true }), TOAST_MILLISECONDS);
}
