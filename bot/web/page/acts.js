// The reader's choices on their way to the table. None waits for an earlier one: the socket keeps their order.

/** @import { Guess } from "./guesses.js" */
/** @import { TableLink } from "./table.js" */
/** @import { Answer, Choice, Deed } from "./types.js" */
import { words } from "./dom.js";
import { DOUBLE_TAP_MILLISECONDS } from "./presses.js";
import { buzz } from "./telegram.js";

/**
 * @typedef {object} Screen
 * @property {(text: string) => void} toast
 * @property {(text: string) => void} alert
 * @property {() => void} redraw
 * @property {() => Promise<unknown>} caughtUp Once every frame that has come has been drawn.
 */

export class Acts {
  /** Each with the number of moves that the reader will have made by it. @type {Map<Choice, number>} */
  #unanswered = new Map();
  /** Each with the number of the reader's moves at which a frame has it already. @type {Map<Guess, number>} */
  #guesses = new Map();
  #last = { choice: "", stamp: "", at: -Infinity };
  #movesMade = 0;
  #movesInDoubt = 0; // That number, for the last one that was on its way when the link was lost.
  #link;
  #screen;

  /**
   * @param {TableLink} link
   * @param {Screen} screen
   */
  constructor(link, screen) {
    this.#link = link;
    this.#screen = screen;
  }

  /**
   * @param {number} movesMade By the reader, as of a frame that has come.
   * @param {boolean} isFirst Of its socket.
   */
  notice(movesMade, isFirst) {
    this.#movesMade = movesMade;
    if (!isFirst) return;
    if (movesMade < this.#movesInDoubt) this.#screen.toast(words["move-lost"]);
    this.#movesInDoubt = 0;
  }

  /**
   * Those that a frame does not show yet.
   * @param {number} movesMade As of that frame.
   */
  guesses(movesMade) {
    return [...this.#guesses].filter(([, until]) => movesMade < until).map(([guess]) => guess);
  }

  /**
   * @param {Choice} chosen
   * @param {Guess} [guess]
   * @param {Choice} [draft] It goes first, since the choice rests on it.
   */
  async send({ choice, stamp, lasts }, guess, draft) {
    const sent = { choice, stamp, lasts };
    if (!this.#link.isOpen) return this.#screen.toast(words.offline);
    if (this.#isRepeat(sent)) return this.#screen.toast(words["double-tap"]);
    const isMove = lasts !== "hand";
    const movesMade = Math.max(this.#movesMade, ...this.#unanswered.values()) + Number(isMove);
    this.#unanswered.set(sent, movesMade);
    this.#last = { choice, stamp, at: performance.now() };
    buzz("light");
    if (draft) this.draft(draft);
    const asked = this.#link.ask({ type: "act", choice, stamp });
    if (guess) this.#guesses.set(guess, isMove ? movesMade : Infinity);
    this.#screen.redraw();
    const answer = await asked;
    this.#unanswered.delete(sent);
    if (answer || !isMove) this.tell(answer, lasts === "claim");
    else this.#movesInDoubt = movesMade;
    if (answer?.ok) await this.#screen.caughtUp();
    if (guess && this.#guesses.delete(guess)) this.#screen.redraw();
  }

  /**
   * The page keeps it too, so no harm is done if it is lost.
   * @param {Choice} draft
   */
  async draft({ choice, stamp }) {
    const answer = await this.#link.ask({ type: "act", choice, stamp });
    if (answer) this.tell(answer);
  }

  /**
   * Gives whether it was done.
   * @param {Deed} offered
   */
  async perform({ deed, argument = "" }) {
    const answer = await this.#link.ask({ type: "do", deed, argument });
    this.tell(answer);
    return Boolean(answer?.ok);
  }

  /** @param {Choice} chosen */
  #isRepeat({ choice, stamp }) {
    const last = this.#last;
    const isHasty = performance.now() - last.at < DOUBLE_TAP_MILLISECONDS;
    if (isHasty && choice === last.choice && stamp !== last.stamp) return true;
    return [...this.#unanswered.keys()].some((each) => each.choice === choice && each.stamp === stamp);
  }

  /**
   * A move that has been made shows for itself, so its words are left out unless they are asked for.
   * @param {Answer | null} answer
   */
  tell(answer, isWanted = false) {
    if (!answer) return this.#screen.toast(words.offline);
    if (!answer.ok) buzz("error");
    if (answer.alert) this.#screen.alert(answer.text ?? "");
    else if (answer.text && (isWanted || !answer.ok)) this.#screen.toast(answer.text);
  }
}
