// The table: its heading, the seats, and the cards that lie on it.

/** @import { Chair, Felt } from "./types.js" */
/** @import { Place } from "./cards.js" */
/** @import { Plan } from "./seating.js" */
import { CARD_HEIGHT, Spread } from "./cards.js";
import { element, fill, find, flag, plain, write } from "./dom.js";
import { clamp, heapsOf, inTrick, plan, rowOf, shownAt } from "./seating.js";

const MOST_BACKS = 7;

export class FeltView {
  #laid;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.classList.add("felt");
    root.prepend(...["cloth", "chairs", "laid", "centre-note"].map((name) => element("div", name)));
    this.#laid = new Spread(find(root, ".laid"), "div");
  }

  /** @param {{ felt: Felt, seat: number | null }} frame */
  draw({ felt, seat }) {
    const { clientWidth, clientHeight } = this.root;
    const count = felt.chairs.length;
    const table = plan(clientWidth, clientHeight, count);
    const turned = felt.chairs.map((_, at) => (at - (seat ?? 0) + count) % count);
    flag(this.root, { roomy: table.isRoomy, tight: table.isTight });
    this.root.style.setProperty("--plate", `${table.plate.width}px`);
    fill(find(this.root, ".chairs"), felt.chairs, createChair, (node, chair, at) => {
      drawChair(node, chair, at, table.spots[turned[at]]);
    });
    const centre = centrePlaces(felt, table);
    this.#drawCentreNote(felt, table, centre);
    const isTrick = !felt.centre.length && felt.chairs.every(({ cards }) => cards.length <= 1);
    const before = felt.chairs.flatMap((chair, at) => chairPlaces(chair, at, table, turned[at], isTrick));
    // From the top down, so that no card covers another's index.
    before.sort((one, other) => Math.round(one.y - other.y) || one.x - other.x);
    return this.#laid.lay([...centre, ...before]);
  }

  /** @param {number} seat */
  chairOf(seat) {
    return /** @type {HTMLElement} */ (find(this.root, ".chairs").children[seat]);
  }

  /**
   * @param {Felt} felt
   * @param {Plan} table
   * @param {Place[]} centre
   */
  #drawCentreNote({ centre_note }, table, centre) {
    const note = write(find(this.root, ".centre-note"), centre_note);
    const below = centre.length
      ? Math.max(...centre.map(({ y, width }) => y + (width * CARD_HEIGHT) / 2)) + 6
      : table.middle.y - 14;
    note.style.top = `${below}px`;
    note.style.maxWidth = `${Math.max(table.inner.width, 150)}px`;
  }
}

function createChair() {
  const words = element("div", "plate", element("bdi", "name"), element("span", "note"));
  const parts = ["backs", "avatar", "badge", "bet"].map((name) => element("div", name));
  return element("div", "chair", ...parts, words);
}

/**
 * @param {HTMLElement} node
 * @param {Chair} chair
 * @param {number} seat
 * @param {import("./seating.js").Spot} spot
 */
function drawChair(node, chair, seat, spot) {
  const initial = [...plain(chair.name)][0] ?? "";
  node.style.transform = `translate(${spot.x}px, ${spot.y}px) translate(-50%, -50%)`;
  node.style.setProperty("--hue", String(chair.pair === null ? 200 + seat * 67 : 215 + chair.pair * 100));
  node.dataset.side = spot.side;
  flag(node, { turn: chair.on_turn, dimmed: chair.dimmed, paired: chair.pair !== null });
  find(node, ".avatar").textContent = initial.toUpperCase();
  write(find(node, ".name"), chair.name);
  write(find(node, ".note"), chair.note);
  write(find(node, ".badge"), chair.badge);
  write(find(node, ".bet"), chair.bet);
  const backs = Array.from({ length: Math.min(chair.holds + hiddenBefore(chair), MOST_BACKS) });
  fill(
    find(node, ".backs"),
    backs,
    () => element("i"),
    (back, _, at) => {
      back.style.transform = `rotate(${(at - (backs.length - 1) / 2) * 13}deg)`;
    },
  );
}

/**
 * Cards that lie face down before a seat are drawn as held, which leaves the cloth to its chips.
 * @param {Chair} chair
 */
function hiddenBefore({ cards }) {
  return cards.filter(({ card }) => !card).length;
}

/**
 * @param {Chair} chair
 * @param {number} seat
 * @param {Plan} table
 * @param {number} at Counted from the reader.
 * @param {boolean} isTrick
 * @returns {Place[]}
 */
function chairPlaces({ cards }, seat, table, at, isTrick) {
  const shown = cards.filter(({ card }) => card);
  const { x, y, width, step } = shownAt(table, at, shown.length);
  return shown.map((face, index) => ({
    key: `${seat}/${face.card}`,
    face,
    seat,
    ...(isTrick ? inTrick(table, at) : { x: x + (index - (shown.length - 1) / 2) * step, y, width }),
  }));
}

/**
 * @param {Felt} felt
 * @param {Plan} table
 * @returns {Place[]}
 */
function centrePlaces({ centre, pile }, table) {
  const heaps = centre.map(({ heap }) => heap ?? 0);
  const row = heaps[0] ? heapsOf(table, heaps) : rowOf(table, centre.length);
  const beneath = Array.from({ length: clamp(0, pile - centre.length, 6) }, (_, at) => ({
    ...rowOf(table, 1)[0],
    key: `pile/${at}`,
    face: {},
    angle: ((at * 67 + 25) % 180) - 90,
  }));
  return [
    ...beneath,
    ...centre.map((face, at) => ({
      ...row[at],
      key: `centre/${pile}/${face.heap ?? at}/${face.card}`,
      face,
    })),
  ];
}
