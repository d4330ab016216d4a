// A table as it once stood, to be looked at and not played on.

/** @import { Face, Felt } from "./types.js" */
import { paint } from "./cards.js";
import { element } from "./dom.js";
import { FeltView } from "./felt.js";

/**
 * @param {HTMLElement} root It must be in the page already, since it is measured.
 * @param {{ felt: Felt, seat: number | null, cards: Face[] }} still
 */
export function drawStill(root, { felt, seat, cards }) {
  const view = new FeltView(element("div"));
  const row = element("div", "still-cards", ...cards.map((face) => paint(element("div"), face)));
  root.classList.add("still");
  root.replaceChildren(view.root, row);
  view.draw({ felt, seat });
}
