// The card table: frames are drawn, and what the reader does is sent back.

/** @import { Felt, Frame, Held, Reaction } from "./types.js" */
import { Acts } from "./acts.js";
import { paint } from "./cards.js";
import { ClockView } from "./clock.js";
import { Controls } from "./controls.js";
import { byId, drawing, element, flag, given, speak, translate, words, write } from "./dom.js";
import { FeltView } from "./felt.js";
import { fly } from "./flights.js";
import { Frames } from "./frames.js";
import { HandView } from "./hand.js";
import { lastEvents, Panel, paragraph, scoreSheet } from "./panels.js";
import { Presses } from "./presses.js";
import { Scope } from "./scope.js";
import { buzz } from "./telegram.js";
import { toaster } from "./toast.js";

/**
 * @typedef {Pick<import("./link.js").Link, "isOpen" | "send" | "ask">} TableLink
 * @typedef {{ link: TableLink, onOver: () => void, onHome: () => void }} Host
 */

const REACTION_MILLISECONDS = 2600;
const REMARK_MILLISECONDS = 6000;
const LAST_LOOK_MILLISECONDS = 1200;

/**
 * @param {HTMLElement} root Empty, and as large as the viewport.
 * @param {Host} host
 */
export function mountTable(root, host) {
  const table = new Table(root, host);
  return {
    draw: (/** @type {Frame} */ frame) => void table.frames.add(frame),
    react: (/** @type {Reaction} */ reaction) => table.react(reaction),
    back: () => table.panel.close(),
    destroy: () => table.destroy(),
  };
}

class Table {
  /** @type {Frame | null} */
  #shown = null;
  #host;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    root.classList.add("live-table");
    root.append(/** @type {HTMLTemplateElement} */ (byId("table-markup")).content.cloneNode(true));
    translate(root);
    const scope = new Scope(root);
    const toast = toaster(scope);
    const presses = new Presses(scope, toast);
    this.#host = host;
    this.scope = scope;
    this.panel = new Panel(scope, presses);
    this.acts = new Acts(host.link, toast, this.panel);
    this.felt = new FeltView(scope.part("table"));
    this.hand = new HandView(scope, presses);
    this.controls = new Controls(scope, presses);
    this.clock = new ClockView(scope, this.felt);
    this.frames = new Frames(scope, this.#draw.bind(this), this.#drawn.bind(this));
    this.resizes = new ResizeObserver(() => scope.after(0, () => this.#refit()));
    this.resizes.observe(this.felt.root);
    this.#offerTools();
  }

  destroy() {
    const { root } = this.scope;
    this.scope.end();
    this.resizes.disconnect();
    root.onpointerdown = null;
    root.classList.remove("live-table");
    root.replaceChildren();
  }

  /**
   * @param {Frame} frame
   * @param {number | null} [taker]
   */
  #draw(frame, taker) {
    if (this.scope.signal.aborted) return;
    const { hand, seat: reader, mover } = frame;
    if (hand?.is_awaited && !this.#shown?.hand?.is_awaited) buzz("success");
    const isFirst = this.#shown === null;
    this.#shown = frame;
    speak(frame.language);
    this.#drawWords(frame);
    this.#drawHeading(frame.felt);
    this.controls.draw(hand, this.acts);
    const held = this.hand.draw(hand, (card) => this.#act(card));
    const laid = this.felt.draw(frame);
    this.clock.draw(frame.clock, reader);
    fly(this.scope, this.felt, isFirst ? { come: [], gone: [] } : laid, held, { mover, reader, taker });
  }

  /** @param {Frame} frame */
  #drawWords({ hand, status, notes, caption }) {
    const { scope } = this;
    flag(scope.root, { awaited: hand?.is_awaited, "four-colours": hand?.four_colours, watching: !hand });
    write(scope.part("status"), status);
    write(scope.part("notes"), notes);
    write(
      scope.part("caption"),
      [hand ? "" : `<i>${words.watching}</i>`, caption].filter(Boolean).join("\n"),
    );
    // Its last line is the one that asks.
    scope.part("caption").scrollTop = scope.part("caption").scrollHeight;
    scope.part("advice").hidden = !hand?.has_advice;
    scope.part("react").hidden = !hand;
  }

  /** @param {Felt} felt */
  #drawHeading({ title, subtitle, trump, trump_note, trump_card }) {
    write(this.scope.part("title"), title);
    write(this.scope.part("subtitle"), subtitle);
    const suit = trump ? element("span", `trump suit-${trump}`, drawing(trump)) : "";
    const card = trump_card ? paint(element("div"), trump_card) : "";
    this.scope.part("trump").replaceChildren(write(element("span"), trump_note), card, suit);
  }

  /** @param {Frame} frame */
  async #drawn(frame) {
    if (this.scope.signal.aborted) return;
    this.#host.link.send({ type: "drawn", frame: frame.frame });
    if (frame.hand) this.acts.notice(frame.hand.moves_made, frame.frame === 1);
    if (frame.result === null) return;
    await this.frames.pause(LAST_LOOK_MILLISECONDS);
    this.#host.onOver();
  }

  /** @param {Held} card */
  async #act(card) {
    if (this.#shown?.result) return;
    const stamp = this.#shown?.hand?.ahead_stamp ?? "";
    await this.acts.send(card.ahead ? { choice: card.ahead, stamp, lasts: "hand" } : card);
  }

  /** @param {"score" | "rules" | "advice"} panel */
  async #ask(panel) {
    const answer = await this.#host.link.ask({ type: "ask", panel });
    if (!answer?.ok) return this.acts.tell(answer);
    const sheet = answer.sheet ? [scoreSheet(answer.sheet)] : [];
    this.panel.open(words[panel], [...sheet, paragraph(answer.text ?? "")]);
  }

  /** @param {Reaction} reaction */
  react({ seat, reaction }) {
    const isSign = given.reactions.includes(reaction);
    const chair = this.felt.chairOf(seat);
    chair?.querySelector(".remark")?.remove();
    const bubble = chair?.appendChild(element("span", isSign ? "reaction" : "remark", reaction));
    this.scope.after(isSign ? REACTION_MILLISECONDS : REMARK_MILLISECONDS, () => bubble?.remove());
  }

  #offerTools() {
    const { scope } = this;
    for (const panel of /** @type {const} */ (["score", "rules", "advice"]))
      scope.part(panel).onclick = () => this.#ask(panel);
    scope.part("home").onclick = () => this.#host.onHome();
    scope.part("last").onclick = () =>
      this.#shown && this.panel.open(words.last, lastEvents(this.#shown.felt));
    scope.part("react").onclick = () => scope.part("reactions").toggleAttribute("hidden");
    given.reactions.forEach((sign, reaction) => {
      scope.part("reactions").appendChild(element("button", "", sign)).onclick = async () => {
        scope.part("reactions").hidden = true;
        this.acts.tell(await this.#host.link.ask({ type: "react", reaction }));
      };
    });
  }

  #refit() {
    if (!this.#shown) return;
    this.hand.draw(this.#shown.hand, (card) => this.#act(card));
    this.felt.draw(this.#shown);
  }
}
