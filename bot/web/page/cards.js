// A card, and a set of them that keeps each one's element for as long as it stays.

/** @import { Face } from "./types.js" */
import { drawing, element, flag, plain, words, write } from "./dom.js";

const RANKS = "23456789TJQKA";
const SUITS = "scdh";
export const CARD_HEIGHT = 1.4; // In widths.

/**
 * @typedef {object} Place
 * @property {string} key
 * @property {Face} face
 * @property {number} x Of its middle.
 * @property {number} y
 * @property {number} width
 * @property {number} [angle]
 * @property {boolean} [isEmpty] It is only the place for a card.
 * @property {number | null} [seat] Whose hand it comes from, if it is new.
 *
 * @typedef {{ node: HTMLElement, place: Place }} Lying
 * @typedef {Lying & { box: DOMRect }} Gone
 * @typedef {{ come: Lying[], gone: Gone[] }} Changes
 */

/**
 * @param {string} list
 * @param {number} index
 */
function nth(list, index) {
  return list.split(", ")[index];
}

/** @param {Face} face */
export function nameOf({ card, joker, tag }) {
  if (!card) return words["face-down"];
  const printed = `${nth(words.ranks, RANKS.indexOf(card[0]))} ${nth(words.suits, SUITS.indexOf(card[1]))}`;
  return [card[0] === "X" ? "" : printed, joker ? words.joker : "", plain(tag ?? "")]
    .filter(Boolean)
    .join(", ");
}

/** @param {Face} face */
function artOf({ card, joker, tag, worth }) {
  if (!card) return [];
  const tags = tag && tag !== "🃏" ? [write(element("span", "tag"), tag)] : [];
  if (worth) tags.push(element("span", "worth", String(worth)));
  if (card[0] === "X") return [element("span", "index", "★"), drawing("X", "court"), ...tags];
  const [rank, suit] = card;
  const picture = joker
    ? drawing("X", "court")
    : "JQK".includes(rank)
      ? drawing(rank, "court")
      : drawing(suit, "pip");
  const index = element(
    "span",
    rank === "T" ? "index ten" : "index",
    nth(words.indices, RANKS.indexOf(rank)),
  );
  return [picture, index, drawing(suit, "corner"), ...tags];
}

/**
 * @param {HTMLElement} node
 * @param {Face} face
 */
export function paint(node, face) {
  const name = nameOf(face);
  if (node.dataset.name !== name) {
    node.dataset.name = name;
    node.ariaLabel = name;
    node.className = `card ${face.card ? `suit-${face.card[1]}` : "back"}`;
    node.replaceChildren(...artOf(face));
  }
  if (node.localName !== "button") node.setAttribute("role", "img");
  flag(node, { lit: face.lit, trump: face.trump });
  return node;
}

/**
 * Tells twins apart, which two packs have.
 * @param {Face[]} faces
 */
export function keysOf(faces) {
  return faces.map(
    ({ card }, at) => `${card}/${faces.slice(0, at).filter((each) => each.card === card).length}`,
  );
}

export class Spread {
  /** @type {Map<string, Lying>} */
  lying = new Map();

  /**
   * @param {HTMLElement} root
   * @param {string} tag
   */
  constructor(root, tag) {
    this.root = root;
    this.tag = tag;
  }

  /**
   * @param {Place[]} places
   * @returns {Changes}
   */
  lay(places) {
    const kept = new Set(places.map(({ key }) => key));
    const leaving = [...this.lying.values()].filter(({ place }) => !kept.has(place.key));
    const gone = leaving.map((each) => ({ ...each, box: each.node.getBoundingClientRect() }));
    for (const { node } of gone) node.remove();
    const before = this.lying;
    this.lying = new Map(
      places.map((place, at) => [place.key, this.#put(place, at, before.get(place.key)?.node)]),
    );
    return { come: [...this.lying.values()].filter(({ place }) => !before.has(place.key)), gone };
  }

  /**
   * @param {Place} place
   * @param {number} at
   */
  #put(place, at, node = element(this.tag)) {
    flag(paint(node, place.face), { empty: place.isEmpty });
    node.style.fontSize = `${place.width}px`;
    const [left, top] = [place.x - place.width / 2, place.y - (place.width * CARD_HEIGHT) / 2];
    node.style.setProperty("--at", `${left}px, ${top}px`);
    node.style.setProperty("--angle", `${place.angle ?? 0}deg`);
    if (this.root.children[at] !== node) this.root.insertBefore(node, this.root.children[at] ?? null);
    return { node, place };
  }
}
