// Where the seats and the things are on a cloth of a given size. The reader is at the bottom, and play goes clockwise.

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { width: number, height: number }} Box Its point is its middle.
 * @typedef {Box & { side: "bottom" | "left" | "top" | "right", bet: Point }} Spot
 * @typedef {ReturnType<typeof plan>} Plan
 *
 * @typedef {object} Needs
 * @property {number} width
 * @property {number} height
 * @property {number} seats
 * @property {boolean} [hasHeaps] They want the whole width, so the seats keep to the far side.
 * @property {boolean} [hasBets]
 * @property {number} [corners] How many hold things: the two near ones, or all four.
 */

const GAP = 4;
const OWN_HEIGHT = 40;
const BET = { width: 58, height: 20 };
const TAG_HEIGHT = 12; // Of what hangs over a plate's edge.
const PORTRAITS = [60, 48, 42, 34, 26];
const WIDE = 620;

/**
 * @param {number} least
 * @param {number} value
 * @param {number} most
 */
export function clamp(least, value, most) {
  return Math.max(least, Math.min(value, most));
}

/** @param {Needs} needs */
export function plan(needs) {
  const { width, height, hasBets, corners = 0 } = needs;
  const ring = ringOf(needs);
  const { portrait, plate, seat } = sizesOf(needs, ring);
  const side = width > WIDE ? ring.plateWidth / 2 : 2;
  const [top, bottom] = [Math.max(2, portrait * 0.45), OWN_HEIGHT * 0.3];
  const cloth = {
    x: width / 2,
    y: (top + height - bottom) / 2,
    width: width - 2 * side,
    height: height - top - bottom,
  };
  const rim = width > WIDE ? 14 : 8;
  const inner = { ...cloth, width: cloth.width - 2 * rim - GAP, height: cloth.height - 2 * rim - GAP };
  const things = cornersOf(needs, inner);
  const floor = corners ? things.boxes[0].y - things.boxes[0].height / 2 - TAG_HEIGHT - GAP : height - GAP;
  const spots = spotsOf(needs, ring, seat, floor);
  const taken = [
    ...spots.map(withTag),
    ...(hasBets ? spots.map(({ bet }) => ({ ...bet, ...BET })) : []),
    ...things.boxes.slice(0, corners),
  ];
  return { width, height, corners, portrait, plate, cloth, rim, inner, spots, things, taken };
}

/**
 * How many sit along the top and down each side. The top has the parity of all, so the sides are alike.
 * @param {Needs} needs
 */
function ringOf({ width, seats, hasHeaps }) {
  const others = seats - 1;
  const plateWidth = clamp(72, width / (seats > 5 ? 5.15 : 4.3), 128);
  const mostDown = width > WIDE ? 1 : hasHeaps ? 0 : 2;
  let across = 2 - (others % 2);
  while (others - across > 2 * mostDown && (across + 2) * (plateWidth + 2) <= width) across += 2;
  const down = (others - across) / 2;
  const stride = Math.max(plateWidth + 2, width / (across + (down ? 1 : 0.3)));
  const areCornersFree = stride * (across - 1) + 3 * plateWidth + 3 * GAP < width;
  return { plateWidth, across, down, stride, areCornersFree };
}

/**
 * The largest portraits that leave room for cards. A low cloth has none.
 * @param {Needs} needs
 * @param {ReturnType<typeof ringOf>} ring
 */
function sizesOf({ width, height, hasBets, corners }, { plateWidth, down, areCornersFree }) {
  const plate = { width: plateWidth, height: width > WIDE ? 40 : 32 };
  const under = hasBets ? BET.height + GAP : TAG_HEIGHT;
  /** @param {number} portrait */
  const fits = (portrait) => {
    const row = portrait - 6 + plate.height + under;
    const far = down && !areCornersFree ? 2 * row : row;
    const near = down > 1 ? (down - 1) * row + (corners ? 60 : 0) : OWN_HEIGHT + under;
    return portrait <= plateWidth * 0.6 && far + near + Math.max(corners ? 104 : 0, portrait * 3) <= height;
  };
  const portrait = PORTRAITS.find(fits) ?? 0;
  return { portrait, plate, seat: { width: plateWidth, height: plate.height + Math.max(0, portrait - 6) } };
}

/**
 * Near left, near right, far left, far right, and the width of a card that lies in one.
 * @param {Needs} needs
 * @param {Box} inner
 */
function cornersOf({ width, height }, inner) {
  const card = clamp(26, Math.min(height / 8.5, width / 8.8), 60);
  const size = { width: Math.max(72, card * 1.9), height: card * 1.4 + 18 };
  const inset = width > WIDE ? { x: 84, y: 14 } : { x: 6, y: 3 };
  const reach = {
    x: (inner.width - size.width) / 2 - inset.x,
    y: (inner.height - size.height) / 2 - inset.y,
  };
  const boxes = [1, -1].flatMap((down) =>
    [-1, 1].map((across) => ({ x: inner.x + across * reach.x, y: inner.y + down * reach.y, ...size })),
  );
  return { card, boxes };
}

/**
 * @param {Needs} needs
 * @param {ReturnType<typeof ringOf>} ring
 * @param {{ width: number, height: number }} seat
 * @param {number} floor No side seat reaches below it.
 * @returns {Spot[]}
 */
function spotsOf(needs, ring, seat, floor) {
  const { width, height } = needs;
  const own = {
    x: width / 2,
    y: height - OWN_HEIGHT / 2 - 3,
    width: clamp(132, width / 2.7, 190),
    height: OWN_HEIGHT,
  };
  const y = GAP + seat.height / 2;
  // Their bets lean towards the middle, away from the portraits at the sides.
  const top = Array.from({ length: ring.across }, (_, at) => {
    const x = width / 2 + (at - (ring.across - 1) / 2) * ring.stride;
    return {
      ...seat,
      side: /** @type {const} */ ("top"),
      x,
      y,
      bet: { x: x + (0.5 - x / width) * 56, y: y + (seat.height + BET.height) / 2 + 3 },
    };
  });
  const heights = heightsDown(needs, ring, seat.height, floor);
  /** @param {"left" | "right"} side */
  const down = (side) => heights.map((each) => sideSpot(needs, seat, side, each));
  return [
    { ...own, side: "bottom", bet: { x: own.x, y: own.y - (OWN_HEIGHT + BET.height) / 2 - 3 } },
    ...down("left").reverse(),
    ...top,
    ...down("right"),
  ];
}

/**
 * The middles of the seats down one side. They keep clear of the line where a board or the heaps lie.
 * @param {Needs} needs
 * @param {ReturnType<typeof ringOf>} ring
 * @param {number} size
 * @param {number} floor
 */
function heightsDown({ width, height, hasBets, hasHeaps, corners }, { down, areCornersFree }, size, floor) {
  const belowTop = GAP + size + (hasBets ? BET.height + 2 * GAP : TAG_HEIGHT);
  const first = (areCornersFree ? clamp(GAP, (height - 220) / 4, size * 1.2) : belowTop) + size / 2;
  const last = floor - size / 2 - (corners ? 0 : clamp(0, (height - 340) / 4, 60));
  if (down === 1 && (width > WIDE || !(hasBets || hasHeaps)))
    return [Math.min(Math.max(first, height * 0.47), floor - size / 2)];
  return Array.from({ length: down }, (_, at) => first + ((last - first) * at) / Math.max(1, down - 1));
}

/**
 * @param {Needs} needs
 * @param {{ width: number, height: number }} seat
 * @param {"left" | "right"} side
 * @param {number} y
 * @returns {Spot}
 */
function sideSpot({ width, height }, seat, side, y) {
  const inward = side === "left" ? 1 : -1;
  const x = width / 2 - inward * ((width - seat.width) / 2 - GAP);
  const beside = {
    x: x + (inward * (seat.width + BET.width + GAP)) / 2,
    y: y + (seat.height - BET.height) / 2 - GAP,
  };
  // Low down, the reader's own plate is beside it.
  const above = { x: x + (inward * (seat.width + BET.width)) / 2.4, y: y - seat.height / 2 + GAP };
  // High up, the seats along the top are.
  const below = { x: x + inward * 10, y: y + (seat.height + BET.height) / 2 + 3 };
  const isHigh = beside.y < seat.height + BET.height * 2;
  return { ...seat, side, x, y, bet: y > height * 0.62 ? above : isHigh ? below : beside };
}

/**
 * With what hangs over its edge: the reader's upper one, and anyone else's lower.
 * @param {Spot} spot
 */
function withTag({ x, y, width, height, side }) {
  return { x, y: y + ((side === "bottom" ? -1 : 1) * TAG_HEIGHT) / 2, width, height: height + TAG_HEIGHT };
}
