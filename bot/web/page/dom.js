// Building the page. The server's texts only ever enter it as text.

/**
 * @type {{ socket: string, reactions: string[], words: Record<string, Record<string, string>> }}
 */
export const given = JSON.parse(byId("given").textContent ?? "");

/** In the reader's language. @type {Record<string, string>} */
export const words = {};

const SUITS = /** @type {Record<string, string>} */ ({ "♠": "s", "♣": "c", "♦": "d", "♥": "h" });
const ENTITIES = /** @type {Record<string, string>} */ ({
  lt: "<",
  gt: ">",
  amp: "&",
  quot: '"',
  "#x27": "'",
});
/** @type {WeakMap<Element, string>} */
const written = new WeakMap();

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Element} root
 * @param {string} selector
 */
export function find(root, selector) {
  return /** @type {HTMLElement} */ (root.querySelector(selector));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * One of the symbols in art.html.
 * @param {string} name
 */
export function drawing(name, className = "") {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("class", className);
  use.setAttribute("href", `#${name}`);
  svg.append(use);
  return svg;
}

/** @param {string} language */
export function speak(language) {
  if (document.documentElement.lang === language) return;
  document.documentElement.lang = language;
  Object.assign(words, given.words[language]);
  translate(document);
}

/** @param {ParentNode} root */
export function translate(root) {
  for (const node of root.querySelectorAll("[data-word]")) {
    node.textContent = words[node.getAttribute("data-word") ?? ""];
  }
  for (const node of root.querySelectorAll("[data-label]")) {
    node.ariaLabel = words[node.getAttribute("data-label") ?? ""];
  }
}

/** @param {string} text */
export function plain(text) {
  return text.replace(/<[^>]*>/g, "").replace(/&(\w+|#x27);/g, (whole, name) => ENTITIES[name] ?? whole);
}

/**
 * @template {Element} T
 * @param {T} node
 * @param {string} text
 */
export function write(node, text) {
  if (written.get(node) === text) return node;
  written.set(node, text);
  node.replaceChildren();
  /** @type {Element} */
  let parent = node;
  for (const part of text.split(/(<\/?[bi]>|[♠♣♦♥]\ufe0f?)/)) {
    if (/^<[bi]>$/.test(part)) parent = parent.appendChild(element(part[1]));
    else if (/^<\/[bi]>$/.test(part)) parent = parent === node ? node : (parent.parentElement ?? node);
    else if (part) parent.append(SUITS[part[0]] ? suitSign(part[0]) : plain(part));
  }
  return node;
}

/**
 * Drawn, since the black emoji vanish on a dark ground.
 * @param {string} sign
 */
function suitSign(sign) {
  return element("span", `sign suit-${SUITS[sign]}`, drawing(SUITS[sign]), element("span", "unseen", sign));
}

/**
 * @param {HTMLElement} node
 * @param {Record<string, boolean | undefined>} flags
 */
export function flag(node, flags) {
  for (const [name, isSet] of Object.entries(flags)) node.toggleAttribute(`data-${name}`, Boolean(isSet));
}

/**
 * Makes a list of children as long as the items, keeping those that are there.
 * @template T
 * @param {HTMLElement} parent
 * @param {T[]} items
 * @param {() => HTMLElement} create
 * @param {(child: HTMLElement, item: T, index: number) => void} update
 */
export function fill(parent, items, create, update) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  items.forEach((item, index) => {
    update(/** @type {HTMLElement} */ (parent.children[index] ?? parent.appendChild(create())), item, index);
  });
}

/**
 * Gives each item a child, which no other item ever gets. One that stays is left in place, with the focus.
 * @template {{ id: string }} T
 * @param {HTMLElement} parent
 * @param {T[]} items
 * @param {() => HTMLElement} create
 * @returns {[HTMLElement, T][]}
 */
export function fillById(parent, items, create) {
  const children = /** @type {HTMLElement[]} */ ([...parent.children]);
  for (const child of children) if (!items.some(({ id }) => id === child.dataset.id)) child.remove();
  return items.map((item, at) => {
    const child = children.find(({ dataset }) => dataset.id === item.id) ?? create();
    child.dataset.id = item.id;
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
    return [child, item];
  });
}
