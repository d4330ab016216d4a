// Every choice that is not a card: bids, ranks and bets.

/** @import { Acts } from "./acts.js" */
/** @import { Action, Deed, Hand } from "./types.js" */
import { dialRow, Sizing } from "./dial.js";
import { byId, element, fillById, write } from "./dom.js";
import { offer } from "./presses.js";

/**
 * A button lasts only as long as its `id`, so one that has a finger or the focus never changes its meaning.
 * @typedef {{ id: string, label: string, style: string | null, press: () => void }} Key
 */

const keyRows = element("div", "rows");
let dockedHeight = 0;

/**
 * @param {Hand | null} hand
 * @param {Acts} acts
 */
export function drawControls(hand, acts) {
  const sizing = hand?.dial && new Sizing(hand.dial, hand.stamp, acts, () => drawControls(hand, acts));
  /** @param {Action} action */
  const keyOf = (action) => ({ ...actionKey(action, acts), ...sizing?.partOf(action) });
  const rows = hand?.actions ?? [];
  const deeds = (hand?.deeds ?? []).map((deed) => deedKey(deed, acts));
  const choices = rows.filter((row) => !isAside(row)).map((row) => row.map(keyOf));
  const asides = rows.filter(isAside).map((row) => row.map(keyOf));
  const premoves = (hand?.premoves ?? []).map((action) => actionKey(action, acts));
  place(hand);
  // Beside the cards there is room between turns. Elsewhere the row would lie over the cloth.
  if (premoves.length) (byId("dock").dataset.layout === "beside" ? choices : asides).unshift(premoves);
  drawRows(keyRows, deeds.length ? [deeds, ...choices] : choices);
  if (rows.length || premoves.length || !hand?.cards.length) drawRows(byId("asides"), asides);
  dialRow.hidden = !sizing;
  sizing?.draw();
  // It only grows, or the whole table would breathe in and out with every turn.
  dockedHeight = Math.max(dockedHeight, byId("docked").offsetHeight);
  byId("docked").style.minHeight = `${dockedHeight}px`;
}

/**
 * Where cards are played by a tap, controls are rare and float over the cloth. Elsewhere they have a place.
 * @param {Hand | null} hand
 */
function place(hand) {
  const dock = byId("dock");
  const card = hand?.cards[0];
  if (card) dock.dataset.layout = !card.choice ? "beside" : card.lasts === "hand" ? "above" : "floating";
  const home = byId(["beside", "above"].includes(dock.dataset.layout ?? "") ? "docked" : "floating");
  if (keyRows.parentElement !== home) home.append(dialRow, keyRows);
}

/** @param {Action[]} row */
function isAside(row) {
  return row.every(({ lasts }) => lasts === "hand");
}

/**
 * @param {Action} action
 * @param {Acts} acts
 * @returns {Key}
 */
function actionKey(action, acts) {
  const { choice, label, lasts, stamp, style } = action;
  // An answer to the next claim has the same words.
  const claim = lasts === "claim" ? stamp : "";
  return { id: `${choice}/${label}/${claim}`, label, style, press: () => acts.send(action) };
}

/**
 * @param {Deed} offered
 * @param {Acts} acts
 * @returns {Key}
 */
function deedKey({ deed, label }, acts) {
  return { id: deed, label, style: "primary", press: () => acts.perform(deed) };
}

/**
 * @param {HTMLElement} parent
 * @param {Key[][]} rows
 */
function drawRows(parent, rows) {
  const named = rows.map((keys) => ({ id: keys.map(({ id }) => id).join(), keys }));
  for (const [row, { keys }] of fillById(parent, named, () => element("div", "row"))) {
    for (const [button, { label, style, press }] of fillById(row, keys, () => element("button"))) {
      write(button, label).dataset.style = style ?? "";
      offer(button, press);
    }
  }
}
