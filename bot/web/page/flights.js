// Cards and chips on the move. Nothing tells the page how one came or went: it follows from two frames.

/** @import { Changes, Gone, Lying } from "./cards.js" */
/** @import { Felt, Frame, Sweep } from "./types.js" */
import { chips, heldBy } from "./chairs.js";
import { element, find } from "./dom.js";

const FLIGHT = { duration: 320, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)" };
const DEALING_MILLISECONDS = 500;
const MOST_DEALT = 6; // To one seat. More would only be a blur.
const FAR_WIDTH = 24; // Of a card at a seat.

/**
 * @typedef {object} Step
 * @property {Felt} before
 * @property {Frame} frame
 * @property {Sweep | undefined} sweep If its cards are leaving now.
 * @property {Changes} laid
 * @property {Changes} held
 */

/**
 * By seat, how many cards it has been dealt or has drawn. Those that it has taken off the table are not.
 * @param {Step} step
 */
export function dealtIn({ before, frame: { felt }, sweep }) {
  const drawn = (before.stock ?? 0) - (felt.stock ?? 0);
  return felt.chairs.map((chair, seat) => {
    const hasTaken = sweep?.taker === seat && (felt.stock !== null || before.pile > 0);
    if (hasTaken || (felt.stock !== null && drawn <= 0)) return 0;
    return Math.max(0, heldBy(chair) - heldBy(before.chairs[seat]));
  });
}

/**
 * @param {Step} step
 * @returns {import("./sounds.js").Sound | null}
 */
export function soundOf(step) {
  const { before, frame, sweep, laid } = step;
  const hasBet = frame.felt.chairs.some(({ bet }, seat) => bet && bet !== before.chairs[seat].bet);
  if (sweep?.paid.length) return "chips";
  if (dealtIn(step).some(Boolean)) return "deal";
  if (laid.come.length || laid.gone.length) return "card";
  return hasBet ? "chips" : null;
}

export class Flights {
  #scope;
  #felt;

  /**
   * @param {import("./scope.js").Scope} scope
   * @param {import("./felt.js").FeltView} felt
   */
  constructor(scope, felt) {
    this.#scope = scope;
    this.#felt = felt;
  }

  /** @param {Step} step */
  fly(step) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const gone = [...step.laid.gone, ...step.held.gone].filter(({ place }) => !place.isEmpty);
    const dealing = step.sweep ? FLIGHT.duration : 0;
    this.#bring(step, gone, dealing);
    this.#takeAway(step, gone);
    this.#deal(step, dealing);
    this.#moveChips(step);
  }

  /**
   * @param {Step} step
   * @param {Gone[]} gone Those that have only changed places are taken out of it.
   * @param {number} dealing When that begins.
   */
  #bring({ laid, held, frame, sweep }, gone, dealing) {
    /** @param {Lying} come */
    const formerBox = ({ place }) => {
      const at = gone.findIndex((each) => place.face.card && each.place.face.card === place.face.card);
      return at < 0 ? null : gone.splice(at, 1)[0].box;
    };
    const faceDown = laid.gone.filter(({ place }) => !place.face.card);
    for (const come of laid.come.filter(({ place }) => !place.isEmpty)) {
      const from = formerBox(come);
      const seat = come.place.seat ?? (sweep ? null : frame.mover);
      if (from) arrive(come.node, from);
      else if (faceDown.length && come.place.face.card && come.place.seat === undefined) turnOver(come.node);
      else arrive(come.node, this.#boxOf(seat, frame));
    }
    held.come.forEach((come, at) => {
      const from = formerBox(come);
      if (from) arrive(come.node, from);
      else arrive(come.node, this.#source(), dealing + (at * DEALING_MILLISECONDS) / held.come.length);
    });
  }

  /**
   * @param {Step} step
   * @param {Gone[]} gone
   */
  #takeAway({ held, frame, sweep }, gone) {
    for (const each of gone) {
      const isHeld = held.gone.includes(each);
      if (!isHeld && !sweep) continue;
      const ghost = element("div", each.node.className, ...each.node.childNodes);
      ghost.style.fontSize = each.node.style.fontSize;
      this.#send(ghost, each.box, isHeld || !sweep ? smallBox(this.#felt.root) : this.#takerOf(sweep, frame));
    }
  }

  /**
   * @param {Step} step
   * @param {number} start
   */
  #deal(step, start) {
    dealtIn(step).forEach((dealt, seat, all) => {
      const count = seat === step.frame.seat ? 0 : Math.min(dealt, MOST_DEALT);
      for (let at = 0; at < count; at++) {
        const back = element("div", "card back");
        back.style.fontSize = `${FAR_WIDTH * 1.3}px`;
        const delay = start + ((at + seat / all.length) * DEALING_MILLISECONDS) / count;
        this.#send(back, this.#source(), this.#boxOf(seat, step.frame), delay);
      }
    });
  }

  /** @param {Step} step */
  #moveChips({ before, frame, sweep }) {
    const pot = smallBox(find(this.#felt.root, ".centre-note"));
    frame.felt.chairs.forEach(({ bet }, seat) => {
      const chair = this.#felt.chairOf(seat);
      const former = before.chairs[seat].bet;
      if (bet && bet !== former) arrive(find(chair, ".bet"), smallBox(chair));
      if (former && !bet) this.#send(chips(3), smallBox(chair), pot);
      if (!sweep?.paid.includes(seat)) return;
      for (let at = 0; at < 5; at++) this.#send(chips(3), pot, smallBox(chair), at * 70);
      chair.animate([{}, { filter: "drop-shadow(0 0 12px #fccc40) brightness(1.25)" }, {}], 1200);
    });
  }

  /** Where cards are dealt from. */
  #source() {
    return smallBox(this.#felt.root.querySelector(".stock .deck") ?? this.#felt.root);
  }

  /**
   * @param {Sweep} sweep
   * @param {Frame} frame
   */
  #takerOf({ taker, kind, paid }, frame) {
    const { root } = this.#felt;
    if (paid.length) return smallBox(root);
    if (taker === null) return smallBox(root.querySelector(".discard .deck") ?? root);
    if (kind !== "trick") return this.#boxOf(taker, frame);
    const pile = root.querySelector(`.pair-${frame.felt.chairs[taker].pair} .deck`);
    return smallBox(pile ?? this.#felt.chairOf(taker));
  }

  /**
   * Of a seat's cards, or with no seat, of the middle of the table.
   * @param {number | null} seat
   * @param {Frame} frame
   */
  #boxOf(seat, frame) {
    if (seat === null) return smallBox(this.#felt.root);
    return smallBox(seat === frame.seat ? this.#scope.part("hand") : this.#felt.chairOf(seat));
  }

  /**
   * Flies something that is in no frame, and is gone when it lands.
   * @param {HTMLElement} ghost
   * @param {DOMRect} from
   * @param {DOMRect} to
   */
  #send(ghost, from, to, delay = 0) {
    ghost.classList.add("ghost");
    ghost.setAttribute("aria-hidden", "true");
    this.#scope.root.append(ghost);
    /** @param {DOMRect} box */
    const at = ({ x, y, width, height }) =>
      `translate(${x + width / 2}px, ${y + height / 2}px) translate(-50%, -50%)`;
    const steps = [
      { transform: at(from), opacity: 1 },
      { opacity: 1, offset: 0.8 },
      { transform: `${at(to)} scale(${to.width / from.width})`, opacity: 0 },
    ];
    ghost.animate(steps, { duration: 440, easing: "ease-in-out", delay }).onfinish = () => ghost.remove();
  }
}

/** @param {Element} node */
function smallBox(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return new DOMRect(x + (width - FAR_WIDTH) / 2, y + (height - FAR_WIDTH) / 2, FAR_WIDTH, FAR_WIDTH);
}

/**
 * @param {HTMLElement} node
 * @param {DOMRect} from
 */
function arrive(node, from, delay = 0) {
  const box = node.getBoundingClientRect();
  const across = from.x + from.width / 2 - box.x - box.width / 2;
  const down = from.y + from.height / 2 - box.y - box.height / 2;
  const transform = `translate(${across}px, ${down}px) ${getComputedStyle(node).transform} scale(${from.width / box.width})`;
  const start = { transform, opacity: from.width > FAR_WIDTH ? 1 : 0 };
  const steps = [start, { opacity: 1, offset: 0.3 }, {}];
  // On its way it crosses buttons and other cards, and a tap there is meant for them.
  node.style.pointerEvents = "none";
  node.animate(steps, { ...FLIGHT, delay, fill: "backwards" }).onfinish = () => {
    node.style.pointerEvents = "";
  };
}

/** @param {HTMLElement} node */
function turnOver(node) {
  node.animate([{ transform: `${getComputedStyle(node).transform} scaleX(0.01)` }, {}], FLIGHT);
}
