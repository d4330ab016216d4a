// The live table: frames from the link are drawn, and what the reader does is sent back.

/** @import { Link, Listener } from "./link.js" */
/** @import { Frame, Held, Reaction, Refused } from "./types.js" */
import { Acts, tell } from "./acts.js";
import { drawClock } from "./clock.js";
import { drawControls } from "./controls.js";
import { byId, element, find, flag, given, speak, words, write } from "./dom.js";
import { chairOf, drawFelt } from "./felt.js";
import { fly } from "./flights.js";
import { Frames } from "./frames.js";
import { drawHand } from "./hand.js";
import { closePanel, lastEvents, markPanel, openPanel, paragraph, scoreSheet } from "./panels.js";
import { buzz, launch, post } from "./telegram.js";

const REACTION_MILLISECONDS = 2600;
const REMARK_MILLISECONDS = 6000;

const frames = new Frames(draw, drawn);
/** @type {Link} */
let link;
/** @type {Acts} */
let acts;
/** @type {Frame | null} */
let shown = null;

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
  drawControls(hand, acts);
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
  if (frame.frame === 1) byId("cover").hidden = byId("banner").hidden = true;
  if (frame.hand) acts.notice(frame.hand.moves_made, frame.frame === 1);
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
  if (isFinal) closePanel();
}

/** @param {Held} card */
async function act(card) {
  if (shown?.result) return;
  const stamp = shown?.hand?.ahead_stamp ?? "";
  await acts.send(card.ahead ? { choice: card.ahead, stamp, lasts: "hand" } : card);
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
  const isSign = given.reactions.includes(reaction);
  chairOf(seat)?.querySelector(".remark")?.remove();
  const bubble = chairOf(seat)?.appendChild(element("span", isSign ? "reaction" : "remark", reaction));
  setTimeout(() => bubble?.remove(), isSign ? REACTION_MILLISECONDS : REMARK_MILLISECONDS);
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

/**
 * @param {Link} opened
 * @returns {Listener}
 */
export function begin(opened) {
  link = opened;
  acts = new Acts(link);
  speak(document.body.dataset.language ?? "en");
  offerTools();
  new ResizeObserver(() => requestAnimationFrame(refit)).observe(byId("table"));
  cover(words[launch ? "connecting" : "outside"], !launch);
  return { frame: (frame) => frames.add(frame), reaction: showReaction, refused, lost };
}
