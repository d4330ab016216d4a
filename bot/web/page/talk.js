// Reactions and remarks: making one, and the bubble by its author's seat.

/** @import { Parts } from "./menu.js" */
/** @import { TableLink } from "./table.js" */
/** @import { Reaction } from "./types.js" */
import { element, given, words, write } from "./dom.js";

const LONGEST_REMARK = 80;
const REACTION_MILLISECONDS = 2600;
const REMARK_MILLISECONDS = 6000;

export class Talk {
  /** It keeps an unsent remark while the panel is closed. */
  #input = Object.assign(document.createElement("input"), { maxLength: LONGEST_REMARK, autocomplete: "off" });
  #parts;
  #link;
  #felt;

  /**
   * @param {Parts} parts
   * @param {TableLink} link
   * @param {import("./felt.js").FeltView} felt
   */
  constructor(parts, link, felt) {
    this.#parts = parts;
    this.#link = link;
    this.#felt = felt;
    parts.scope.part("react").onclick = () => this.#open();
    // A long remark may lie over a card, so a tap on the table puts it away.
    felt.root.onpointerdown = () => {
      for (const bubble of felt.root.querySelectorAll(".bubble")) bubble.remove();
    };
  }

  /**
   * It leans towards the middle as far as its seat is from there, so it never leaves the table.
   * @param {Reaction} said
   */
  show({ seat, reaction }) {
    const [chair, { root }] = [this.#felt.chairOf(seat), this.#felt];
    if (!chair) return;
    const isSign = given.reactions.includes(reaction);
    const [box, table] = [chair.getBoundingClientRect(), root.getBoundingClientRect()];
    const [x, top] = [box.x + box.width / 2 - table.x, box.y - table.y];
    const isBelow = top < table.height * 0.3;
    const bubble = element("p", `bubble ${isSign ? "reaction" : "remark"}`, reaction);
    Object.assign(bubble.dataset, { seat, way: isBelow ? "down" : "up" });
    Object.assign(bubble.style, { left: `${x}px`, top: `${isBelow ? top + box.height : top}px` });
    bubble.style.setProperty("--lean", `${isSign ? 50 : (100 * x) / table.width}%`);
    bubble.setAttribute("role", "status");
    root.querySelector(`.bubble[data-seat="${seat}"]`)?.remove();
    root.append(bubble);
    this.#parts.scope.after(isSign ? REACTION_MILLISECONDS : REMARK_MILLISECONDS, () => bubble.remove());
  }

  #open() {
    const { panel, acts } = this.#parts;
    const signs = given.reactions.map((sign, reaction) => {
      const button = element("button", "", sign);
      button.onclick = async () => {
        panel.close();
        acts.tell(await this.#link.ask({ type: "react", reaction }));
      };
      return button;
    });
    panel.open(words.react, [element("div", "reactions", ...signs), ...this.#form()]);
  }

  /** A refusal is shown under it, since a phone's keyboard covers the toast. */
  #form() {
    const input = Object.assign(this.#input, {
      placeholder: words.remark,
      ariaLabel: words.remark,
      enterKeyHint: "send",
    });
    const send = element("button", "key", words.say);
    const form = element("form", "row", input, send);
    const refusal = element("p", "refusal");
    send.dataset.style = "primary";
    refusal.setAttribute("role", "alert");
    form.onsubmit = async (event) => {
      event.preventDefault();
      const text = input.value.trim();
      if (!text) return;
      input.value = "";
      const answer = await this.#link.ask({ type: "say", text });
      if (answer?.ok) return form.isConnected && this.#parts.panel.close();
      input.value ||= text;
      write(refusal, answer?.text ?? words.offline);
    };
    return [form, refusal];
  }
}
