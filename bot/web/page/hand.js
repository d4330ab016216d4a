// The reader's own cards: in a fan, or in rows if they are many, to be tapped or dragged.

/** @import { Place } from "./cards.js" */
/** @import { Hand, Held } from "./types.js" */
import { CARD_HEIGHT, keysOf, nameOf, Spread } from "./cards.js";
import { byId, flag, words } from "./dom.js";
import { DOUBLE_TAP_MILLISECONDS, offer, STILL_PIXELS, spendPress } from "./presses.js";
import { clamp } from "./seating.js";

// These are in widths of a card. So much of each is left showing, which is its corner.
const LEAST_STEP = 0.44;
const ROW_STEP = 0.8;
const LIFT = 0.2;
const MOST_OF_SCREEN = 0.24; // Past this a hand scrolls.
const FINGER_PIXELS = 24;
const THROW_PIXELS = 48;

const spread = new Spread(byId("held"), "button");
let stillUntil = 0;
let closingUp = 0;

/**
 * @param {Hand | null} hand
 * @param {(card: Held) => Promise<void>} play
 */
export function drawHand(hand, play) {
  const cards = hand?.cards ?? [];
  const { places, height } = arrange(cards, byId("hand").clientWidth - 20, Boolean(hand?.large_cards));
  const wait = timeToHoldStill(places);
  clearTimeout(closingUp);
  if (wait) closingUp = setTimeout(() => drawHand(hand, play), wait);
  else byId("held").style.height = hand ? `${height}px` : "0";
  const changes = spread.lay(wait ? places.map(asItLies) : places);
  [...spread.lying.values()].forEach(({ node }, at) => {
    dress(node, cards[at], play);
  });
  flag(byId("hand"), { scrolls: height > innerHeight * MOST_OF_SCREEN });
  return changes;
}

/**
 * The gap that a card leaves is not closed at once, since a finger may be on its way to the next.
 * @param {Place[]} places
 */
function timeToHoldStill(places) {
  if (places.some(({ key }) => !spread.lying.has(key))) stillUntil = 0;
  else if (places.length < spread.lying.size) stillUntil = performance.now() + DOUBLE_TAP_MILLISECONDS;
  return Math.max(0, stillUntil - performance.now());
}

/** @param {Place} place */
function asItLies(place) {
  return { ...place, ...spread.lying.get(place.key)?.place, face: place.face };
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

/**
 * @param {HTMLElement} node
 * @param {Held} card
 * @param {(card: Held) => Promise<void>} play
 */
function dress(node, card, play) {
  node.dataset.card = card.card;
  node.ariaLabel = nameOf(card) + (card.trump ? `, ${words.trump}` : "");
  if (card.lasts === "hand" || card.picked) node.ariaPressed = String(Boolean(card.picked));
  else node.removeAttribute("aria-pressed");
  flag(node, { playable: card.playable, picked: card.picked, dimmed: card.dimmed, trump: card.trump });
  if (card.choice) offer(node, () => play(card));
  node.onpointerdown = card.playable ? (down) => follow(node, down, () => play(card)) : null;
}

/**
 * A card that is dragged up is played. It stays where it was let go until the table has answered.
 * @param {HTMLElement} node
 * @param {PointerEvent} down
 * @param {() => Promise<void>} play
 */
function follow(node, down, play) {
  const dragging = new AbortController();
  const { signal } = dragging;
  let isDragged = false;
  /** @param {PointerEvent} moved */
  const move = (moved) => {
    const [across, up] = [moved.clientX - down.clientX, down.clientY - moved.clientY];
    isDragged ||= Math.hypot(across, up) >= STILL_PIXELS;
    if (!isDragged) return;
    spendPress();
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
