// One seat: its portrait, its plate, and what it holds, has bet and has taken.

/** @import { Chair } from "./types.js" */
/** @import { Spot } from "./seating.js" */
import { drawing, element, fill, find, flag, plain, words, write } from "./dom.js";

const MOST_BACKS = 7;
const LETTER_PIXELS = 6.4;
// The server begins a computer's name with it, and nobody else's.
const ROBOT = /^🤖\s*/u;
const TEAM_HUES = [212, 18, 285];

/**
 * @typedef {object} Sitting
 * @property {Spot} spot
 * @property {number} hue
 * @property {string | null} photo
 * @property {boolean} isDealer
 */

export function createChair() {
  const plate = element("div", "plate", element("bdi", "name"), element("span", "note"));
  const bet = element("div", "bet", chips(2), element("span"));
  const parts = (/** @type {string[]} */ ...names) => names.map((name) => element("div", name));
  return element(
    "div",
    "chair",
    ...parts("backs", "avatar"),
    plate,
    ...parts("badge", "dealer", "tricks"),
    bet,
  );
}

/** @param {number} count */
export function chips(count) {
  return element("span", "chips", ...Array.from({ length: count }, () => drawing("chip")));
}

/**
 * @param {number} seat
 * @param {number | null} pair
 */
export function hueOf(seat, pair) {
  return pair === null ? (205 + seat * 83) % 360 : TEAM_HUES[pair % TEAM_HUES.length];
}

/** @param {string} name */
export function initialsOf(name) {
  const firsts = plain(name)
    .split(/\s+/)
    .map((word) => /[\p{L}\p{N}]/u.exec(word)?.[0] ?? "");
  return (firsts.filter(Boolean).slice(0, 2).join("") || ([...plain(name)][0] ?? "")).toUpperCase();
}

/**
 * Cards that lie face down before a seat are drawn as held, which leaves the cloth to its chips.
 * @param {Chair} chair
 */
export function heldBy({ holds, cards }) {
  return holds + cards.filter(({ card }) => !card).length;
}

/**
 * @param {HTMLElement} node
 * @param {Chair} chair
 * @param {Sitting} sitting
 */
export function drawChair(node, chair, { spot, hue, photo, isDealer }) {
  node.style.transform = `translate(${spot.x - spot.width / 2}px, ${spot.y - spot.height / 2}px)`;
  Object.assign(node.style, { width: `${spot.width}px`, height: `${spot.height}px` });
  node.style.setProperty("--hue", String(hue));
  node.style.setProperty("--bet", `${spot.bet.x - spot.x}px, ${spot.bet.y - spot.y}px`);
  node.dataset.side = spot.side;
  flag(node, { turn: chair.on_turn, out: chair.dimmed, paired: chair.pair !== null });
  drawPortrait(find(node, ".avatar"), chair.name, photo);
  write(find(node, ".name"), chair.name.replace(ROBOT, ""));
  const [note, badge] = labelsOf(chair, isDealer, spot.width);
  write(find(node, ".note"), note);
  write(find(node, ".badge"), badge);
  write(find(node, ".bet > :last-child"), chair.bet);
  find(node, ".bet").hidden = !chair.bet;
  drawToken(find(node, ".dealer"), isDealer ? "D" : "", plain(chair.badge));
  drawToken(
    find(node, ".tricks"),
    chair.tricks ? String(chair.tricks) : "",
    `${words.tricks}: ${chair.tricks}`,
  );
  drawBacks(find(node, ".backs"), Math.min(heldBy(chair), MOST_BACKS));
}

/**
 * The note and the badge. The end of a note that is too long for the plate becomes the badge, if there is none.
 * @param {Chair} chair
 * @param {boolean} isDealer Then the button says what the badge would.
 * @param {number} width
 */
export function labelsOf({ note, badge, tricks, bet }, isDealer, width) {
  const own = isDealer ? "" : badge;
  const [first, ...rest] = note.split(" · ");
  const isLong = plain(note).length * LETTER_PIXELS > width;
  return isLong && !own && !tricks && !bet ? [first, rest.join(" · ")] : [note, own];
}

/**
 * @param {HTMLElement} node
 * @param {string} sign
 * @param {string} meaning
 */
function drawToken(node, sign, meaning) {
  node.textContent = sign;
  node.title = meaning;
  node.ariaLabel = meaning;
  node.setAttribute("role", "img");
}

/**
 * The initials lie under the photo, so they show until it has come, and if it never does.
 * @param {HTMLElement} node
 * @param {string} name
 * @param {string | null} photo
 */
function drawPortrait(node, name, photo) {
  if (node.dataset.of === `${name}/${photo}`) return;
  node.dataset.of = `${name}/${photo}`;
  flag(node, { computer: ROBOT.test(name) });
  node.replaceChildren(ROBOT.test(name) ? drawing("robot") : initialsOf(name));
  if (!photo) return;
  const image = Object.assign(new Image(), { src: photo, alt: "", draggable: false });
  image.onerror = () => image.remove();
  node.append(image);
}

/**
 * @param {HTMLElement} node
 * @param {number} count
 */
function drawBacks(node, count) {
  fill(
    node,
    Array.from({ length: count }),
    () => element("i"),
    (back, _, at) => {
      back.style.transform = `rotate(${(at - (count - 1) / 2) * 12}deg)`;
    },
  );
}
