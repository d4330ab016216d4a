// Every choice that is not a card: bids, ranks, bets and their slider.

/** @import { Action, Choice, Dial, Hand } from "./types.js" */
import { byId, element, fill, find, flag, words, write } from "./dom.js";

/**
 * @typedef {object} Deeds
 * @property {(choice: Choice) => Promise<void>} act
 * @property {(deed: string) => Promise<void>} perform
 *
 * @typedef {{ label: string, style: string | null, press: () => Promise<void> }} Key
 */

const slider = Object.assign(document.createElement("input"), { type: "range" });
const dialRow = element("label", "dial", slider, element("output"));
const keyRows = element("div", "rows");
let dockedHeight = 0;

/**
 * Where cards are played by a tap, controls are rare and float over the cloth. Elsewhere they have a place.
 * @param {Hand | null} hand
 * @param {Deeds} deeds
 */
export function drawControls(hand, deeds) {
  const dock = byId("dock");
  const card = hand?.cards[0];
  if (card) dock.dataset.layout = !card.choice ? "beside" : card.toggles ? "above" : "floating";
  const home = byId(["beside", "above"].includes(dock.dataset.layout ?? "") ? "docked" : "floating");
  if (keyRows.parentElement !== home) home.append(dialRow, keyRows);
  /** @param {Action} action */
  const keyOf = (action) => ({ ...action, press: () => deeds.act(action) });
  const rows = hand?.actions ?? [];
  const isAside = (/** @type {Action[]} */ row) => row.every(({ stamp }) => stamp === "h");
  const offered = (hand?.deeds ?? []).map(({ deed, label }) => ({
    label,
    style: "primary",
    press: () => deeds.perform(deed),
  }));
  const choices = rows.filter((row) => !isAside(row)).map((row) => row.map(keyOf));
  drawRows(keyRows, offered.length ? [offered, ...choices] : choices);
  if (rows.length)
    drawRows(
      byId("asides"),
      rows.filter(isAside).map((row) => row.map(keyOf)),
    );
  dialRow.hidden = !hand?.dial;
  if (hand?.dial) drawDial(hand.dial, (choice) => deeds.act({ choice, stamp: hand.stamp }));
  // It only grows, or the whole table would breathe in and out with every turn.
  dockedHeight = Math.max(dockedHeight, byId("docked").offsetHeight);
  byId("docked").style.minHeight = `${dockedHeight}px`;
}

/**
 * @param {HTMLElement} parent
 * @param {Key[][]} rows
 */
function drawRows(parent, rows) {
  fill(
    parent,
    rows,
    () => element("div", "row"),
    (row, keys) => {
      fill(
        row,
        keys,
        () => element("button"),
        (button, { label, style, press }) => {
          write(button, label).dataset.style = style ?? "";
          button.onclick = press;
        },
      );
    },
  );
}

/**
 * @param {Dial} dial
 * @param {(choice: string) => Promise<void>} choose
 */
function drawDial({ verb, least, most, step, value }, choose) {
  // The last notch is the most, which need not be a whole number of steps from the least.
  const notches = Math.ceil((most - least) / step);
  const chosen = () => Math.min(most, least + slider.valueAsNumber * step);
  const show = (/** @type {number} */ number) => {
    slider.ariaValueText = String(number);
    find(dialRow, "output").textContent = number.toLocaleString(document.documentElement.lang);
  };
  Object.assign(slider, { min: 0, max: notches, ariaLabel: words.amount });
  if (!dialRow.hasAttribute("data-held")) {
    slider.valueAsNumber = Math.ceil((value - least) / step);
    show(value);
  }
  slider.oninput = () => show(chosen());
  slider.onchange = () => choose(`${verb} ${chosen()}`);
  slider.onpointerdown = () => flag(dialRow, { held: true });
  slider.onlostpointercapture = slider.onpointerup = () => flag(dialRow, { held: false });
}
