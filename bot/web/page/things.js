// What lies in the corners of the cloth: the stock or the trump, the discard, and each pair's tricks.

/** @import { Felt, Tricks } from "./types.js" */
/** @import { Plan } from "./seating.js" */
import { paint } from "./cards.js";
import { hueOf } from "./chairs.js";
import { drawing, element, words, write } from "./dom.js";

const LEAST_FOR_FAR_CORNERS = 270;

/**
 * A low cloth has no room for the pairs' tricks, whose points the caption gives too.
 * @param {Felt} felt
 * @param {number} height
 */
export function cornersNeeded({ pair_tricks, stock, discard, trump_note }, height) {
  if (pair_tricks.length && height >= LEAST_FOR_FAR_CORNERS) return 4;
  return stock !== null || discard || trump_note ? 2 : 0;
}

/**
 * @param {HTMLElement} root
 * @param {Felt} felt
 * @param {Plan} table
 * @param {number | null} ours The reader's pair.
 */
export function drawThings(root, felt, { things, corners }, ours) {
  const { stock, discard, trump, trump_card, trump_note, pair_tricks } = felt;
  const drawn = JSON.stringify([stock, discard, trump, trump_card, trump_note, pair_tricks, things, ours]);
  if (root.dataset.drawn === drawn) return;
  root.dataset.drawn = drawn;
  const pairs = pair_tricks.map((tricks, pair) => pairThing(tricks, pair, ours));
  const all = [
    stock ? stockThing(felt) : trumpThing(felt),
    discardThing(felt),
    ...(ours ? pairs.reverse() : pairs),
  ];
  root.style.fontSize = `${things.card}px`;
  root.replaceChildren();
  all.slice(0, corners).forEach((thing, corner) => {
    if (!thing) return;
    const { x, y, width, height } = things.boxes[corner];
    const box = { left: x - width / 2, top: y - height / 2, width, height };
    for (const [name, pixels] of Object.entries(box)) thing.style.setProperty(name, `${pixels}px`);
    root.append(thing);
  });
}

/**
 * @param {string} name
 * @param {string} caption
 * @param {Element[]} parts
 */
function thing(name, caption, ...parts) {
  return element("div", `thing ${name}`, element("div", "shown", ...parts), write(element("p"), caption));
}

/**
 * Cards face down on one another, or with none, the place for them.
 * @param {number} count
 * @param {(at: number) => number} angleOf
 * @param {string} [figure]
 */
function deck(count, angleOf, figure = "") {
  const backs = Array.from({ length: count }, (_, at) => {
    const back = element("div", "card back");
    back.style.setProperty("--at", `${at * -0.025}em, ${at * -0.02}em`);
    back.style.setProperty("--angle", `${angleOf(at)}deg`);
    return back;
  });
  return element("div", "deck", ...backs, figure && element("b", "", figure));
}

/** @param {Felt} felt */
function stockThing({ stock, trump_card }) {
  const turned = trump_card ? [paint(element("div"), trump_card)] : [];
  const over = Math.ceil(((stock ?? 0) - turned.length) / 7);
  return thing(
    "stock",
    words.stock,
    ...turned,
    deck(over, () => 0, String(stock)),
  );
}

/** @param {Felt} felt */
function trumpThing({ trump, trump_card, trump_note }) {
  const card = trump_card ? [paint(element("div"), trump_card)] : [];
  const suit = trump ? [element("span", `trump suit-${trump}`, drawing(trump))] : [];
  return trump_note ? thing("trumps", trump_note, ...card, ...suit) : null;
}

/** @param {Felt} felt */
function discardThing({ stock, discard }) {
  if (stock === null && !discard) return null;
  return thing(
    "discard",
    words.discard,
    deck(Math.ceil(discard / 5), (at) => ((at * 47 + 10) % 60) - 30),
  );
}

/**
 * @param {Tricks} tricks
 * @param {number} pair
 * @param {number | null} ours
 */
function pairThing({ count, note }, pair, ours) {
  const pile = deck(Math.min(count, 4), (at) => (at % 2 ? 9 : -7), count ? String(count) : "");
  const whose = element("span", "whose", ours === null ? "" : words[pair === ours ? "ours" : "theirs"]);
  const made = thing(`pair pair-${pair}`, note, pile, whose);
  made.style.setProperty("--hue", String(hueOf(0, pair)));
  return made;
}
