// Where cards in play lie: as large as fits between the seats and the things on the cloth.

/** @import { Box, Plan, Point } from "./seating.js" */
import { CARD_HEIGHT } from "./cards.js";
import { clamp } from "./seating.js";

/**
 * @typedef {Point & { angle?: number }} Offset From the middle of its shape, in widths of a card.
 * @typedef {{ width: number, height: number }} Size
 */

const LEAST_WIDTH = 22;
const NO_NOTE = { width: 0, height: 0 };

/**
 * The least move up or down that puts a layout inside the rim and clear of all else, if any does.
 * @param {{ cards: (Box & Offset)[], note: Box }} layout
 * @param {Plan} table
 */
function clearShift({ cards, note }, { inner, taken }) {
  /** The moves that are ruled out, each from one to another. @type {[number, number][]} */
  const barred = [];
  for (const box of note.height ? [note, ...cards.map(turned)] : cards.map(turned)) {
    if (Math.abs(box.x - inner.x) * 2 + box.width > inner.width) return null;
    const slack = (inner.height - box.height) / 2;
    barred.push([-Infinity, inner.y - box.y - slack], [inner.y - box.y + slack, Infinity]);
    for (const other of taken) {
      const reach = (box.height + other.height) / 2;
      const isInLine = Math.abs(box.x - other.x) * 2 < box.width + other.width;
      if (isInLine) barred.push([other.y - box.y - reach, other.y - box.y + reach]);
    }
  }
  const shifts = [0, ...barred.flat().filter(Number.isFinite)];
  const clear = shifts.filter((shift) => !barred.some(([from, to]) => from < shift && shift < to));
  return clear.sort((one, other) => Math.abs(one) - Math.abs(other))[0] ?? null;
}

/**
 * The box round a card that lies askew.
 * @param {Box & Offset} card
 */
function turned({ x, y, width, height, angle = 0 }) {
  const skew = Math.abs(Math.sin((angle * Math.PI) / 180));
  return { x, y, width: width + height * skew, height: height + width * skew };
}

/**
 * A shape of cards and the note under it, which together have their middle at `y`.
 * @param {Plan} table
 * @param {Offset[]} shape
 * @param {Size} size Of the note.
 * @param {number} width
 * @param {number} y
 */
function laidAt({ inner }, shape, size, width, y) {
  const height = width * CARD_HEIGHT;
  const middle = y - size.height / 2;
  const cards = shape.map((each) => ({
    ...each,
    x: inner.x + each.x * width,
    y: middle + each.y * width,
    width,
    height,
  }));
  const foot = Math.max(middle, ...cards.map((card) => card.y + height / 2));
  return { cards, note: { ...size, x: inner.x, y: foot + size.height / 2 } };
}

/**
 * Of several shapes, the one that can be largest, and that as near to the middle as it will go.
 * @param {Plan} table
 * @param {Offset[][]} shapes
 * @param {Size} size Of the note under it.
 */
function fitted(table, shapes, size = NO_NOTE) {
  const middle = (table.spots[0].y + table.portrait + table.plate.height - 16) / 2;
  const largest = clamp(LEAST_WIDTH, Math.min(table.width / 3.8, table.height / 3.4), 124);
  for (let width = Math.round(largest); width >= LEAST_WIDTH; width -= 2) {
    for (const shape of shapes) {
      const shift = clearShift(laidAt(table, shape, size, width, middle), table);
      if (shift !== null) return laidAt(table, shape, size, width, middle + shift);
    }
  }
  return laidAt(table, shapes[0], size, LEAST_WIDTH, middle);
}

/**
 * A place for each seat's card, from the reader's on, each towards its player.
 * @param {Plan} table
 */
export function trickOf(table) {
  const count = table.spots.length;
  const reach = count <= 4 ? { x: 0.72, y: 0.56 } : { x: count * 0.26 - 0.24, y: count * 0.28 - 0.38 };
  const shape = table.spots.map((_, at) => {
    const turn = (2 * Math.PI * at) / count;
    const lean = count === 2 ? at - 0.5 : -Math.sin(turn);
    return { x: lean * reach.x, y: Math.cos(turn) * reach.y, angle: lean * 5 };
  });
  return fitted(table, [shape]).cards;
}

/**
 * @param {Plan} table
 * @param {number} count
 * @param {number} step In widths of a card.
 * @param {Size} note
 */
export function rowOf(table, count, step, note) {
  const shape = Array.from({ length: count }, (_, at) => ({ x: (at - (count - 1) / 2) * step, y: 0 }));
  return fitted(table, [shape], note);
}

/**
 * Each card leaves the index of the one beneath it in sight. A heap has room for its second from the start.
 * @param {Plan} table
 * @param {number[]} heaps For each card its heap, from 1.
 * @param {Size} note
 */
export function heapsOf(table, heaps, note) {
  const count = Math.max(...heaps);
  const shapes = [1, 2, 3]
    .filter((rows) => rows <= count)
    .map((rows) => heapShape(count, Math.ceil(count / rows)));
  const laid = fitted(table, shapes, note);
  const cards = heaps.map((heap, at) => laid.cards[2 * (heap - 1) + Number(heaps.indexOf(heap) < at)]);
  return { ...laid, cards };
}

/**
 * @param {number} count
 * @param {number} across
 */
function heapShape(count, across) {
  const rows = Math.ceil(count / across);
  return Array.from({ length: 2 * count }, (_, at) => {
    const [heap, depth] = [Math.floor(at / 2), at % 2];
    const row = Math.floor(heap / across);
    const column = (heap % across) - (Math.min(across, count - row * across) - 1) / 2;
    const x = column * 1.54 + (depth - 0.5) * 0.44;
    return { x, y: (row - (rows - 1) / 2) * 1.62 + (depth - 0.5) * 0.12, angle: depth * 7 - 3 };
  });
}

/**
 * Cards that a seat has turned over: in place of its portrait, or with none, beside its plate.
 * @param {Plan} table
 * @param {number} at Counted from the reader.
 * @param {number} count
 */
export function shownAt({ spots, plate, portrait }, at, count) {
  const spot = spots[at];
  const width = clamp(28, portrait * 0.9, plate.width / 2);
  const reach = (width * CARD_HEIGHT) / 2;
  const overPlate = {
    x: spot.x,
    y: Math.max(reach - 8, spot.y + spot.height / 2 - plate.height - reach + 3),
  };
  const { x, y } =
    spot.side === "bottom"
      ? { x: spot.x, y: spot.y - spot.height / 2 - reach + 3 }
      : portrait
        ? overPlate
        : spot.bet;
  return Array.from({ length: count }, (_, index) => ({
    x: x + (index - (count - 1) / 2) * width * 1.03,
    y,
    width,
  }));
}
