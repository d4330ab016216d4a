// Mini Apps, each in a frame over its person's private chat, as Telegram's web clients open them.

export class MiniApps {
  /**
   * @param {HTMLElement} pane
   * @param {Record<string, string>} words
   * @param {{ follow: (url: string) => void, askToWrite: (person: number) => Promise<boolean> }} host
   */
  constructor(pane, words, host) {
    this.host = host;
    this.pane = pane;
    this.words = words;
    /** @type {Map<number, { sheet: HTMLElement, frame: HTMLIFrameElement, back: HTMLElement }>} */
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
    const back = Object.assign(document.createElement("button"), {
      textContent: this.words.back,
      hidden: true,
    });
    const bar = document.createElement("nav");
    const sheet = Object.assign(document.createElement("div"), { className: "mini-app" });
    frame.dataset.testid = "mini-app";
    close.onclick = () => this.close(person);
    back.dataset.testid = "mini-app-back";
    back.onclick = () => tell(frame, "back_button_pressed");
    bar.append(close, back);
    sheet.append(bar, frame);
    this.pane.append(sheet);
    this.byPerson.set(person, { sheet, frame, back });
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
      tell(frame, "visibility_changed", { is_visible: !sheet.hidden });
    }
  }

  /** @param {MessageEvent<string>} event */
  async hear({ source, data }) {
    const sender = [...this.byPerson].find(([, { frame }]) => source === frame.contentWindow);
    if (!sender) return;
    const [person, { frame, back }] = sender;
    const { eventType, eventData } = JSON.parse(data);
    if (eventType === "web_app_close") this.close(person);
    if (eventType === "web_app_setup_back_button") back.hidden = !eventData.is_visible;
    if (eventType === "web_app_open_tg_link") this.host.follow(`https://t.me${eventData.path_full}`);
    if (eventType === "web_app_request_write_access") {
      const status = (await this.host.askToWrite(person)) ? "allowed" : "cancelled";
      tell(frame, "write_access_requested", { status });
    }
  }
}

/**
 * @param {HTMLIFrameElement} frame
 * @param {string} eventType
 */
function tell(frame, eventType, eventData = {}) {
  frame.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), new URL(frame.src).origin);
}
