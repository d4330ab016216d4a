// Cards on the move. Nothing tells the page how a card came or went: it follows from two frames.

/** @import { Changes, Gone, Lying } from "./cards.js" */

const FLIGHT = { duration: 320, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)" };
const DEALING_MILLISECONDS = 500;

/**
 * @param {import("./scope.js").Scope} scope
 * @param {import("./felt.js").FeltView} felt
 * @param {Changes} table
 * @param {Changes} hand
 * @param {{ mover: number | null, reader: number | null, taker?: number | null }} seats
 */
export function fly(scope, felt, table, hand, { mover, reader, taker }) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  /** @param {number | null} seat With none, the middle of the table. */
  const boxOf = (seat) => smallBox(seat === null ? felt.root : felt.chairOf(seat));
  const gone = [...table.gone, ...hand.gone];
  /** @param {Lying} come */
  const formerBox = ({ place }) => {
    const at = gone.findIndex((each) => place.face.card && each.place.face.card === place.face.card);
    return at < 0 ? null : gone.splice(at, 1)[0].box;
  };
  const turnedOver = table.gone.filter(({ place }) => !place.face.card);
  for (const come of table.come) {
    const from = formerBox(come);
    const back = turnedOver.find(({ place }) => place.x === come.place.x && come.place.face.card);
    if (from) arrive(come.node, from);
    else if (back) turnOver(come.node);
    else arrive(come.node, boxOf(come.place.seat ?? (taker === undefined ? mover : null)));
  }
  hand.come.forEach((come, at) => {
    arrive(come.node, formerBox(come) ?? boxOf(null), (at * DEALING_MILLISECONDS) / hand.come.length);
  });
  for (const each of gone) {
    if (hand.gone.includes(each)) leave(scope.root, each, boxOf(null));
    else if (taker !== undefined)
      leave(
        scope.root,
        each,
        taker !== null && taker === reader ? smallBox(scope.part("hand")) : boxOf(taker),
      );
  }
}

/** @param {Element} node */
function smallBox(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return new DOMRect(x + width / 2 - 12, y + height / 2 - 17, 24, 34);
}

/**
 * The transform that would put a card there.
 * @param {HTMLElement} node
 * @param {DOMRect} to
 */
function shift(node, to) {
  const from = node.getBoundingClientRect();
  const across = to.x + to.width / 2 - from.x - from.width / 2;
  const down = to.y + to.height / 2 - from.y - from.height / 2;
  return `translate(${across}px, ${down}px) ${getComputedStyle(node).transform} scale(${to.width / from.width})`;
}

/**
 * @param {HTMLElement} node
 * @param {DOMRect} from
 */
function arrive(node, from, delay = 0) {
  const start = { transform: shift(node, from), opacity: from.width > 24 ? 1 : 0 };
  node.animate([start, { opacity: 1, offset: 0.3 }, {}], { ...FLIGHT, delay, fill: "backwards" });
}

/** @param {HTMLElement} node */
function turnOver(node) {
  node.animate([{ transform: `${getComputedStyle(node).transform} scaleX(0.01)` }, {}], FLIGHT);
}

/**
 * @param {HTMLElement} root
 * @param {Gone} gone
 * @param {DOMRect} to
 */
function leave(root, { node, box }, to) {
  const ghost = document.createElement("div");
  ghost.className = `${node.className} ghost`;
  ghost.append(...node.childNodes);
  ghost.style.fontSize = node.style.fontSize;
  ghost.style.setProperty("--at", `${box.x}px, ${box.y}px`);
  root.append(ghost);
  const steps = [{}, { opacity: 1, offset: 0.7 }, { transform: shift(ghost, to), opacity: 0 }];
  ghost.animate(steps, { duration: 420, easing: "ease-in-out" }).onfinish = () => ghost.remove();
}
