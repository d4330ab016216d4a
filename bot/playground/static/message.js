// One message: its bubble and its inline keyboard.

import { address, language, words } from "./api.js";
import { element, portray, reconcile, setText, stamp } from "./dom.js";
import { styled } from "./text.js";

const CLOCK = new Intl.DateTimeFormat(language, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

export function createMessage(message, author) {
  const node = stamp("message").firstElementChild;
  node.dataset.id = message.id;
  node.classList.toggle("fresh", message.age < 1);
  node.addEventListener("animationend", () => node.classList.remove("fresh", "sought"));
  portray(node, author);
  setText(node.querySelector(".author bdi"), author?.name ?? words.bot);
  setText(node.querySelector("time"), CLOCK.format(Date.now() - message.age * 1000));
  return node;
}

export function updateMessage(node, message) {
  if (node.dataset.edits === String(message.edits)) return;
  node.dataset.edits = message.edits;
  node.classList.toggle("wide", Boolean(message.photo || message.buttons.length));
  node.querySelector(".text").replaceChildren(styled(message.text, message.entities));
  showPhoto(node.querySelector(".photo"), message);
  showDocument(node.querySelector(".document"), message);
  reconcile(node.querySelector(".keyboard"), message.buttons, {
    create: () => element("div", "row"),
    update: (row, buttons) => reconcile(row, buttons, { create: () => element("button"), update: showButton }),
  });
}

// The size is set first, so nothing jumps; the browser keeps the old picture until the new one has loaded.
function showPhoto(image, { photo, file }) {
  image.hidden = !photo;
  if (!photo || image.dataset.file === file) return;
  if (photo[0]) [image.width, image.height] = photo;
  image.dataset.file = file;
  image.src = address("file", { id: file });
}

function showDocument(link, { document: name, file }) {
  link.hidden = !name;
  if (name) Object.assign(link, { textContent: name, download: name, href: address("file", { id: file }) });
}

function showButton(node, { text, data, url, style, web_app: app }) {
  setText(node, text);
  node.dataset.testid = "button";
  for (const [name, value] of Object.entries({ data, url, style, app })) {
    if (value === null) delete node.dataset[name];
    else node.dataset[name] = value;
  }
}
