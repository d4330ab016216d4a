// The card table: frames are drawn, and what the reader does is sent back.

/** @import { Link } from "./link.js" */
/** @import { Answer, Face, Felt, Frame, Held, Reaction, Sweep } from "./types.js" */
import { Acts } from "./acts.js";
import { keysOf } from "./cards.js";
import { ClockView } from "./clock.js";
import { Controls } from "./controls.js";
import { byId, flag, speak, translate, words, write } from "./dom.js";
import { FeltView } from "./felt.js";
import { Flights, soundOf } from "./flights.js";
import { Frames } from "./frames.js";
import { foresee, guessFor } from "./guesses.js";
import { HandView } from "./hand.js";
import { Menu } from "./menu.js";
import { lastEvents, Panel, paragraph, scoreSheet } from "./panels.js";
import { Presses } from "./presses.js";
import { Scope } from "./scope.js";
import { sounds } from "./sounds.js";
import { Talk } from "./talk.js";
import { buzz } from "./telegram.js";
import { toaster } from "./toast.js";

/**
 * @typedef {Parameters<Link["ask"]>[0] | { type: "say", text: string }} Request
 * @typedef {Pick<Link, "isOpen" | "send"> & { ask(request: Request): Promise<Answer | null> }} TableLink
 * @typedef {{ link: TableLink, onOver: () => void, onHome: () => void }} Host
 */

// Before the result. Cards that have been swept away have had their own pause.
const LAST_LOOK_MILLISECONDS = { cards: 2200, none: 900 };
// Setting sound up is slow, so it waits until the first cards have landed.
const QUIET_MILLISECONDS = 900;

/**
 * @param {HTMLElement} root Empty, and as large as the viewport.
 * @param {Host} host
 */
export function mountTable(root, host) {
  const table = new Table(root, host);
  return {
    draw: (/** @type {Frame} */ frame) => void table.frames.add(frame),
    react: (/** @type {Reaction} */ reaction) => table.talk.show(reaction),
    back: () => table.panel.close(),
    destroy: () => table.destroy(),
  };
}

class Table {
  /** As the server has it, without the reader's guesses. @type {Frame | null} */
  #frame = null;
  /** With them. @type {Felt | null} */
  #felt = null;
  /** By card, the tap that is lifting it. @type {Map<string, Promise<void>>} */
  #lifting = new Map();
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
    const panel = new Panel(scope);
    const acts = new Acts(host.link, {
      toast,
      alert: (text) => panel.open("", [paragraph(text)]),
      redraw: () => this.#render(),
      caughtUp: () => this.frames.caughtUp,
    });
    const parts = { scope, presses, panel, acts };
    this.#host = host;
    this.scope = scope;
    this.panel = panel;
    this.acts = acts;
    this.felt = new FeltView(scope.part("table"));
    this.hand = new HandView(scope, presses, { play: this.#play.bind(this), targets: () => this.#targets() });
    this.controls = new Controls(scope, presses, acts);
    this.clock = new ClockView(scope, this.felt);
    this.flights = new Flights(scope, this.felt);
    this.talk = new Talk(parts, host.link, this.felt);
    this.menu = new Menu(
      parts,
      { last: () => this.#showLast(), rules: () => this.#ask("rules") },
      host.onHome,
    );
    this.frames = new Frames(scope, this.#draw.bind(this), this.#drawn.bind(this));
    this.resizes = new ResizeObserver(() => scope.after(0, () => this.#render()));
    this.#listen();
  }

  #listen() {
    const { scope } = this;
    this.resizes.observe(this.felt.root);
    scope.part("home").onclick = () => this.#host.onHome();
    scope.part("score").onclick = () => this.#ask("score");
    scope.part("advice").onclick = () => this.#ask("advice");
    scope.listen("click", sounds.wake);
    scope.listen("pointerup", sounds.wake);
    scope.after(QUIET_MILLISECONDS, sounds.wake);
  }

  destroy() {
    const { root } = this.scope;
    this.scope.end();
    this.resizes.disconnect();
    this.#frame = null;
    root.onpointerdown = null;
    root.classList.remove("live-table");
    flag(root, { awaited: false, "four-colours": false, hurried: false });
    root.replaceChildren();
  }

  /**
   * @param {Frame} frame
   * @param {Sweep} [sweep] If its cards are leaving now.
   */
  #draw(frame, sweep) {
    if (this.scope.signal.aborted) return;
    if (frame.hand?.is_awaited && !this.#frame?.hand?.is_awaited) {
      buzz("success");
      sounds.play("turn");
    }
    if (frame.table !== this.#frame?.table) this.#felt = null;
    this.#frame = frame;
    speak(frame.language);
    this.#drawWords(frame);
    this.menu.draw(frame.hand?.deeds ?? frame.deeds ?? []);
    this.#render(sweep);
    this.clock.draw(frame.clock, frame.seat);
  }

  /**
   * The dock comes first, since the cloth has what room it leaves.
   * @param {Sweep} [sweep]
   */
  #render(sweep) {
    if (!this.#frame) return;
    const frame = this.acts.guesses(this.#frame.hand?.moves_made ?? 0).reduce(foresee, this.#frame);
    flag(this.scope.root, { awaited: frame.hand?.is_awaited, "four-colours": frame.hand?.four_colours });
    this.controls.draw(frame.hand);
    const held = this.hand.draw(frame.hand);
    const laid = this.felt.draw(frame);
    const before = this.#felt && withLatecomers(this.#felt, frame);
    const step = before ? { before, frame, sweep, laid, held } : firstStep(frame, held);
    this.#felt = frame.felt;
    this.flights.fly(step);
    const sound = soundOf(step);
    if (sound) sounds.play(sound);
  }

  /** @param {Frame} frame */
  #drawWords({ hand, felt, status, notes, tip, caption }) {
    const { scope } = this;
    const told = [hand ? "" : `<i>${words.watching}</i>`, caption].filter(Boolean).join("\n");
    const texts = { title: felt.title, subtitle: felt.subtitle, status, notes, tip, caption: told };
    for (const [id, text] of Object.entries(texts)) write(scope.part(id), text);
    // It only grows, so that the cloth keeps still.
    scope.part("caption").style.minHeight = `${scope.part("caption").offsetHeight}px`;
    scope.part("advice").hidden = !hand?.has_advice;
    scope.part("react").hidden = !hand;
  }

  /** @param {Frame} frame */
  async #drawn(frame) {
    if (this.scope.signal.aborted) return;
    this.#host.link.send({ type: "drawn", frame: frame.frame });
    if (frame.hand) this.acts.notice(frame.hand.moves_made, frame.frame === 1);
    if (!frame.is_over) return;
    const { centre, sweep } = frame.felt;
    await this.frames.pause(LAST_LOOK_MILLISECONDS[centre.length && !sweep?.paid.length ? "cards" : "none"]);
    if (this.#frame === frame) this.#host.onOver();
  }

  #targets() {
    return this.#frame?.seat === this.#frame?.felt.defender ? this.felt.uncovered() : [];
  }

  /**
   * @param {Held} card
   * @param {string} key
   * @param {Face} [onto]
   */
  async #play(card, key, onto) {
    const hand = this.#frame?.hand;
    if (!hand || this.#frame?.is_over) return;
    if (this.#lifting.has(key)) return this.#playOnceLifted(key, onto);
    const guess = guessFor(hand, card, key, onto);
    const aimed = onto ? { ...card, choice: `${onto.cover} ${card.card}` } : card;
    const sent = this.acts.send(
      card.ahead ? { choice: card.ahead, stamp: hand.ahead_stamp, lasts: "hand" } : aimed,
      guess,
    );
    if (guess?.kind !== "pick" || !guess.isOnly) return;
    this.#lifting.set(key, sent);
    await sent;
    this.#lifting.delete(key);
  }

  /**
   * What a second tap on a lifted card sends, only the server's frame can say.
   * @param {string} key
   * @param {Face} [onto]
   */
  async #playOnceLifted(key, onto) {
    await this.#lifting.get(key);
    const cards = this.#frame?.hand?.cards ?? [];
    const card = cards[keysOf(cards).indexOf(key)];
    // If the turn has come meanwhile, a tap that was to put the card back must not play it.
    if (card && (card.ahead || card.picked)) this.#play(card, key, onto);
  }

  #showLast() {
    if (this.#frame) this.panel.open(words.last, lastEvents(this.#frame.felt));
  }

  /** @param {"score" | "rules" | "advice"} panel */
  async #ask(panel) {
    const answer = await this.#host.link.ask({ type: "ask", panel });
    if (!answer?.ok) return this.acts.tell(answer);
    const sheet = answer.sheet ? [scoreSheet(answer.sheet)] : [];
    this.panel.open(words[panel], [...sheet, paragraph(answer.text ?? "")]);
  }
}

/**
 * A chair that has just been added is taken to have been there.
 * @param {Frame["felt"]} before
 * @param {Frame} frame
 */
function withLatecomers(before, { felt }) {
  return { ...before, chairs: felt.chairs.map((chair, seat) => before.chairs[seat] ?? chair) };
}

/**
 * On opening, what lies on the cloth is simply there, and everyone is dealt what they hold.
 * @param {Frame} frame
 * @param {import("./cards.js").Changes} held
 * @returns {import("./flights.js").Step}
 */
function firstStep(frame, held) {
  const { felt } = frame;
  const chairs = felt.chairs.map((chair) => ({ ...chair, holds: 0, cards: [] }));
  const before = { ...felt, chairs, stock: felt.stock === null ? null : felt.stock + 1 };
  return { before, frame, sweep: undefined, laid: { come: [], gone: [] }, held };
}
