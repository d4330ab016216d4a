// Every choice that is not a card: bids, ranks, bets and pre-moves.

/** @import { Acts } from "./acts.js" */
/** @import { Key } from "./keys.js" */
/** @import { Presses } from "./presses.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Action, Hand } from "./types.js" */
import { DialRow, Sizing } from "./dial.js";
import { element } from "./dom.js";
import { drawKeys, drawRows, keepingFocus } from "./keys.js";

export class Controls {
  #rows = element("div", "rows");
  #dial = new DialRow();
  #leastHeight = 0;
  #scope;
  #presses;
  #acts;

  /**
   * @param {Scope} scope
   * @param {Presses} presses
   * @param {Acts} acts
   */
  constructor(scope, presses, acts) {
    this.#scope = scope;
    this.#presses = presses;
    this.#acts = acts;
    scope.part("docked").append(this.#dial.node, this.#rows);
  }

  /** @param {Hand | null} hand */
  draw(hand) {
    const dock = this.#scope.part("dock");
    const card = hand?.cards[0];
    if (card) dock.dataset.layout = !card.choice ? "beside" : card.lasts === "hand" ? "above" : "inline";
    keepingFocus(this.#scope.part("docked"), () => this.#drawKeys(hand, dock.dataset.layout === "beside"));
    this.#holdHeight(dock.dataset.layout === "inline");
  }

  /**
   * @param {Hand | null} hand
   * @param {boolean} isBeside Beside the cards there is room for pre-moves between turns.
   */
  #drawKeys(hand, isBeside) {
    const sizing =
      hand?.dial && new Sizing(this.#dial, hand.dial, hand.stamp, this.#acts, () => this.draw(hand));
    const pressed = this.#acts
      .guesses(hand?.moves_made ?? 0)
      .map((guess) => guess.kind === "press" && guess.id);
    /** @param {Action} action */
    const keyOf = (action) => {
      const key = { ...actionKey(action, this.#acts), ...sizing?.partOf(action) };
      return { ...key, isPressed: pressed.includes(key.id) };
    };
    const rows = hand?.actions ?? [];
    const isStep = (/** @type {Action} */ { choice }) => choice in (hand?.dial?.steps ?? {});
    const choices = rows
      .filter((row) => !isAside(row))
      .map((row) => row.filter((each) => !isStep(each)).map(keyOf));
    const asides = rows.filter(isAside).map((row) => row.map(keyOf));
    const premoves = (hand?.premoves ?? []).map(keyOf);
    if (premoves.length) (isBeside ? choices : asides).unshift(premoves);
    drawRows(this.#rows, choices, this.#presses);
    drawKeys(this.#dial.steps, rows.flat().filter(isStep).map(keyOf), this.#presses);
    if (rows.length || premoves.length || !hand?.cards.length)
      drawRows(this.#scope.part("asides"), asides, this.#presses);
    this.#dial.node.hidden = !sizing;
    sizing?.draw();
  }

  /**
   * It only grows, or the whole table would breathe in and out with every turn. Where cards are played by a
   * tap, that holds for a lone button: a pad of bids comes once in a deal, and then gives its room back.
   * @param {boolean} isInline
   */
  #holdHeight(isInline) {
    const docked = this.#scope.part("docked");
    if (isInline && this.#rows.querySelectorAll("button").length > 1) return;
    this.#leastHeight = Math.max(this.#leastHeight, docked.offsetHeight);
    docked.style.minHeight = `${this.#leastHeight}px`;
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
  const id = `${choice}/${label}/${lasts === "claim" ? stamp : ""}`;
  return { id, label, style, press: () => acts.send(action, { kind: "press", id }) };
}
