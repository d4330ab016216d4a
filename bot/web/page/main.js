// The shell round the table: the cover, and the link's messages on their way to what is mounted.

/** @import { Link, Listener } from "./link.js" */
import { byId, find, speak, words, write } from "./dom.js";
import { mountTable } from "./table.js";
import { events, launch, post } from "./telegram.js";

/**
 * @param {string} text
 * @param {boolean} isFinal
 */
function cover(text, isFinal) {
  write(find(byId("cover"), "p"), text);
  find(byId("cover"), "button").hidden = !isFinal || !launch;
  byId("cover").hidden = false;
}

/**
 * @param {Link} link
 * @returns {Listener}
 */
export function begin(link) {
  speak(document.body.dataset.language ?? "en");
  let result = "";
  const close = () => post("web_app_close");
  const table = mountTable(byId("screen"), { link, onOver: () => cover(result, true), onHome: close });
  const lost = () => document.body.toggleAttribute("data-offline", true);
  events.addEventListener("back", table.back);
  find(byId("cover"), "button").onclick = close;
  cover(words[launch ? "connecting" : "outside"], !launch);
  return {
    frame(frame) {
      result = frame.result ?? "";
      table.draw(frame);
      byId("cover").hidden = true;
      document.body.removeAttribute("data-offline");
    },
    reaction: table.react,
    refused: ({ text, passes }) => (passes ? lost() : cover(text, true)),
    lost,
  };
}
