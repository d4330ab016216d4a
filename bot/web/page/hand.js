// The reader's own cards, to be tapped, dragged, or chosen with the arrow keys.

/** @import { Lying, Place } from "./cards.js" */
/** @import { Presses } from "./presses.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Face, Hand, Held } from "./types.js" */
import { nameOf, Spread } from "./cards.js";
import { flag, words } from "./dom.js";
import { follow } from "./dragging.js";
import { fanOf } from "./fan.js";
import { DOUBLE_TAP_MILLISECONDS } from "./presses.js";

const MOST_OF_SCREEN = 0.32; // Past this a hand scrolls.

/**
 * @typedef {object} Player
 * @property {(card: Held, key: string, onto?: Face) => void} play
 * @property {() => Lying[]} targets The cards on the cloth that one may be dragged onto.
 */

export class HandView {
  #stillUntil = 0;
  #closingUp = 0;
  #scope;
  #presses;
  #player;
  #root;
  #spread;

  /**
   * @param {Scope} scope
   * @param {Presses} presses
   * @param {Player} player
   */
  constructor(scope, presses, player) {
    this.#scope = scope;
    this.#presses = presses;
    this.#player = player;
    this.#root = scope.part("hand");
    this.#spread = new Spread(scope.part("held"), "button");
    this.#root.onkeydown = (event) => this.#noticeKey(event);
    this.#root.addEventListener("focusin", () => this.#keepOneStop());
  }

  /** @param {Hand | null} hand */
  draw(hand) {
    const cards = hand?.cards ?? [];
    const space = {
      width: this.#root.clientWidth,
      screenHeight: innerHeight,
      isLarge: Boolean(hand?.large_cards),
    };
    const { places, height } = fanOf(cards, space);
    const wait = this.#timeToHoldStill(places);
    this.#scope.cancel(this.#closingUp);
    if (wait) this.#closingUp = this.#scope.after(wait, () => this.draw(hand));
    else this.#spread.root.style.height = hand ? `${height}px` : "0";
    const restoreFocus = this.#noteFocus();
    const changes = this.#spread.lay(wait ? places.map((place) => this.#asItLies(place)) : places);
    this.#nodes().forEach((node, at) => {
      this.#dress(node, cards[at], places[at].key);
    });
    flag(this.#root, { scrolls: height > innerHeight * MOST_OF_SCREEN });
    restoreFocus();
    this.#keepOneStop();
    return changes;
  }

  #nodes() {
    return [...this.#spread.lying.values()].map(({ node }) => node);
  }

  /** Gives a function that passes the focus to a neighbour if its card has gone. */
  #noteFocus() {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    if (!this.#root.contains(focused)) return () => {};
    const at = Math.max(0, this.#nodes().indexOf(focused));
    return () => {
      const nodes = this.#nodes();
      const next = nodes.includes(focused) ? focused : nodes[Math.min(at, nodes.length - 1)];
      (next ?? this.#root).focus({ preventScroll: true });
    };
  }

  /** Tab comes to one card only: the one with the focus, or else the first that may be played. */
  #keepOneStop() {
    const nodes = this.#nodes();
    const focused = nodes.find((node) => node === document.activeElement);
    const stop = focused ?? nodes.find((node) => node.hasAttribute("data-playable")) ?? nodes[0];
    for (const node of nodes) node.tabIndex = node === stop ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #noticeKey(event) {
    const nodes = this.#nodes();
    const at = nodes.indexOf(/** @type {HTMLElement} */ (event.target));
    /** @type {Record<string, number | undefined>} */
    const moves = {
      ArrowLeft: at - 1,
      ArrowUp: at - 1,
      ArrowRight: at + 1,
      ArrowDown: at + 1,
      Home: 0,
      End: -1,
    };
    const to = moves[event.key];
    // Enter held down would play card after card.
    if (to !== undefined || (event.repeat && event.key === "Enter")) event.preventDefault();
    if (to !== undefined) nodes[(to + nodes.length) % nodes.length]?.focus();
  }

  /**
   * The gap that a card leaves is not closed at once, since a finger may be on its way to the next.
   * @param {Place[]} places
   */
  #timeToHoldStill(places) {
    const { lying } = this.#spread;
    if (places.some(({ key }) => !lying.has(key))) this.#stillUntil = 0;
    else if (places.length < lying.size) this.#stillUntil = performance.now() + DOUBLE_TAP_MILLISECONDS;
    return Math.max(0, this.#stillUntil - performance.now());
  }

  /** @param {Place} place */
  #asItLies(place) {
    return { ...place, ...this.#spread.lying.get(place.key)?.place, face: place.face };
  }

  /**
   * @param {HTMLElement} node
   * @param {Held} card
   * @param {string} key
   */
  #dress(node, card, key) {
    const { play, targets } = this.#player;
    node.dataset.card = card.card;
    node.ariaLabel = nameOf(card) + (card.trump ? `, ${words.trump}` : "");
    if (card.lasts === "hand" || card.picked) node.ariaPressed = String(Boolean(card.picked));
    else node.removeAttribute("aria-pressed");
    flag(node, { playable: card.playable, picked: card.picked, toggles: card.lasts === "hand" });
    flag(node, { folded: card.dimmed && !card.choice });
    if (card.choice) this.#presses.offer(node, () => play(card, key));
    /** @type {import("./dragging.js").Drag} */
    const drag = {
      signal: this.#scope.signal,
      targets,
      onMove: () => this.#presses.spend(),
      onDrop: (onto) => play(card, key, onto),
    };
    node.onpointerdown = card.playable ? (down) => follow(node, down, drag) : null;
  }
}
