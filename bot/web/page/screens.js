// The screens that the server draws. Their controls say in attributes what they do:
//   data-go           goes to an address          data-action   is pressed, with data-subject and data-argument
//   data-asks         opens the template that follows it as a sheet
//   data-back         goes up a screen            data-telegram opens a link in Telegram

/** @import { Link } from "./link.js" */
/** @import { Screen } from "./types.js" */
import { byId, element, words, write } from "./dom.js";
import { buzz, openInTelegram, post } from "./telegram.js";

const MESSAGE_MILLISECONDS = 4500;
const CONFETTI = 36;
const CONTROLS = "button, select";

export class Screens {
  #root;
  #link;
  #back;
  /** The name of the one that is showing, and its address less any choices made on it. */
  #shown = "";
  /** @type {{ node: HTMLElement, opener: HTMLElement } | null} */
  #sheet = null;
  #messageTimer = 0;

  /**
   * @param {HTMLElement} root The table borrows it between `clear` and the next `draw`.
   * @param {Link} link
   * @param {() => void} back
   */
  constructor(root, link, back) {
    this.#root = root;
    this.#link = link;
    this.#back = back;
    root.addEventListener("click", ({ target }) => this.#use(target, "button"));
    root.addEventListener("change", ({ target }) => this.#use(target, "select"));
    window.addEventListener("keydown", ({ key }) => key === "Escape" && this.closeSheet());
    window.addEventListener("focusin", () => {
      if (this.#sheet && !this.#sheet.node.contains(document.activeElement)) this.#sheet.node.focus();
    });
  }

  clear() {
    this.#shown = "";
    this.#sheet = null;
    this.#root.classList.remove("house");
    this.#root.replaceChildren();
  }

  /**
   * @param {Screen} screen
   * @param {boolean} followsPlay
   */
  draw({ name, at, html }, followsPlay) {
    const [root, focused] = [this.#root, keyOf(document.activeElement)];
    const shown = name === "rules" || name === "history" ? at : name;
    if (shown !== this.#shown) this.clear();
    this.#shown = shown;
    root.classList.add("house");
    update(root, Object.assign(document.createElement("template"), { innerHTML: html }).content);
    if (this.#sheet && !this.#sheet.opener.isConnected) this.closeSheet();
    if (!root.contains(document.activeElement)) this.#focus(focused);
    void this.#finish(followsPlay);
  }

  /** Gives whether there was one. */
  closeSheet() {
    const sheet = this.#sheet;
    this.#sheet = null;
    sheet?.node.remove();
    sheet?.opener.focus({ preventScroll: true });
    if (sheet && this.#shown === "home") post("web_app_setup_back_button", { is_visible: false });
    return sheet !== null;
  }

  /**
   * What takes the table's modules.
   * @param {boolean} followsPlay
   */
  async #finish(followsPlay) {
    for (const still of this.#all("[data-still]:not(.still)")) {
      (await import("./still.js")).drawStill(still, JSON.parse(still.dataset.still ?? ""));
    }
    for (const control of this.#all("[data-sound]")) {
      control.setAttribute("aria-checked", String((await import("./sounds.js")).sounds.isOn));
    }
    for (const finale of followsPlay ? this.#all("[data-won]") : []) {
      const pieces = Array.from({ length: CONFETTI }, piece);
      finale.appendChild(element("div", "confetti", ...pieces)).dataset.local = "";
      buzz("success");
      (await import("./sounds.js")).sounds.play("win");
    }
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.#root.querySelectorAll(selector)]);
  }

  /** @param {string} key */
  #focus(key) {
    const control = key ? this.#all(CONTROLS).find((each) => keyOf(each) === key) : null;
    control?.focus({ preventScroll: true });
  }

  /**
   * @param {EventTarget | null} target
   * @param {"button" | "select"} tag
   */
  #use(target, tag) {
    const control = this.#shown && target instanceof Element ? target.closest(tag) : null;
    if (!control || control.hasAttribute("aria-busy")) return;
    const { go, action, subject = "", argument = "", telegram } = control.dataset;
    const chosen = control instanceof HTMLSelectElement ? control.value : "";
    buzz("light");
    if ("asks" in control.dataset) this.#openSheet(control);
    else if ("back" in control.dataset) this.#back();
    else if ("sound" in control.dataset) void switchSound(control);
    else if (telegram) openInTelegram(telegram);
    else if (go !== undefined) this.#go(control, go + chosen);
    else if (action) void this.#press(control, action, subject, argument + chosen);
  }

  /**
   * @param {HTMLElement} control
   * @param {string} address
   */
  #go(control, address) {
    for (const other of this.#all("[data-going]")) other.removeAttribute("data-going");
    control.dataset.going = "";
    this.#link.go(address);
  }

  /**
   * @param {HTMLElement} control
   * @param {string} action
   * @param {string} subject
   * @param {string} argument
   */
  async #press(control, action, subject, argument) {
    control.setAttribute("aria-busy", "true");
    const answer = await this.#link.ask({ type: "press", action, subject, argument });
    // The screen that it leads to comes just after the answer, and a second tap in between would do it again.
    setTimeout(() => control.removeAttribute("aria-busy"), answer?.ok ? 400 : 0);
    if (!answer?.ok) buzz("error");
    if (!answer?.ok && control instanceof HTMLSelectElement) putBack(control);
    if (!answer?.ok || this.#shown !== "home") this.closeSheet();
    this.#tell(answer ? (answer.text ?? "") : words.offline);
  }

  /** @param {HTMLElement} control */
  #openSheet(control) {
    const { content } = /** @type {HTMLTemplateElement} */ (control.nextElementSibling);
    const opener = this.#sheet?.opener ?? control;
    const close = element("button", "link", words.close);
    const body = element("div", "", content.cloneNode(true), close);
    // A game's picture is sent only once, on its tile, to spare a slow link.
    const emblem = /** @type {Element | undefined} */ (control.querySelector(".emblem")?.cloneNode(true));
    emblem?.classList.add("small");
    if (emblem) body.querySelector(".line")?.prepend(emblem);
    const node = Object.assign(element("div", "sheet", body), { tabIndex: -1 });
    node.setAttribute("role", "dialog");
    node.dataset.local = "";
    node.onclick = ({ target }) => (target === node || target === close) && this.closeSheet();
    this.#sheet?.node.remove();
    this.#sheet = { node, opener };
    opener.parentElement?.append(node);
    node.focus({ preventScroll: true });
    post("web_app_setup_back_button", { is_visible: true });
  }

  /** @param {string} text */
  #tell(text) {
    write(byId("message"), text).hidden = !text;
    clearTimeout(this.#messageTimer);
    this.#messageTimer = setTimeout(
      () => Object.assign(byId("message"), { hidden: true }),
      MESSAGE_MILLISECONDS,
    );
  }
}

/**
 * Makes one node's children like another's. What has not changed stays, and so keeps a finger, the focus or its
 * scrolling. A control with any other attribute is a new one, so a tap never does what it was not meant for.
 * @param {Node} shown
 * @param {Node} fresh
 */
export function update(shown, fresh) {
  const olds = [...shown.childNodes].filter(
    (node) => !(node instanceof HTMLElement && "local" in node.dataset),
  );
  const news = [...fresh.childNodes];
  for (const extra of olds.slice(news.length)) extra.remove();
  news.forEach((node, index) => {
    const old = olds[index];
    if (!old) shown.appendChild(node);
    else if (isAlike(old, node)) update(old, node);
    else old.replaceWith(node);
  });
}

/**
 * @param {Node} old
 * @param {Node} node
 */
function isAlike(old, node) {
  if (old instanceof HTMLTemplateElement) return false;
  if (old instanceof HTMLSelectElement) return old.isEqualNode(node);
  if (old instanceof HTMLDetailsElement) return node instanceof HTMLDetailsElement;
  return old.cloneNode().isEqualNode(node.cloneNode());
}

/**
 * What a control is about, whatever its value.
 * @param {Element | null} control
 */
function keyOf(control) {
  if (!(control instanceof HTMLElement) || !control.matches(CONTROLS)) return "";
  const { go, action, subject, argument = "" } = control.dataset;
  return [go, action, subject, argument.replace(/(on|off)$/, "")].join();
}

/** @param {HTMLSelectElement} select */
function putBack(select) {
  for (const option of select.options) option.selected = option.defaultSelected;
}

/** @param {HTMLElement} control */
async function switchSound(control) {
  const { sounds } = await import("./sounds.js");
  sounds.setOn(!sounds.isOn);
  control.setAttribute("aria-checked", String(sounds.isOn));
}

function piece() {
  const node = element("i");
  for (const name of ["x", "drift", "delay", "hue"])
    node.style.setProperty(`--${name}`, Math.random().toFixed(2));
  return node;
}
