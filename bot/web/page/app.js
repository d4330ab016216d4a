// Shows whichever screen the server has sent, or the table, and knows the way back from it.

/** @import { Frame, Refused, Screen, ToPage } from "./types.js" */
import { byId, find, speak, words, write } from "./dom.js";
import { Link } from "./link.js";
import { Screens } from "./screens.js";
import { askToWrite, events, launch, post } from "./telegram.js";

/** @typedef {ReturnType<typeof import("./table.js").mountTable>} Table */

export class App {
  /** @type {Table | null} */
  #table = null;
  #tableId = "";
  /** They come in only one frame. @type {(string | null)[]} */
  #photos = [];
  /** The addresses from home to here. */
  #trail = ["home"];
  /** Messages keep their order, although one may have to wait for the table's modules. */
  #handled = Promise.resolve();
  #link = new Link((message) => {
    this.#handled = this.#handled.then(() => this.#handle(message)).catch(reportFault);
  });
  #screens = new Screens(byId("screen"), this.#link, () => this.#back());

  open() {
    speak(document.body.dataset.language ?? "en");
    cover(words[launch ? "connecting" : "outside"], !launch);
    find(byId("cover"), "button").onclick = () => post("web_app_close");
    events.addEventListener("back", () => this.#back());
    this.#link.open();
  }

  /** @param {ToPage} message */
  async #handle(message) {
    if (message.type === "table") await this.#showFrame(message);
    else if (message.type === "screen") this.#showScreen(message);
    else if (message.type === "reaction") this.#table?.react(message);
    else if (message.type === "refused") showRefusal(message);
  }

  /** @param {Frame} frame */
  async #showFrame(frame) {
    if (!this.#table || frame.table !== this.#tableId) await this.#mountTable(frame.table);
    if (frame.photos || frame.frame === 1) this.#photos = frame.photos ?? [];
    this.#table?.draw({ ...frame, photos: this.#photos });
    byId("cover").hidden = true;
  }

  /** @param {string} id */
  async #mountTable(id) {
    const { mountTable } = await loadTable();
    const link = this.#link;
    this.#table?.destroy();
    this.#screens.clear();
    this.#tableId = id;
    this.#arrive("table", `table/${id}`);
    const host = { link, onOver: () => link.go(`table/${id}`), onHome: () => link.go("home") };
    this.#table = mountTable(byId("screen"), host);
  }

  /** @param {Screen} screen */
  #showScreen(screen) {
    const followsPlay = this.#table !== null;
    this.#table?.destroy();
    this.#table = null;
    speak(screen.language);
    this.#arrive(screen.name, screen.at);
    this.#screens.draw(screen, followsPlay);
    byId("cover").hidden = true;
    // By the time that a game has been chosen, the table will be ready.
    setTimeout(loadTable, 100);
  }

  /**
   * @param {string} name
   * @param {string} address
   */
  #arrive(name, address) {
    const isTab = !["table", "review", "rulebook"].includes(kindOf(address));
    const above = isTab ? ["home"] : this.#trail;
    const known = above.findIndex((each) => kindOf(each) === kindOf(address));
    this.#trail = [...(known < 0 ? above : above.slice(0, known)), address];
    byId("screen").dataset.screen = name;
    post("web_app_setup_back_button", { is_visible: this.#trail.length > 1 });
    askToWrite();
  }

  #back() {
    if (this.#table?.back() || this.#screens.closeSheet()) return;
    this.#link.go(this.#trail[this.#trail.length - 2] ?? "home");
  }
}

/**
 * One game's rules lie a step below the list of them.
 * @param {string} address
 */
function kindOf(address) {
  const [kind, subject] = address.split("/");
  return kind === "rules" && subject ? "rulebook" : kind;
}

/** Its modules are asked for all at once, and not each after the one that imports it. */
function loadTable() {
  document.head.append(/** @type {HTMLTemplateElement} */ (byId("later-modules")).content);
  return import("./table.js");
}

/**
 * A module that failed to load stays failed until the page is loaded again.
 * @param {unknown} error
 */
function reportFault(error) {
  if (error instanceof TypeError && /module|import/i.test(error.message)) location.reload();
  else setTimeout(() => Promise.reject(error));
}

/** @param {Refused} refusal */
function showRefusal({ text, passes }) {
  if (!passes || !byId("cover").hidden) cover(text, !passes);
}

/**
 * @param {string} text
 * @param {boolean} isFinal
 */
function cover(text, isFinal) {
  write(find(byId("cover"), "p"), text);
  find(byId("cover"), "button").hidden = !isFinal || !launch;
  byId("cover").hidden = false;
}
