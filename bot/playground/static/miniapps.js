// Mini Apps, each in a frame over its person's private chat, as Telegram's web clients open them.

export class MiniApps {
  /**
   * @param {HTMLElement} pane
   * @param {Record<string, string>} words
   */
  constructor(pane, words) {
    this.pane = pane;
    this.words = words;
    /** @type {Map<number, { sheet: HTMLElement, frame: HTMLIFrameElement }>} */
    this.byPerson = new Map();
    window.addEventListener("message", (event) => this.hear(event));
  }

  /**
   * @param {number} person
   * @param {string} address
   */
  open(person, address) {
    this.close(person);
    const frame = Object.assign(document.createElement("iframe"), { src: address, title: this.words.app });
    const close = Object.assign(document.createElement("button"), { textContent: `✕ ${this.words.app}` });
    const sheet = Object.assign(document.createElement("div"), { className: "mini-app" });
    frame.dataset.testid = "mini-app";
    close.onclick = () => this.close(person);
    sheet.append(close, frame);
    this.pane.append(sheet);
    this.byPerson.set(person, { sheet, frame });
  }

  /** @param {number} person */
  close(person) {
    this.byPerson.get(person)?.sheet.remove();
    this.byPerson.delete(person);
  }

  /**
   * The others' apps are told that they are in the background, so those people get their turns in the chat.
   * @param {number} shown
   */
  showOf(shown) {
    for (const [person, { sheet, frame }] of this.byPerson) {
      if (sheet.hidden === (person !== shown)) continue;
      sheet.hidden = person !== shown;
      const news = { eventType: "visibility_changed", eventData: { is_visible: !sheet.hidden } };
      frame.contentWindow?.postMessage(JSON.stringify(news), new URL(frame.src).origin);
    }
  }

  /** @param {MessageEvent<string>} event */
  hear({ source, data }) {
    for (const [person, { frame }] of this.byPerson) {
      if (source === frame.contentWindow && JSON.parse(data).eventType === "web_app_close")
        this.close(person);
    }
  }
}
