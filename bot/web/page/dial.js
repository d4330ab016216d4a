// The size of a bet. The page keeps it, so its slider and its buttons never wait for the table's answer.

/** @import { Acts } from "./acts.js" */
/** @import { Key } from "./keys.js" */
/** @import { Action, Choice, Dial } from "./types.js" */
import { element, words } from "./dom.js";

const NUMBER = /\d([\d\s,.]*\d)?/;

/** The slider, and what the reader has chosen in which decision. */
export class DialRow {
  slider = Object.assign(document.createElement("input"), { type: "range" });
  steps = element("div", "steps");
  node = element("div", "dial", this.slider, this.steps);
  kept = { stamp: "", size: 0 };
  /** The label of an ordinary bet. The largest may have words of its own. */
  wording = "0";
}

export class Sizing {
  #row;
  #dial;
  #stamp;
  #acts;
  #redraw;

  /**
   * @param {DialRow} row
   * @param {Dial} dial
   * @param {string} stamp
   * @param {Acts} acts
   * @param {() => void} redraw
   */
  constructor(row, dial, stamp, acts, redraw) {
    this.#row = row;
    this.#dial = dial;
    this.#stamp = stamp;
    this.#acts = acts;
    this.#redraw = redraw;
  }

  get #size() {
    return this.#row.kept.stamp === this.#stamp ? this.#row.kept.size : this.#dial.value;
  }

  get #draft() {
    return this.#sized(this.#dial.verb);
  }

  /**
   * @param {string} verb
   * @returns {Choice}
   */
  #sized(verb) {
    return { choice: `${verb} ${this.#size}`, stamp: this.#stamp, lasts: "decision" };
  }

  draw() {
    const { slider } = this.#row;
    const { least, most, step } = this.#dial;
    // The last notch is the most, which need not be a whole number of steps from the least.
    Object.assign(slider, { min: 0, max: Math.ceil((most - least) / step) });
    slider.valueAsNumber = Math.ceil((this.#size - least) / step);
    slider.ariaLabel = words.amount;
    slider.ariaValueText = String(this.#size);
    slider.oninput = () => this.#keep(least + slider.valueAsNumber * step);
    slider.onchange = () => this.#choose(least + slider.valueAsNumber * step);
  }

  /**
   * What is different about a button because it changes the size, or plays it.
   * @param {Action} action
   * @returns {Partial<Key>}
   */
  partOf(action) {
    const { move, value, steps, stops } = this.#dial;
    const { choice } = action;
    if (choice === `${move} ${value}`)
      return { id: `${move}/${this.#stamp}`, label: this.#label(action), press: () => this.#play() };
    if (choice in steps) return { press: () => this.#step(action) };
    if (!(choice in stops)) return {};
    return {
      style: stops[choice] === this.#size ? "primary" : null,
      press: () => this.#choose(stops[choice]),
    };
  }

  /** @param {Action} action */
  #label({ label }) {
    const { value, most } = this.#dial;
    if (value < most) this.#row.wording = label;
    return this.#size === value ? label : this.#row.wording.replace(NUMBER, inFigures(this.#size));
  }

  #play() {
    const bet = this.#sized(this.#dial.move);
    const id = `${this.#dial.move}/${this.#stamp}`;
    this.#acts.send(
      bet,
      { kind: "press", id, bet: inFigures(this.#size) },
      this.#row.kept.stamp === this.#stamp ? this.#draft : undefined,
    );
  }

  /** @param {Action} action */
  #step(action) {
    const step = this.#dial.steps[action.choice];
    const end = step < 0 ? this.#dial.least : this.#dial.most;
    // The table says why it can go no further.
    if (this.#size === end) this.#acts.send(action, undefined, this.#draft);
    else this.#choose(this.#size + step);
  }

  /**
   * The table is told too, so that the chat can take over with the same size.
   * @param {number} size
   */
  #choose(size) {
    this.#keep(size);
    this.#acts.draft(this.#draft);
  }

  /** @param {number} size */
  #keep(size) {
    this.#row.kept = {
      stamp: this.#stamp,
      size: Math.max(this.#dial.least, Math.min(size, this.#dial.most)),
    };
    this.#redraw();
  }
}

/** @param {number} number */
function inFigures(number) {
  return number.toLocaleString(document.documentElement.lang);
}
