// The page as a whole: who the visitor is acting as, which chat is in front, and where links lead.

import { get, language, post, words } from "./api.js";
import { portray, reconcile, setText, stamp, translate } from "./dom.js";
import { MiniApps } from "./miniapps.js";
import { Pane } from "./pane.js";

const RETRY_MILLISECONDS = 1000;
const byId = (id) => document.getElementById(id);
const actions = { say, tap, follow, launch, start };
const group = new Pane("group", actions);
const dm = new Pane("dm", actions);
const miniApps = new MiniApps(dm.root, words, { follow, askToWrite });
const lastRead = new Map();
const startCommands = new Map();
let room;
let chosenId = Number(sessionStorage.getItem(language));

function me() {
  return room.people.find(({ id }) => id === chosenId) ?? room.people[0];
}

function onTurn(person) {
  return person.messages.some(({ author, text }) => !author && text.startsWith("👉"));
}

function draw() {
  if (!room) return;
  const person = me();
  const { name: title, members: subtitle } = room.group;
  group.draw({ chat: room.group, owner: room.group, title, subtitle }, room, person);
  const empty = words[person.started ? "empty" : "not-started"];
  const heading = { title: words.bot, subtitle: `${words["dm-of"]} ${person.name}` };
  dm.draw({ chat: person, ...heading, empty, started: person.started }, room, person);
  drawTab(group, room.group, "");
  drawTab(dm, person, onTurn(person) ? "👉" : "");
  drawPeople();
  miniApps.showOf(person.id);
}

function drawTab(pane, chat, mark) {
  if (pane.visible) lastRead.set(chat.id, chat.messages.at(-1)?.id ?? 0);
  const unread = chat.messages.filter(({ id }) => id > (lastRead.get(chat.id) ?? 0)).length;
  const tab = byId(`tab-${pane.name}`);
  tab.ariaPressed = document.body.dataset.tab === pane.name;
  tab.dataset.mark = mark;
  setText(tab.querySelector(".badge"), unread ? String(unread) : "");
}

function drawPeople() {
  reconcile(byId("people"), room.people, {
    key: ({ id }) => id,
    create: () => stamp("person").firstElementChild,
    update: (node, person) => {
      portray(node, person);
      setText(node.querySelector("bdi"), person.name);
      node.querySelector(".turn").hidden = !onTurn(person);
      node.ariaPressed = person === me();
      node.onclick = () => actAs(person.id);
    },
  });
}

function actAs(id) {
  chosenId = id;
  sessionStorage.setItem(language, id);
  draw();
  byId("people").querySelector(`[data-key="${id}"]`)?.scrollIntoView({ inline: "nearest", block: "nearest" });
}

function show(pane) {
  document.body.dataset.tab = pane.name;
  draw();
}

async function act(pane, path, fields) {
  try {
    return await post(path, { person: me().id, chat: pane.chatId, ...fields });
  } catch {
    pane.toast(words.failed);
    return null;
  }
}

function say(pane, text) {
  return act(pane, "say", { text });
}

async function tap(pane, message, data) {
  const tapper = me().id;
  const answer = await act(pane, "tap", { message, data });
  // An answer is private, so it is dropped if the visitor has since become someone else.
  if (!answer || tapper !== me().id) return;
  if (!answer.answered) pane.toast(words["no-answer"]);
  else if (answer.url) follow(answer.url);
  else if (answer.text && answer.alert) {
    setText(byId("alert").querySelector("p"), answer.text);
    byId("alert").showModal();
  } else if (answer.text) pane.toast(answer.text);
}

async function launch(url) {
  const person = me().id;
  const opened = await act(dm, "launch", { url, dark: matchMedia("(prefers-color-scheme: dark)").matches });
  if (opened) miniApps.open(person, opened.address);
}

/**
 * @param {number} person
 * @returns {Promise<boolean>}
 */
function askToWrite(person) {
  const dialog = byId("allow");
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes" && act(dm, "allow", { person }).then(Boolean));
  });
}

function start() {
  dm.say(startCommands.get(me().id) ?? "/start");
  startCommands.delete(me().id);
}

function follow(url) {
  const [, path, query] = url.match(/^(?:https?:\/\/)?t\.me\/([^?]*)(.*)$/) ?? [];
  const parameters = new URLSearchParams(query);
  if (path === "share/url") share(parameters.get("url"), parameters.get("text"));
  else if (path?.startsWith("c/") || parameters.has("startgroup")) {
    show(group);
    group.seek(Number(path.split("/").at(-1)));
  } else if (path?.toLowerCase() === room.bot.toLowerCase()) {
    show(dm);
    if (!parameters.has("start")) return;
    startCommands.set(me().id, `/start ${parameters.get("start")}`);
    if (me().started) start();
  } else if (/^https?:/.test(url)) window.open(url, "_blank", "noopener");
}

/**
 * Telegram's list of chats. The visitor becomes whoever gets the link, and opens it.
 * @param {string} url
 * @param {string} text
 */
function share(url, text) {
  const dialog = byId("share");
  const choice = dialog.querySelector("select");
  const others = room.people.filter((person) => person !== me());
  choice.replaceChildren(...others.map(({ id, name }) => new Option(name, id)));
  setText(dialog.querySelector("p"), `${url}\n${text}`);
  dialog.returnValue = "";
  dialog.onclose = () => {
    if (dialog.returnValue !== "send") return;
    actAs(Number(choice.value));
    follow(url);
  };
  dialog.showModal();
}

function offerInvitations() {
  const form = byId("invite").querySelector("form");
  byId("add").onclick = () => {
    form.reset();
    byId("invite").showModal();
  };
  form.querySelector("[type=button]").onclick = () => byId("invite").close();
  form.onsubmit = async () => {
    const person = await act(group.visible ? group : dm, "invite", { name: form.elements.person.value });
    if (!person) return;
    room = await get("room");
    actAs(person.id);
  };
}

async function watch() {
  for (let after = -1; ; ) {
    const latest = await get("room", { after }).catch(() => null);
    byId("offline").hidden = Boolean(latest);
    if (!latest) {
      await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
      // A new playground numbers its messages afresh, so nothing on this page can be kept.
      if (await get("words").catch(() => null)) return location.reload();
      continue;
    }
    room = latest;
    after = room.version;
    draw();
  }
}

document.documentElement.lang = language;
translate(document);
for (const pane of [group, dm]) byId(`tab-${pane.name}`).onclick = () => show(pane);
window.onresize = draw;
offerInvitations();
watch();
