// The time left for a move: round its player's seat, and in figures.

/** @import { Scope } from "./scope.js" */
/** @import { Clock } from "./types.js" */
import { flag } from "./dom.js";
import { buzz } from "./telegram.js";

const TICK_MILLISECONDS = 250;
const HURRY_SHARE = 0.25;

export class ClockView {
  #ticking = 0;
  #wasHurried = false;
  #scope;
  #felt;

  /**
   * @param {Scope} scope
   * @param {import("./felt.js").FeltView} felt
   */
  constructor(scope, felt) {
    this.#scope = scope;
    this.#felt = felt;
  }

  /**
   * @param {Clock | null} clock
   * @param {number | null} reader
   */
  draw(clock, reader) {
    this.#scope.cancel(this.#ticking);
    for (const chair of this.#felt.root.querySelectorAll(".chair")) chair.removeAttribute("data-timed");
    this.#scope.part("seconds").textContent = "";
    if (!clock) return;
    const started = performance.now();
    const tick = () => {
      const left = Math.max(0, clock.left - (clock.runs ? (performance.now() - started) / 1000 : 0));
      const isHurried = left < clock.seconds * HURRY_SHARE;
      if (isHurried && !this.#wasHurried && clock.seat === reader) buzz("warning");
      this.#wasHurried = isHurried;
      flag(this.#felt.chairOf(clock.seat), { timed: true });
      flag(this.#scope.root, { hurried: isHurried });
      this.#felt.chairOf(clock.seat).style.setProperty("--left", String(left / clock.seconds));
      this.#scope.part("seconds").textContent = inFigures(Math.ceil(left));
      if (clock.runs) this.#ticking = this.#scope.after(TICK_MILLISECONDS, tick);
    };
    tick();
  }
}

/** @param {number} seconds */
function inFigures(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const [first, ...rest] = [...(hours ? [hours] : []), minutes, seconds % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}
