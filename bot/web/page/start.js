// Signs in at once, so that on a slow link the first frame comes while the rest of the page is still loading.

import { Link } from "./link.js";
import { greetTelegram } from "./telegram.js";

function start() {
  /** @type {Promise<import("./link.js").Listener>} */
  const page = import("./main.js").then(({ begin }) => begin(link));
  const link = new Link({
    frame: async (frame) => (await page).frame(frame),
    reaction: async (reaction) => (await page).reaction(reaction),
    refused: async (refused) => (await page).refused(refused),
    lost: async () => (await page).lost(),
  });
  link.open();
  greetTelegram();
}

if (!document.body.hasAttribute("data-too-old")) start();
