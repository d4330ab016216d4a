// The reader's choices on their way to the table. None waits for an earlier one: the socket keeps their order.

/** @import { TableLink } from "./table.js" */
/** @import { Answer, Choice, Deed } from "./types.js" */
import { words } from "./dom.js";
import { paragraph } from "./panels.js";
import { DOUBLE_TAP_MILLISECONDS } from "./presses.js";
import { buzz } from "./telegram.js";

export class Acts {
  /** Each with the number of moves that the reader will have made by it. @type {Map<Choice, number>} */
  #unanswered = new Map();
  #last = { choice: "", stamp: "", at: -Infinity };
  #movesMade = 0;
  #movesInDoubt = 0; // That number, for the last one that was on its way when the link was lost.
  #link;
  #toast;
  #panel;

  /**
   * @param {TableLink} link
   * @param {import("./toast.js").Toast} toast
   * @param {import("./panels.js").Panel} panel
   */
  constructor(link, toast, panel) {
    this.#toast = toast;
    this.#panel = panel;
    this.#link = link;
  }

  /**
   * @param {number} movesMade By the reader, as of a frame that has come.
   * @param {boolean} isFirst Of its socket.
   */
  notice(movesMade, isFirst) {
    this.#movesMade = movesMade;
    if (!isFirst) return;
    if (movesMade < this.#movesInDoubt) this.#toast(words["move-lost"]);
    this.#movesInDoubt = 0;
  }

  /**
   * @param {Choice} chosen
   * @param {Choice} [draft] It goes first, since the choice rests on it.
   */
  async send({ choice, stamp, lasts }, draft) {
    const sent = { choice, stamp, lasts };
    if (!this.#link.isOpen) return this.#toast(words.offline);
    if (this.#isRepeat(sent)) return this.#toast(words["double-tap"]);
    const isMove = lasts !== "hand";
    const movesMade = Math.max(this.#movesMade, ...this.#unanswered.values()) + Number(isMove);
    this.#unanswered.set(sent, movesMade);
    this.#last = { choice, stamp, at: performance.now() };
    buzz("light");
    if (draft) this.draft(draft);
    const answer = await this.#link.ask({ type: "act", choice, stamp });
    this.#unanswered.delete(sent);
    if (answer || !isMove) this.tell(answer, lasts === "claim");
    else this.#movesInDoubt = movesMade;
  }

  /**
   * The page keeps it too, so no harm is done if it is lost.
   * @param {Choice} draft
   */
  async draft({ choice, stamp }) {
    const answer = await this.#link.ask({ type: "act", choice, stamp });
    if (answer) this.tell(answer);
  }

  /** @param {Deed["deed"]} deed */
  async perform(deed) {
    this.tell(await this.#link.ask({ type: "do", deed }));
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
    if (!answer) return this.#toast(words.offline);
    if (!answer.ok) buzz("error");
    if (answer.alert) this.#panel.open("", [paragraph(answer.text ?? "")]);
    else if (answer.text && (isWanted || !answer.ok)) this.#toast(answer.text);
  }
}
