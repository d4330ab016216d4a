// Every choice that is not a card: bids, ranks and bets.

/** @import { Presses } from "./presses.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Acts } from "./acts.js" */
/** @import { Action, Deed, Hand } from "./types.js" */
import { DialRow, Sizing } from "./dial.js";
import { element, fillById, write } from "./dom.js";

/**
 * A button lasts only as long as its `id`, so one that has a finger or the focus never changes its meaning.
 * @typedef {{ id: string, label: string, style: string | null, press: () => void }} Key
 */

export class Controls {
  #keyRows = element("div", "rows");
  #dialRow = new DialRow();
  #dockedHeight = 0;
  #scope;
  #presses;

  /**
   * @param {Scope} scope
   * @param {Presses} presses
   */
  constructor(scope, presses) {
    this.#scope = scope;
    this.#presses = presses;
  }

  /**
   * @param {Hand | null} hand
   * @param {Acts} acts
   */
  draw(hand, acts) {
    const sizing =
      hand?.dial && new Sizing(this.#dialRow, hand.dial, hand.stamp, acts, () => this.draw(hand, acts));
    /** @param {Action} action */
    const keyOf = (action) => ({ ...actionKey(action, acts), ...sizing?.partOf(action) });
    const rows = hand?.actions ?? [];
    const deeds = (hand?.deeds ?? []).map((deed) => deedKey(deed, acts));
    const choices = rows.filter((row) => !isAside(row)).map((row) => row.map(keyOf));
    const asides = rows.filter(isAside).map((row) => row.map(keyOf));
    const premoves = (hand?.premoves ?? []).map((action) => actionKey(action, acts));
    this.#place(hand);
    // Beside the cards there is room between turns. Elsewhere the row would lie over the cloth.
    if (premoves.length)
      (this.#scope.part("dock").dataset.layout === "beside" ? choices : asides).unshift(premoves);
    this.#drawRows(this.#keyRows, deeds.length ? [deeds, ...choices] : choices);
    if (rows.length || premoves.length || !hand?.cards.length)
      this.#drawRows(this.#scope.part("asides"), asides);
    this.#dialRow.node.hidden = !sizing;
    sizing?.draw();
    // It only grows, or the whole table would breathe in and out with every turn.
    this.#dockedHeight = Math.max(this.#dockedHeight, this.#scope.part("docked").offsetHeight);
    this.#scope.part("docked").style.minHeight = `${this.#dockedHeight}px`;
  }

  /**
   * Where cards are played by a tap, controls are rare and float over the cloth. Elsewhere they have a place.
   * @param {Hand | null} hand
   */
  #place(hand) {
    const dock = this.#scope.part("dock");
    const card = hand?.cards[0];
    if (card) dock.dataset.layout = !card.choice ? "beside" : card.lasts === "hand" ? "above" : "floating";
    const home = this.#scope.part(
      ["beside", "above"].includes(dock.dataset.layout ?? "") ? "docked" : "floating",
    );
    if (this.#keyRows.parentElement !== home) home.append(this.#dialRow.node, this.#keyRows);
  }

  /**
   * @param {HTMLElement} parent
   * @param {Key[][]} rows
   */
  #drawRows(parent, rows) {
    const named = rows.map((keys) => ({ id: keys.map(({ id }) => id).join(), keys }));
    for (const [row, { keys }] of fillById(parent, named, () => element("div", "row"))) {
      for (const [button, { label, style, press }] of fillById(row, keys, () => element("button"))) {
        write(button, label).dataset.style = style ?? "";
        this.#presses.offer(button, press);
      }
    }
  }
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
