// Turns a message's text and entities into nodes. Offsets are UTF-16 units, as in JavaScript's strings.

import { element } from "./dom.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
  spoiler: "span",
  text_link: "a",
  bot_command: "a",
};

export function styled(text, entities) {
  const waiting = entities.toSorted((a, b) => a.offset - b.offset || b.length - a.length);
  return fill(document.createDocumentFragment(), 0, text.length);

  function fill(parent, from, to) {
    while (waiting[0]?.offset < to) {
      const entity = waiting.shift();
      const end = Math.min(entity.offset + entity.length, to);
      const node = wrapper(entity);
      parent.append(text.slice(from, entity.offset), fill(node, entity.offset, end));
      // A block ends its own line.
      from = end + (node.matches("pre, blockquote") && end < to && text[end] === "\n" ? 1 : 0);
    }
    parent.append(text.slice(from, to));
    return parent;
  }
}

function wrapper({ type, url }) {
  const node = element(TAGS[type], type);
  if (url) node.dataset.url = url;
  if (node.matches("a, .spoiler, .expandable_blockquote")) {
    Object.assign(node, { tabIndex: 0, role: url ? "link" : "button" });
  }
  return node;
}
