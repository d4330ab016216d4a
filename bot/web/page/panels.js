// What opens over the table while play goes on.

/** @import { Face, Felt, Sheet } from "./types.js" */
import { paint } from "./cards.js";
import { byId, element, find, flag, words, write } from "./dom.js";
import { offer } from "./presses.js";
import { events, post } from "./telegram.js";

// It is opened by its attribute, since iOS 15.0 has none of a dialog's methods.
const panel = byId("panel");
/** @type {Element | null} */
let opener = null;

events.addEventListener("back", closePanel);
byId("shade").onclick = closePanel;
window.addEventListener("keydown", ({ key }) => key === "Escape" && closePanel());
window.addEventListener("focusin", () => {
  if (isOpen() && !panel.contains(document.activeElement)) panel.focus();
});

function isOpen() {
  return panel.hasAttribute("open");
}

/**
 * Its button is a new one. It takes the focus only to close the panel, which may have opened unasked.
 * @param {string} title
 * @param {Node[]} parts
 */
export function openPanel(title, parts, label = words.close, onButton = closePanel) {
  const button = element("button", "", label);
  offer(button, onButton);
  if (!isOpen()) opener = document.activeElement;
  find(panel, "h2").textContent = title;
  find(panel, "div").replaceChildren(...parts);
  find(panel, ":scope > button").replaceWith(button);
  panel.setAttribute("open", "");
  (onButton === closePanel ? button : panel).focus();
  find(panel, "div").scrollTop = 0;
  panel.querySelector("[data-current]")?.scrollIntoView({ block: "center" });
  post("web_app_setup_back_button", { is_visible: true });
}

export function closePanel() {
  if (!isOpen()) return;
  panel.removeAttribute("open");
  if (opener instanceof HTMLElement) opener.focus();
  post("web_app_setup_back_button", { is_visible: false });
}

/**
 * It may cover the table, so it says when the reader is awaited.
 * @param {boolean} isAwaited
 */
export function markPanel(isAwaited) {
  flag(panel, { awaited: isAwaited });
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
