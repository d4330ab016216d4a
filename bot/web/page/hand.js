// The reader's own cards: in a fan, or in rows if they are many, to be tapped or dragged.

/** @import { Presses } from "./presses.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Place } from "./cards.js" */
/** @import { Hand, Held } from "./types.js" */
import { CARD_HEIGHT, keysOf, nameOf, Spread } from "./cards.js";
import { flag, words } from "./dom.js";
import { DOUBLE_TAP_MILLISECONDS, STILL_PIXELS } from "./presses.js";
import { clamp } from "./seating.js";

// These are in widths of a card. So much of each is left showing, which is its corner.
const LEAST_STEP = 0.44;
const ROW_STEP = 0.8;
const LIFT = 0.2;
const MOST_OF_SCREEN = 0.24; // Past this a hand scrolls.
const FINGER_PIXELS = 24;
const THROW_PIXELS = 48;

export class HandView {
  #stillUntil = 0;
  #closingUp = 0;
  #scope;
  #presses;
  #spread;

  /**
   * @param {Scope} scope
   * @param {Presses} presses
   */
  constructor(scope, presses) {
    this.#scope = scope;
    this.#presses = presses;
    this.#spread = new Spread(scope.part("held"), "button");
  }

  /**
   * @param {Hand | null} hand
   * @param {(card: Held) => Promise<void>} play
   */
  draw(hand, play) {
    const cards = hand?.cards ?? [];
    const { places, height } = arrange(
      cards,
      this.#scope.part("hand").clientWidth - 20,
      Boolean(hand?.large_cards),
    );
    const wait = this.#timeToHoldStill(places);
    this.#scope.cancel(this.#closingUp);
    if (wait) this.#closingUp = this.#scope.after(wait, () => this.draw(hand, play));
    else this.#scope.part("held").style.height = hand ? `${height}px` : "0";
    const changes = this.#spread.lay(wait ? places.map((place) => this.#asItLies(place)) : places);
    [...this.#spread.lying.values()].forEach(({ node }, at) => {
      this.#dress(node, cards[at], play);
    });
    flag(this.#scope.part("hand"), { scrolls: height > innerHeight * MOST_OF_SCREEN });
    return changes;
  }

  /**
   * The gap that a card leaves is not closed at once, since a finger may be on its way to the next.
   * @param {Place[]} places
   */
  #timeToHoldStill(places) {
    if (places.some(({ key }) => !this.#spread.lying.has(key))) this.#stillUntil = 0;
    else if (places.length < this.#spread.lying.size)
      this.#stillUntil = performance.now() + DOUBLE_TAP_MILLISECONDS;
    return Math.max(0, this.#stillUntil - performance.now());
  }

  /** @param {Place} place */
  #asItLies(place) {
    return { ...place, ...this.#spread.lying.get(place.key)?.place, face: place.face };
  }

  /**
   * @param {HTMLElement} node
   * @param {Held} card
   * @param {(card: Held) => Promise<void>} play
   */
  #dress(node, card, play) {
    node.dataset.card = card.card;
    node.ariaLabel = nameOf(card) + (card.trump ? `, ${words.trump}` : "");
    if (card.lasts === "hand" || card.picked) node.ariaPressed = String(Boolean(card.picked));
    else node.removeAttribute("aria-pressed");
    flag(node, { playable: card.playable, picked: card.picked, dimmed: card.dimmed, trump: card.trump });
    if (card.choice) this.#presses.offer(node, () => play(card));
    node.onpointerdown = card.playable ? (down) => this.#follow(node, down, () => play(card)) : null;
  }

  /**
   * A card that is dragged up is played. It stays where it was let go until the table has answered.
   * @param {HTMLElement} node
   * @param {PointerEvent} down
   * @param {() => Promise<void>} play
   */
  #follow(node, down, play) {
    const dragging = new AbortController();
    const { signal } = dragging;
    this.#scope.signal.addEventListener("abort", () => dragging.abort(), { signal });
    let isDragged = false;
    /** @param {PointerEvent} moved */
    const move = (moved) => {
      const [across, up] = [moved.clientX - down.clientX, down.clientY - moved.clientY];
      isDragged ||= Math.hypot(across, up) >= STILL_PIXELS;
      if (!isDragged) return;
      this.#presses.spend();
      node.style.setProperty("--drag", `${across}px, ${-up}px`);
      flag(node, { dragged: true });
    };
    /** @param {PointerEvent} lifted */
    const drop = async (lifted) => {
      dragging.abort();
      if (lifted.type === "pointerup" && down.clientY - lifted.clientY > THROW_PIXELS) await play();
      node.style.removeProperty("--drag");
      flag(node, { dragged: false });
    };
    window.addEventListener("pointermove", move, { signal });
    window.addEventListener("pointerup", drop, { signal });
    window.addEventListener("pointercancel", drop, { signal });
  }
}

/**
 * @param {Held[]} cards
 * @param {number} room
 * @param {boolean} isLarge
 */
function arrange(cards, room, isLarge) {
  const full = Math.min(clamp(58, innerHeight / 9.6, 96) * (isLarge ? 1.2 : 1), room / 1.45);
  /** @param {number} width */
  const fitting = (width) => Math.floor((room - width) / Math.max(width * LEAST_STEP, FINGER_PIXELS)) + 1;
  const smaller = [1, 0.9, 0.82].map((share) => full * share);
  const width =
    smaller.find((each) => cards.length <= fitting(each)) ?? full * (cards.length > 24 ? 0.72 : 0.8);
  const rows = Math.max(1, Math.ceil(cards.length / fitting(width)));
  const inRow = Math.ceil(cards.length / rows);
  const step = Math.min(width * 0.86, (room - width) / Math.max(1, inRow - 1));
  const height =
    Math.max(full * (CARD_HEIGHT + LIFT), width * (CARD_HEIGHT + LIFT + (rows - 1) * ROW_STEP)) + 6;
  const keys = keysOf(cards);
  const places = cards.map((face, at) => {
    const row = Math.floor(at / inRow);
    const offset = ((at % inRow) - (Math.min(inRow, cards.length - row * inRow) - 1) / 2) * step;
    const bend = rows === 1 ? offset / Math.max(room, 300) : 0;
    const lift = face.picked ? LIFT : face.playable && face.lasts !== "hand" ? LIFT / 2 : 0;
    const y = height - 6 + width * (bend * bend * 0.5 - CARD_HEIGHT / 2 - (rows - 1 - row) * ROW_STEP - lift);
    return { key: keys[at], face, x: room / 2 + 10 + offset, y, width, angle: bend * 14 };
  });
  return { places, height };
}
