// Where everything lies on a table of a given size. The reader is at the bottom, and play goes clockwise.

import { CARD_HEIGHT } from "./cards.js";

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { side: "bottom" | "left" | "top" | "right" }} Spot
 * @typedef {ReturnType<typeof plan>} Plan
 */

const GAP = 4;
const OWN_HEIGHT = 44;
const BUTTON_ROW = 44; // Left clear under heaps, for controls that float there.

/**
 * @param {number} least
 * @param {number} value
 * @param {number} most
 */
export function clamp(least, value, most) {
  return Math.max(least, Math.min(value, most));
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number} seats
 */
export function plan(width, height, seats) {
  const others = seats - 1;
  const plateWidth = clamp(72, width / (seats > 6 ? 5.2 : 4.3), 124);
  const across = seatsAcross(others, Math.floor(width / (plateWidth + GAP)), width > height * 1.4);
  const down = (others - across) / 2;
  const isRoomy = height > Math.max(330, (down + 1) * 88 + OWN_HEIGHT);
  const isTight = height < (down + 1) * 46 + OWN_HEIGHT;
  const plate = { width: plateWidth, height: isRoomy ? 76 : isTight ? 27 : 38 };
  const [top, bottom] = [plate.height + 2 * GAP, height - OWN_HEIGHT - GAP];
  const stride = Math.max(plateWidth + GAP, width / (across + 1));
  // With few along the top, the corners are free for those at the sides.
  const areCornersFree = stride * (across - 1) + 3 * plateWidth + 2 * GAP < width;
  const ys = spreadDown(down, areCornersFree || down < 2 ? 2 * GAP : top + 2, bottom - GAP, plate.height);
  const edge = GAP + plateWidth / 2;
  /** @type {Spot[]} */
  const spots = [{ side: "bottom", x: width / 2, y: height - OWN_HEIGHT / 2 - 2 }];
  for (const y of [...ys].reverse()) spots.push({ side: "left", x: edge, y });
  for (let at = 0; at < across; at++) {
    spots.push({
      side: "top",
      x: width / 2 + (at - (across - 1) / 2) * stride,
      y: GAP * 2 + plate.height / 2,
    });
  }
  for (const y of ys) spots.push({ side: "right", x: width - edge, y });
  const inner = { width: width - (down ? 2 * (plateWidth + 2 * GAP) : 0), height: bottom - top };
  return {
    width,
    isRoomy,
    isTight,
    plate,
    spots,
    inner,
    middle: { x: width / 2, y: (top + bottom) / 2 + 2 },
  };
}

/**
 * As few as keep the sides short, and of the same parity as all, so that both sides are alike.
 * @param {number} others
 * @param {number} most
 * @param {boolean} isWide
 */
function seatsAcross(others, most, isWide) {
  let across = 2 - (others % 2);
  while ((others - across) / 2 > (isWide && others < 9 ? 1 : 2) && across + 2 <= most) across += 2;
  return across;
}

/**
 * The middles of so many plates. One or two keep clear of the table's middle line, where a board lies.
 * @param {number} count
 * @param {number} top
 * @param {number} bottom
 * @param {number} size
 */
function spreadDown(count, top, bottom, size) {
  const [first, span] = [top + size / 2, bottom - top - size];
  const shares = [[], [0.4], [0.2, 1]][count] ?? Array.from({ length: count }, (_, at) => at / (count - 1));
  return shares.map((share) => first + span * share);
}

/**
 * A trick lies round the middle, each card towards its player.
 * @param {Plan} table
 * @param {number} at
 */
export function inTrick({ spots, inner, middle }, at) {
  const count = spots.length;
  const share = count <= 4 ? 2.3 : count <= 6 ? 3.05 : 3.9;
  const width = clamp(34, Math.min(inner.width / share, inner.height / CARD_HEIGHT / (share - 0.2)), 96);
  const angle = (2 * Math.PI * at) / count;
  const reachX = Math.min(inner.width / 2 - width / 2, width * (0.8 + Math.max(0, count - 4) * 0.26));
  const reachY = Math.min(inner.height / 2 - width * 0.72, width * (0.74 + Math.max(0, count - 4) * 0.28));
  const [x, y] = [middle.x - Math.sin(angle) * reachX, middle.y + Math.cos(angle) * reachY];
  return { x, y, width, angle: Math.sin(angle) * -5 };
}

/**
 * Cards that a seat has turned over: in place of its portrait, or with none, beside its plate.
 * @param {Plan} table
 * @param {number} at
 * @param {number} count
 */
export function shownAt({ spots, plate, isRoomy }, at, count) {
  const { side, x, y } = spots[at];
  const width = isRoomy ? 35 : 28;
  const step = width * (isRoomy ? 1.04 : 0.62);
  const aside = (plate.width + width + step * (count - 1)) / 2 + 2;
  if (side === "bottom") return { x, y: y - (OWN_HEIGHT + width * CARD_HEIGHT) / 2, width, step };
  if (isRoomy) return { x, y: y - 23, width, step };
  return { x: x + (side === "right" ? -aside : aside), y, width, step };
}

/**
 * A row of so many cards across the middle: as large as fits between the plates, or past them.
 * @param {Plan} table
 * @param {number} count
 */
export function rowOf({ width, spots, plate, inner, middle }, count) {
  const largest = clamp(34, inner.height / 3.3, 84);
  const distances = spots.filter(({ side }) => side === "left").map(({ y }) => Math.abs(y - middle.y));
  const clear = (2 * Math.min(...distances) - plate.height - GAP) / CARD_HEIGHT;
  const between = Math.min(largest, Math.max(42, inner.width / count - GAP));
  const past = Math.min(largest, clear, (width - 32) / count - GAP);
  const [cardWidth, room] = past >= between ? [past, width] : [between, inner.width];
  const step = Math.min(cardWidth + GAP, (room - cardWidth) / Math.max(1, count - 1));
  return Array.from({ length: count }, (_, at) => ({
    x: middle.x + (at - (count - 1) / 2) * step,
    y: middle.y,
    width: cardWidth,
  }));
}

/**
 * Heaps in the middle, in one row or two. Each card leaves the index of the one beneath it in sight.
 * @param {Plan} table
 * @param {number[]} heaps For each card its heap, from 1.
 */
export function heapsOf({ inner, middle }, heaps) {
  const count = Math.max(...heaps);
  const across = inner.width > inner.height * 2.2 ? 6 : 3;
  const rows = Math.ceil(count / across);
  const fitting = Math.min(
    inner.width / clamp(2, count, across) / 1.5,
    (inner.height - BUTTON_ROW) / rows / 1.75,
  );
  const width = clamp(30, fitting, 84);
  return heaps.map((heap, at) => {
    const row = Math.floor((heap - 1) / across);
    const column = ((heap - 1) % across) - (Math.min(across, count - row * across) - 1) / 2;
    const depth = at - heaps.indexOf(heap);
    const x = middle.x + width * (column * 1.5 + depth * 0.42 - 0.21);
    const y = middle.y - BUTTON_ROW / 2 + width * ((row - (rows - 1) / 2) * 1.65 + depth * 0.14 - 0.07);
    return { x, y, width, angle: depth * 5 };
  });
}
