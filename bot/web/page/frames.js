// Frames in their order, with a pause over cards that are about to leave the table.

/** @import { Scope } from "./scope.js" */
/** @import { Frame, Sweep } from "./types.js" */

const READING_MILLISECONDS = { trick: 1200, heaps: 1200, note: 1200, reveal: 2200, showdown: 3600 };

export class Frames {
  /** @type {Frame[]} */
  #waiting = [];
  /** @type {Frame | null} */
  #last = null;
  #isShowing = false;
  /** Once every frame that has come has been drawn. */
  caughtUp = Promise.resolve();
  #draw;
  #drawn;
  #scope;

  /**
   * @param {Scope} scope
   * @param {(frame: Frame, sweep?: Sweep) => void} draw A sweep comes with the frame that clears it away.
   * @param {(frame: Frame) => void} drawn
   */
  constructor(scope, draw, drawn) {
    this.#scope = scope;
    this.#draw = draw;
    this.#drawn = drawn;
  }

  /** @param {Frame} frame */
  add(frame) {
    // A new socket numbers its frames afresh, and what was missed meanwhile is not played back.
    if (frame.frame === 1) [this.#waiting, this.#last] = [[], null];
    this.#waiting.push(frame);
    if (!this.#isShowing) this.caughtUp = this.#showAll();
  }

  async #showAll() {
    this.#isShowing = true;
    try {
      for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) await this.#show(next);
    } finally {
      this.#isShowing = false;
    }
  }

  /**
   * A tap on the table cuts it short.
   * @param {number} milliseconds
   */
  pause(milliseconds) {
    return new Promise((resume) => {
      this.#scope.after(milliseconds, () => resume(null));
      this.#scope.root.onpointerdown = resume;
    });
  }

  /** @param {Frame} frame */
  async #show(frame) {
    const [last, { sweep }] = [this.#last, frame.felt];
    const isSwept = last && sweep && cardsOf(sweep) !== cardsOf(last.felt.sweep);
    this.#last = frame;
    if (isSwept) {
      this.#draw(beforeSweep(last, frame, sweep));
      await this.pause(READING_MILLISECONDS[sweep.kind] / (1 + this.#waiting.length));
      if (this.#last !== frame) return;
    }
    this.#draw(frame, isSwept ? sweep : undefined);
    this.#drawn(frame);
  }
}

/**
 * Without its words, which change with the reader's language.
 * @param {Sweep | null} sweep
 */
function cardsOf(sweep) {
  return JSON.stringify(sweep, (name, part) => (name === "note" || name === "tag" ? undefined : part));
}

/**
 * The moment that no frame has: the table as it was, with the last card down and nothing yet taken.
 * @param {Frame} last
 * @param {Frame} next
 * @param {Sweep} sweep
 * @returns {Frame}
 */
function beforeSweep(last, next, sweep) {
  const chairs = last.felt.chairs.map((chair, seat) => ({
    ...chair,
    cards: sweep.by_seat[seat] ?? [],
    on_turn: seat === sweep.taker,
    bet: "",
  }));
  const isTrick = sweep.kind === "trick";
  const caption = isTrick ? last.caption : `<b>${sweep.note}</b>`;
  const felt = {
    ...last.felt,
    chairs,
    centre: sweep.centre,
    centre_note: isTrick || sweep.paid.length ? "" : sweep.note,
  };
  const laid = (isTrick ? sweep.by_seat.flat() : sweep.centre.filter(({ heap }) => heap)).map(
    ({ card }) => card,
  );
  const kept = last.hand?.cards.filter(({ card }) => !laid.includes(card)) ?? [];
  const cards = kept.map((card) => ({ ...card, playable: false, dimmed: false }));
  const hand = last.hand && { ...last.hand, cards, actions: [], premoves: [], dial: null, is_awaited: false };
  return { ...last, felt, hand, caption, mover: next.mover, clock: null, status: isTrick ? sweep.note : "" };
}
