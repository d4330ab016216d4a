// Where the reader's own cards lie: in a fan, or in rows if they are many.

/** @import { Held } from "./types.js" */
import { CARD_HEIGHT, keysOf } from "./cards.js";
import { clamp } from "./seating.js";

// These are in widths of a card. So much of each is left showing, which is its corner.
const LEAST_STEP = 0.44;
const ROW_STEP = 0.88;
const STARRED_ROW_STEP = 1.16;
const LIFT = 0.22;
const FINGER_PIXELS = 24;
const MARGIN = 12;

/**
 * @param {Held[]} cards
 * @param {{ width: number, screenHeight: number, isLarge: boolean }} space
 */
export function fanOf(cards, { width: whole, screenHeight, isLarge }) {
  const room = whole - 2 * MARGIN;
  const full = Math.min(clamp(58, screenHeight / 9, 96) * (isLarge ? 1.2 : 1), room / 1.5);
  /** @param {number} width */
  const fitting = (width) => Math.floor((room - width) / Math.max(width * LEAST_STEP, FINGER_PIXELS)) + 1;
  const smaller = [1, 0.9, 0.8, 0.72].map((share) => full * share);
  const width =
    smaller.find((each) => cards.length <= fitting(each)) ?? full * (cards.length > 22 ? 0.64 : 0.72);
  const rows = Math.max(1, Math.ceil(cards.length / fitting(width)));
  const inRow = Math.ceil(cards.length / rows);
  const step = Math.min(width * 0.86, (room - width) / Math.max(1, inRow - 1));
  const rowStep = cards.some(({ trump, tag }) => trump || tag) ? STARRED_ROW_STEP : ROW_STEP;
  const foot = Math.max(full * (CARD_HEIGHT + LIFT), width * (CARD_HEIGHT + LIFT + (rows - 1) * rowStep));
  const keys = keysOf(cards);
  const places = cards.map((face, at) => {
    const row = Math.floor(at / inRow);
    const offset = ((at % inRow) - (Math.min(inRow, cards.length - row * inRow) - 1) / 2) * step;
    const bend = rows === 1 ? offset / Math.max(room, 300) : 0;
    const lift = Math.min(liftOf(face), rows === 1 ? LIFT : LIFT / 2);
    const y = foot + width * (bend * bend * 0.4 - CARD_HEIGHT / 2 - (rows - 1 - row) * rowStep - lift);
    return { key: keys[at], face, x: whole / 2 + offset, y, width, angle: bend * 10 };
  });
  return { places, height: foot + MARGIN };
}

/** @param {Held} card */
function liftOf({ picked, playable, lasts }) {
  if (picked) return LIFT;
  return playable && lasts !== "hand" ? LIFT * 0.7 : 0;
}
