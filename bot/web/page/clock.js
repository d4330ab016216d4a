// The time left for a move: round its player's seat, and in figures.

/** @import { Clock } from "./types.js" */
import { byId, flag } from "./dom.js";
import { chairOf } from "./felt.js";
import { buzz } from "./telegram.js";

const TICK_MILLISECONDS = 250;
const HURRY_SHARE = 0.25;
let ticking = 0;
let wasHurried = false;

/**
 * @param {Clock | null} clock
 * @param {number | null} reader
 */
export function drawClock(clock, reader) {
  clearInterval(ticking);
  for (const chair of byId("chairs").children) chair.removeAttribute("data-timed");
  byId("seconds").textContent = "";
  if (!clock) return;
  const started = performance.now();
  const tick = () => {
    const left = Math.max(0, clock.left - (clock.runs ? (performance.now() - started) / 1000 : 0));
    const isHurried = left < clock.seconds * HURRY_SHARE;
    if (isHurried && !wasHurried && clock.seat === reader) buzz("warning");
    wasHurried = isHurried;
    flag(chairOf(clock.seat), { timed: true });
    flag(byId("table"), { hurried: isHurried });
    chairOf(clock.seat).style.setProperty("--left", String(left / clock.seconds));
    byId("seconds").textContent = inFigures(Math.ceil(left));
  };
  tick();
  if (clock.runs) ticking = setInterval(tick, TICK_MILLISECONDS);
}

/** @param {number} seconds */
function inFigures(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const [first, ...rest] = [...(hours ? [hours] : []), minutes, seconds % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}
