// What can be done to the table besides moving. What it is asking lies in sight, and the rest is in the menu.

/** @import { Key } from "./keys.js" */
/** @import { Deed } from "./types.js" */
import { element, words } from "./dom.js";
import { drawKeys, keepingFocus } from "./keys.js";
import { paragraph } from "./panels.js";
import { sounds } from "./sounds.js";

/**
 * @typedef {object} Parts
 * @property {import("./scope.js").Scope} scope
 * @property {import("./presses.js").Presses} presses
 * @property {import("./panels.js").Panel} panel
 * @property {import("./acts.js").Acts} acts
 */

export class Menu {
  #list = element("div", "menu");
  /** @type {Deed[]} */
  #deeds = [];
  #parts;
  #pages;
  #onLeft;

  /**
   * @param {Parts} parts
   * @param {Record<string, () => void>} pages By the word for each, what opens it.
   * @param {() => void} onLeft
   */
  constructor(parts, pages, onLeft) {
    this.#parts = parts;
    this.#pages = pages;
    this.#onLeft = onLeft;
    parts.scope.part("menu").onclick = () => parts.panel.open(words.menu, [this.#list]);
  }

  /** @param {Deed[]} deeds */
  draw(deeds) {
    const { scope, presses } = this.#parts;
    this.#deeds = deeds;
    const answers = deeds.filter(({ is_asked }) => is_asked).map((deed) => this.#deedKey(deed));
    if (answers.length) answers[0].style = "primary";
    const pages = Object.entries(this.#pages).map(([id, press]) => ({ id, label: words[id], press }));
    const sound = { id: "sound", label: words.sound, press: () => this.#switchSound() };
    const others = deeds.filter(({ is_asked }) => !is_asked).map((deed) => this.#deedKey(deed));
    keepingFocus(scope.part("docked"), () => drawKeys(scope.part("answers"), answers, presses));
    drawKeys(this.#list, [...pages, sound, ...others], presses);
    const toggle = this.#list.children[pages.length];
    toggle.setAttribute("role", "switch");
    toggle.setAttribute("aria-checked", String(sounds.isOn));
  }

  #switchSound() {
    sounds.setOn(!sounds.isOn);
    sounds.play("turn");
    this.draw(this.#deeds);
  }

  /**
   * @param {Deed} offered
   * @returns {Key}
   */
  #deedKey(offered) {
    const { deed, argument } = offered;
    // A chat's button may begin with an emoji, which a list is better without.
    const label = offered.label.replace(/^\P{L}+/u, "");
    const question = words[`sure-${deed}`];
    const press = () => (question ? this.#confirm(offered, question) : this.#perform(offered));
    return {
      id: `${deed}/${argument}/${label}`,
      label,
      style: question && !offered.is_asked ? "danger" : null,
      press,
    };
  }

  /**
   * @param {Deed} offered
   * @param {string} question
   */
  #confirm(offered, question) {
    const { panel, presses } = this.#parts;
    const no = { id: "no", label: words.cancel, press: () => panel.close() };
    const yes = { id: "yes", label: offered.label, style: "danger", press: () => this.#perform(offered) };
    panel.open("", [paragraph(question), drawKeys(element("div", "row"), [no, yes], presses)]);
  }

  /** @param {Deed} offered */
  async #perform(offered) {
    const { panel, acts, scope } = this.#parts;
    panel.close();
    if ((await acts.perform(offered)) && offered.deed === "leave" && !scope.signal.aborted) this.#onLeft();
  }
}
