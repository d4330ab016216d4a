// Building and updating the page. Text only ever enters it as text.

import { words } from "./api.js";

export function element(tag, className = "") {
  return Object.assign(document.createElement(tag), { className });
}

export function translate(root) {
  for (const node of root.querySelectorAll("[data-word]")) node.textContent = words[node.dataset.word];
  for (const node of root.querySelectorAll("[data-label]")) {
    node.ariaLabel = node[node.matches("input") ? "placeholder" : "title"] = words[node.dataset.label];
  }
  return root;
}

export function stamp(name) {
  return translate(document.importNode(document.getElementById(`${name}-template`).content, true));
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// Keeps one child per item, reusing those already there: a redraw must not swallow a tap or restart a picture.
export function reconcile(parent, items, { key = (_, index) => index, create, update }) {
  const keys = items.map((item, index) => String(key(item, index)));
  for (const child of [...parent.children]) if (!keys.includes(child.dataset.key)) child.remove();
  items.forEach((item, index) => {
    let child = parent.children[index];
    if (child?.dataset.key !== keys[index]) {
      child = parent.insertBefore(create(item), child ?? null);
      child.dataset.key = keys[index];
    }
    update(child, item, index);
  });
}

// Gives `root` the colour of a person or group, or of the bot if there is none, and fills in its avatar.
export function portray(root, owner) {
  root.dataset.colour = owner ? Math.abs(owner.id) % 7 : "bot";
  setText(root.querySelector(".avatar"), owner ? [...owner.name][0].toUpperCase() : "");
}
