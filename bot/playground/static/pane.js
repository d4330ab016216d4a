// One chat on the screen: its heading, messages, toast and composer.

import { element, portray, reconcile, setText, stamp } from "./dom.js";
import { createMessage, updateMessage } from "./message.js";

const TOAST_MILLISECONDS = 3000;

export class Pane {
  // `actions` holds say(pane, text), tap(pane, messageId, data), follow(url), launch(url) and start().
  constructor(name, actions) {
    this.name = name;
    this.actions = actions;
    this.root = document.getElementById(name);
    this.root.append(stamp("chat"));
    this.find(".messages").onclick = (event) => this.press(event.target);
    this.find(".messages").onkeydown = ({ key, target }) => {
      if (key === "Enter" && target.hasAttribute("role")) this.press(target);
    };
    this.find(".start").onclick = actions.start;
    this.root.onclick = ({ target }) => {
      this.find(".menu").hidden = !(target.closest(".slash") && this.find(".menu").hidden);
    };
    this.find(".composer").onsubmit = (event) => {
      event.preventDefault();
      const input = this.find("input");
      if (input.value.trim()) this.say(input.value);
      input.value = "";
    };
  }

  find(selector) {
    return this.root.querySelector(selector);
  }

  get visible() {
    return this.root.offsetParent !== null;
  }

  draw({ chat, owner, title, subtitle, empty = "", started = true }, room, me) {
    if (this.chatId !== chat.id) this.find(".toast").hidden = true;
    this.chatId = chat.id;
    portray(this.find("header"), owner);
    setText(this.find("h1"), title);
    setText(this.find("header p"), subtitle);
    setText(this.find(".empty"), chat.messages.length ? "" : empty);
    this.find(".composer").hidden = !started;
    this.find(".start").hidden = started;
    this.drawMenu(room.commands[this.name]);
    for (const button of this.root.querySelectorAll(".app")) {
      const app = this.name === "dm" && room.menuButton.web_app;
      button.hidden = !app || started === button.matches(".unstarted");
      setText(button, room.menuButton.text ?? "");
      button.onclick = () => this.actions.launch(app.url);
    }
    reconcile(this.find(".messages"), chat.messages, {
      key: (message) => `${chat.id}/${message.id}`,
      create: (message) => createMessage(message, room.people.find(({ id }) => id === message.author)),
      update: (node, message) => {
        node.classList.toggle("own", message.author === me.id);
        updateMessage(node, message);
      },
    });
  }

  drawMenu(commands) {
    this.find(".slash").hidden = !commands.length;
    reconcile(this.find(".menu"), commands, {
      create: () => element("button"),
      update: (node, { command, description }) => {
        setText(node, description);
        node.dataset.command = `/${command}`;
        node.onclick = () => this.say(node.dataset.command);
      },
    });
  }

  say(text) {
    this.find(".scroll").scrollTop = 0;
    this.actions.say(this, text);
  }

  async press(target) {
    const pressed = target.closest("[data-url], [data-app], [data-data], .bot_command, .spoiler, .expandable_blockquote");
    if (!pressed) return;
    const message = pressed.closest(".message");
    if (pressed.dataset.url) this.actions.follow(pressed.dataset.url);
    else if (pressed.dataset.app) this.actions.launch(pressed.dataset.app);
    else if (pressed.matches(".bot_command")) this.say(pressed.textContent);
    else if (pressed.matches(".spoiler")) pressed.classList.toggle("revealed");
    // Kept on the message, so that a quote stays open through edits.
    else if (pressed.matches("blockquote")) message.classList.toggle("expanded");
    else {
      pressed.ariaBusy = true;
      await this.actions.tap(this, Number(message.dataset.id), pressed.dataset.data);
      pressed.ariaBusy = false;
    }
  }

  toast(text) {
    const toast = Object.assign(this.find(".toast"), { textContent: text, hidden: false });
    clearTimeout(this.toastTimer);
    this.toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MILLISECONDS);
  }

  seek(messageId) {
    const message = this.find(`.message[data-id="${messageId}"]`);
    message?.scrollIntoView({ block: "nearest" });
    message?.classList.add("sought");
  }
}
