// The live table: frames from the link are drawn, and what the reader does is sent back.

/** @import { Link, Listener } from "./link.js" */
/** @import { Answer, Choice, Frame, Reaction, Refused } from "./types.js" */
import { drawClock } from "./clock.js";
import { drawControls } from "./controls.js";
import { byId, element, find, flag, given, speak, words, write } from "./dom.js";
import { chairOf, drawFelt } from "./felt.js";
import { fly } from "./flights.js";
import { Frames } from "./frames.js";
import { drawHand } from "./hand.js";
import { lastEvents, markPanel, openPanel, paragraph, scoreSheet, toast } from "./panels.js";
import { buzz, languageCode, launch, post } from "./telegram.js";

// A finger that comes down twice must not make the next move too.
const DOUBLE_TAP_MILLISECONDS = 350;
const REACTION_MILLISECONDS = 2600;

const frames = new Frames(draw, drawn);
/** @type {Link} */
let link;
/** @type {Frame | null} */
let shown = null;
/** How many moves the reader had made when the link was lost with one on its way. @type {number | null} */
let unsureAfter = null;
let lastDecision = { stamp: "", at: -Infinity, isOnItsWay: false };

/**
 * @param {Frame} frame
 * @param {number | null} [taker]
 */
function draw(frame, taker) {
  const { hand, seat: reader, mover } = frame;
  if (hand?.is_awaited && !shown?.hand?.is_awaited) buzz("success");
  const isFirst = shown === null;
  shown = frame;
  speak(frame.language);
  drawWords(frame);
  drawControls(hand, { act, perform });
  const held = drawHand(hand, act);
  const laid = drawFelt(frame);
  drawClock(frame.clock, reader);
  fly(isFirst ? { come: [], gone: [] } : laid, held, { mover, reader, taker });
}

/** @param {Frame} frame */
function drawWords({ hand, status, notes, caption }) {
  flag(document.body, { awaited: hand?.is_awaited, "four-colours": hand?.four_colours, watching: !hand });
  write(byId("status"), status);
  write(byId("notes"), notes);
  write(byId("caption"), [hand ? "" : `<i>${words.watching}</i>`, caption].filter(Boolean).join("\n"));
  // Its last line is the one that asks.
  byId("caption").scrollTop = byId("caption").scrollHeight;
  byId("advice").hidden = !hand?.has_advice;
  byId("react").hidden = !hand;
  markPanel(Boolean(hand?.is_awaited));
}

/** @param {Frame} frame */
function drawn(frame) {
  link.send({ type: "drawn", frame: frame.frame });
  if (frame.frame === 1) {
    if (unsureAfter === frame.hand?.moves_made) toast(words["move-lost"]);
    unsureAfter = null;
    byId("cover").hidden = byId("banner").hidden = true;
  }
  if (frame.result !== null) showResult(frame.result);
}

/** @param {string} result */
function showResult(result) {
  const show = () =>
    openPanel(words.result, [paragraph(result)], words["to-chat"], () => post("web_app_close"));
  byId("score").onclick = show;
  for (const id of ["rules", "advice", "react"]) byId(id).hidden = true;
  show();
}

function lost() {
  write(byId("banner"), words.reconnecting).hidden = false;
}

/** @param {Refused} refusal */
function refused({ text, passes }) {
  if (passes) write(byId("banner"), text).hidden = false;
  else cover(text, true);
}

/**
 * @param {string} text
 * @param {boolean} isFinal
 */
function cover(text, isFinal) {
  write(find(byId("cover"), "p"), text);
  find(byId("cover"), "button").hidden = !isFinal || !launch;
  byId("cover").hidden = false;
  byId("banner").hidden = true;
  if (isFinal) document.querySelector("dialog")?.close();
}

/** @param {Choice} chosen */
async function act({ choice, stamp }) {
  if (!stamp || shown?.result) return;
  if (!link.isOpen) return toast(words.offline);
  const isDecision = stamp !== "h";
  const isHasty =
    stamp !== lastDecision.stamp && performance.now() - lastDecision.at < DOUBLE_TAP_MILLISECONDS;
  if (isDecision && (lastDecision.isOnItsWay || isHasty)) return;
  const movesMade = shown?.hand?.moves_made ?? 0;
  if (isDecision) lastDecision = { stamp, at: performance.now(), isOnItsWay: true };
  buzz("light");
  const answer = await link.ask({ type: "act", choice, stamp });
  if (isDecision) lastDecision.isOnItsWay = false;
  if (answer) tell(answer, stamp.startsWith("c"));
  else if (isDecision) unsureAfter = movesMade;
}

/** @param {string} deed */
async function perform(deed) {
  tell(await link.ask({ type: "do", deed }));
}

/**
 * A move that has been made shows for itself, so its words are left out unless they are asked for.
 * @param {Answer | null} answer
 */
function tell(answer, isWanted = false) {
  if (!answer) return toast(words.offline);
  if (!answer.ok) buzz("error");
  if (answer.alert) openPanel("", [paragraph(answer.text ?? "")]);
  else if (answer.text && (isWanted || !answer.ok)) toast(answer.text);
}

/** @param {"score" | "rules" | "advice"} panel */
async function ask(panel) {
  const answer = await link.ask({ type: "ask", panel });
  if (!answer?.ok) return tell(answer);
  openPanel(words[panel], [
    ...(answer.sheet ? [scoreSheet(answer.sheet)] : []),
    paragraph(answer.text ?? ""),
  ]);
}

/** @param {Reaction} reaction */
function showReaction({ seat, reaction }) {
  const bubble = chairOf(seat)?.appendChild(element("span", "reaction", reaction));
  setTimeout(() => bubble?.remove(), REACTION_MILLISECONDS);
}

function offerTools() {
  for (const panel of /** @type {const} */ (["score", "rules", "advice"]))
    byId(panel).onclick = () => ask(panel);
  byId("last").onclick = () => shown && openPanel(words.last, lastEvents(shown.felt));
  byId("react").onclick = () => byId("reactions").toggleAttribute("hidden");
  given.reactions.forEach((sign, reaction) => {
    byId("reactions").appendChild(element("button", "", sign)).onclick = async () => {
      byId("reactions").hidden = true;
      tell(await link.ask({ type: "react", reaction }));
    };
  });
  find(byId("cover"), "button").onclick = () => post("web_app_close");
}

function refit() {
  if (!shown) return;
  drawHand(shown.hand, act);
  drawFelt(shown);
}

function likelyLanguage() {
  const code = languageCode().toLowerCase();
  const [base] = code.split("-");
  const standIn = given.reads_russian.includes(base) ? "ru" : "en";
  return [code, base].find((each) => each in given.words) ?? standIn;
}

/**
 * @param {Link} opened
 * @returns {Listener}
 */
export function begin(opened) {
  link = opened;
  speak(likelyLanguage());
  offerTools();
  new ResizeObserver(() => requestAnimationFrame(refit)).observe(byId("table"));
  cover(words[launch ? "connecting" : "outside"], !launch);
  return { frame: (frame) => frames.add(frame), reaction: showReaction, refused, lost };
}
