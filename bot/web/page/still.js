// A table as it once stood, to be looked at and not played on.

/** @import { Face, Felt } from "./types.js" */
import { paint } from "./cards.js";
import { element } from "./dom.js";
import { FeltView } from "./felt.js";

/**
 * @param {HTMLElement} root It may be put into the page later, and the table follows its width.
 * @param {{ felt: Felt, seat: number | null, cards: Face[], photos?: (string | null)[] }} still
 */
export function drawStill(root, still) {
  const view = new FeltView(element("div"));
  const faces = still.cards.map((face) => element("div", "", paint(element("div"), face)));
  const draw = () => view.root.clientWidth && view.draw(still);
  root.classList.add("still");
  root.replaceChildren(view.root, element("div", "still-cards", ...faces));
  new ResizeObserver(draw).observe(view.root);
  draw();
}
