// The cloth, with the seats round it and all that lies on it.

/** @import { Felt } from "./types.js" */
/** @import { Place } from "./cards.js" */
/** @import { Plan } from "./seating.js" */
import { Spread } from "./cards.js";
import { chips, createChair, drawChair, hueOf } from "./chairs.js";
import { element, fill, find, flag, plain, write } from "./dom.js";
import { heapsOf, rowOf, shownAt, trickOf } from "./laying.js";
import { clamp, plan } from "./seating.js";
import { cornersNeeded, drawThings } from "./things.js";

const LAYERS = ["cloth", "things", "centre-note", "chairs", "laid"];
// Generous, for the room that a note is given before it is drawn.
const LETTER = { width: 8.6, height: 17 };

export class FeltView {
  #laid;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.classList.add("felt");
    root.prepend(...LAYERS.map((name) => element("div", name)));
    this.#laid = new Spread(find(root, ".laid"), "div");
  }

  /** @param {{ felt: Felt, seat: number | null, photos?: (string | null)[] }} frame */
  draw({ felt, seat, photos = [] }) {
    const seats = felt.chairs.length;
    const table = planFor(felt, this.root.clientWidth, this.root.clientHeight);
    const turned = felt.chairs.map((_, at) => (at - (seat ?? 0) + seats) % seats);
    this.#drawCloth(table);
    drawThings(find(this.root, ".things"), felt, table, seat === null ? null : felt.chairs[seat].pair);
    fill(find(this.root, ".chairs"), felt.chairs, createChair, (node, chair, at) => {
      const sitting = {
        spot: table.spots[turned[at]],
        hue: hueOf(at, chair.pair),
        photo: photos[at] ?? null,
      };
      drawChair(node, chair, { ...sitting, isDealer: at === felt.dealer });
    });
    const { places, note } = centreOf(felt, table);
    this.#drawNote(felt, note);
    return this.#laid.lay([...places, ...beforeSeats(felt, table, turned)]);
  }

  /** @param {number} seat */
  chairOf(seat) {
    return /** @type {HTMLElement} */ (find(this.root, ".chairs").children[seat]);
  }

  /** The cards that are waiting to be covered. */
  uncovered() {
    return [...this.#laid.lying.values()].filter(({ place }) => place.face.cover);
  }

  /** @param {Plan} table */
  #drawCloth({ cloth, rim, plate, portrait, width }) {
    const sizes = { side: (width - cloth.width) / 2, top: cloth.y - cloth.height / 2, depth: cloth.height };
    for (const [name, pixels] of Object.entries({ ...sizes, rim, portrait, plate: plate.height }))
      this.root.style.setProperty(`--${name}`, `${pixels}px`);
    flag(this.root, { tight: !portrait, wide: sizes.side > rim });
  }

  /**
   * @param {Felt} felt
   * @param {import("./seating.js").Box} box
   */
  #drawNote({ centre_note, pot }, { y, width }) {
    const node = find(this.root, ".centre-note");
    const stack = pot ? chips(clamp(2, Math.round(Math.log(pot)) - 1, 6)) : "";
    node.replaceChildren(stack, centre_note && write(element("span"), centre_note));
    Object.assign(node.style, { top: `${y + 2}px`, maxWidth: `${width}px` });
  }
}

/**
 * @param {Felt} felt
 * @param {number} width
 * @param {number} height
 */
function planFor(felt, width, height) {
  const [hasHeaps, hasBets] = [felt.defender !== null, felt.pot !== null];
  return plan({
    width,
    height,
    seats: felt.chairs.length,
    hasHeaps,
    hasBets,
    corners: cornersNeeded(felt, height),
  });
}

/**
 * The cards that the seats have played or turned over, in an order in which none covers another's index.
 * @param {Felt} felt
 * @param {Plan} table
 * @param {number[]} turned By seat, its place counted from the reader.
 * @returns {Place[]}
 */
function beforeSeats({ chairs, pot, defender }, table, turned) {
  const isTrick = pot === null && defender === null && chairs.some(({ cards }) => cards.length);
  const trick = isTrick ? trickOf(table) : null;
  const places = chairs.flatMap(({ cards }, seat) => {
    const shown = cards.filter(({ card }) => card);
    const spots = trick ? shown.map(() => trick[turned[seat]]) : shownAt(table, turned[seat], shown.length);
    return shown.map((face, at) => ({ ...spots[at], key: `${seat}/${face.card}`, face, seat }));
  });
  /** @type {("x" | "y")[]} */
  const [first, second] = chairs.length <= 4 ? ["x", "y"] : ["y", "x"];
  return places.sort((one, other) => Math.round(one[first] - other[first]) || one[second] - other[second]);
}

/**
 * @param {Felt} felt
 * @param {Plan} table
 */
function centreOf(felt, table) {
  const { centre, pile, pot } = felt;
  const heaps = centre.map(({ heap }) => heap ?? 0);
  const isFaceDown = pile > 0 && centre.every(({ card }) => !card);
  const step = isFaceDown ? 0.3 : centre.length > 5 ? 0.6 : 1.07;
  const size = noteSize(felt, table);
  const { cards, note } = heaps[0] ? heapsOf(table, heaps, size) : rowOf(table, centre.length, step, size);
  const beneath = Array.from({ length: cards.length && clamp(0, pile - centre.length, 6) }, (_, at) => ({
    ...cards[0],
    x: table.inner.x,
    width: cards[0].width * 0.9,
    key: `pile/${at}`,
    face: {},
    angle: (at % 2 ? 1 : -1) * (14 + at * 7),
  }));
  const laid = centre.map((face, at) => ({
    ...cards[at],
    key: `centre/${pile}/${face.heap ?? at}/${face.card}`,
    face,
    isEmpty: pot !== null && !face.card,
  }));
  return { places: [...beneath, ...laid], note };
}

/**
 * A pot always has the same room, so that its board keeps still.
 * @param {Felt} felt
 * @param {Plan} table
 */
function noteSize({ centre_note, pot }, { inner, spots, plate }) {
  if (!centre_note && !pot) return { width: 0, height: 0 };
  const sides = spots.some(({ side }) => side === "left") ? 2 * plate.width : 0;
  const length = Math.max(pot ? 15 : 0, plain(centre_note).length) * LETTER.width;
  const width = Math.min(length + 24, inner.width - sides - 2);
  return { width, height: Math.ceil(length / (width - 23)) * LETTER.height + 12 };
}
