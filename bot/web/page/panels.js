// What opens over the table while play goes on.

/** @import { Scope } from "./scope.js" */
/** @import { Face, Felt, Sheet } from "./types.js" */
import { paint } from "./cards.js";
import { element, find, flag, words, write } from "./dom.js";

/** It is opened by its attribute, since iOS 15.0 has none of a dialog's methods. */
export class Panel {
  /** @type {Element | null} */
  #opener = null;
  #node;

  /** @param {Scope} scope */
  constructor(scope) {
    this.#node = scope.part("panel");
    find(this.#node, "button").onclick = () => this.close();
    scope.part("shade").onclick = () => this.close();
    scope.listen("keydown", ({ key }) => key === "Escape" && this.close());
  }

  /**
   * It takes the focus itself, so that an Enter which was meant for the table presses nothing in it.
   * @param {string} title
   * @param {Node[]} parts
   */
  open(title, parts) {
    const body = find(this.#node, "div");
    if (!this.#node.hasAttribute("open")) this.#opener = document.activeElement;
    find(this.#node, "h2").textContent = title;
    body.replaceChildren(...parts);
    this.#node.ariaLabel = title;
    this.#node.setAttribute("open", "");
    this.#node.focus();
    const current = find(body, "[data-current]");
    body.scrollTop = current ? current.offsetTop - body.clientHeight / 2 : 0;
  }

  /** Gives whether it was open. */
  close() {
    if (!this.#node.hasAttribute("open")) return false;
    this.#node.removeAttribute("open");
    if (this.#opener instanceof HTMLElement) this.#opener.focus();
    return true;
  }
}

/** @param {string} text */
export function paragraph(text) {
  return write(element("p"), text);
}

/** @param {Sheet} sheet */
export function scoreSheet({ names, rows, totals }) {
  /** @param {string[]} texts */
  const heads = (texts) => element("tr", "", ...["", ...texts].map((text) => write(element("th"), text)));
  const body = rows.map(({ label, cells, current }) => {
    const row = element("tr", "", write(element("th"), label));
    for (const { detail, total, good } of cells) {
      const cell = element("td", "", write(element("small"), detail), write(element("b"), total));
      flag(row.appendChild(cell), { good: good === true, bad: good === false });
    }
    flag(row, { current });
    return row;
  });
  const [head, foot] = [element("thead", "", heads(names)), element("tfoot", "", heads(totals))];
  return element("table", "", head, element("tbody", "", ...body), foot);
}

/** @param {Felt} felt */
export function lastEvents({ sweep, past_note, past_cards, showdown, chairs }) {
  /**
   * @param {Face[]} faces
   * @param {string} note
   */
  const shown = (faces, note) => {
    const cards = element("div", "", ...faces.map((face) => paint(element("div"), face)));
    return element("figure", "", cards, write(element("figcaption"), note));
  };
  const note = past_note || sweep?.note;
  if (!note) return [paragraph(words["nothing-yet"])];
  const hands = showdown.map((each) => shown(each.cards, `<b>${chairs[each.seat].name}</b>\n${each.note}`));
  const trick = sweep?.kind === "trick" ? sweep.by_seat.map((cards, seat) => ({ cards, seat })) : [];
  const played = trick
    .filter(({ cards }) => cards.length)
    .map((each) => shown(each.cards, chairs[each.seat].name));
  const main = played.length ? played : [shown(past_note ? past_cards : (sweep?.centre ?? []), "")];
  return [paragraph(note), element("div", "figures", ...main), element("div", "figures", ...hands)];
}
