// The Telegram app round the page: launch data, the theme, haptics, the back button, and being in sight.

const told = new URLSearchParams(location.hash.slice(1));
const host = /** @type {{ TelegramWebviewProxy?: { postEvent(name: string, data: string): void } }} */ (
  window
);
const isFramed = window.parent !== window;

export const launch = told.get("tgWebAppData") ?? "";
export const events = new EventTarget();
let isActive = true;
let isOnScreen = true;
let hasAskedToWrite = false;

/** @param {string} name */
export function post(name, data = {}) {
  if (host.TelegramWebviewProxy) host.TelegramWebviewProxy.postEvent(name, JSON.stringify(data));
  else if (isFramed) window.parent.postMessage(JSON.stringify({ eventType: name, eventData: data }), "*");
}

/** @param {"light" | "success" | "warning" | "error"} kind */
export function buzz(kind) {
  const feedback =
    kind === "light"
      ? { type: "impact", impact_style: kind }
      : { type: "notification", notification_type: kind };
  post("web_app_trigger_haptic_feedback", feedback);
}

/**
 * A link to t.me, which Telegram opens itself.
 * @param {string} address
 */
export function openInTelegram(address) {
  const { pathname, search } = new URL(address);
  post("web_app_open_tg_link", { path_full: pathname + search });
}

/** Someone who has never started the bot is asked once. Without that leave, no turn can reach them in the chat. */
export function askToWrite() {
  const user = parsed(new URLSearchParams(launch).get("user"));
  if (hasAskedToWrite || user.allows_write_to_pm) return;
  hasAskedToWrite = true;
  try {
    if (localStorage.getItem(`asked to write ${user.id}`)) return;
    localStorage.setItem(`asked to write ${user.id}`, "yes");
  } catch {
    // With no storage they are asked once at each opening.
  }
  post("web_app_request_write_access");
}

export function isInSight() {
  return isActive && isOnScreen && !document.hidden;
}

/**
 * @param {unknown} text
 * @returns {Record<string, any>}
 */
function parsed(text) {
  try {
    return JSON.parse(String(text)) ?? {};
  } catch {
    return {};
  }
}

/** @param {Record<string, string>} theme */
function wear(theme) {
  const root = document.documentElement;
  const colours = { paper: theme.bg_color, room: theme.secondary_bg_color, ink: theme.text_color };
  for (const [name, colour] of Object.entries(colours)) root.style.setProperty(`--${name}`, colour ?? "");
  const isDark = theme.bg_color
    ? Number.parseInt(theme.bg_color.slice(3, 5), 16) < 128
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "dark" : "light";
}

/**
 * In full screen the phone's own edges take one part, and Telegram's buttons another.
 * @param {"device" | "telegram"} part
 * @param {Record<string, any>} insets
 */
function keepClear(part, insets) {
  for (const edge of ["top", "bottom"]) {
    document.documentElement.style.setProperty(`--${part}-${edge}`, `${Number(insets[edge]) || 0}px`);
  }
}

/**
 * @param {string} name
 * @param {Record<string, any> | null} [data] iOS says `null` for none.
 */
function receiveEvent(name, data) {
  if (name === "theme_changed") wear(data?.theme_params ?? {});
  if (name === "safe_area_changed") keepClear("device", data ?? {});
  if (name === "content_safe_area_changed") keepClear("telegram", data ?? {});
  if (name === "back_button_pressed") events.dispatchEvent(new Event("back"));
  if (name === "visibility_changed") {
    isActive = data?.is_visible !== false;
    noticeSight();
  }
}

function noticeSight() {
  events.dispatchEvent(new Event("sight"));
}

export function greetTelegram() {
  // Android calls the first, and iOS and Desktop the second. Telegram's own script defines the third too.
  Object.assign(window, {
    Telegram: { WebView: { receiveEvent } },
    TelegramGameProxy: { receiveEvent },
    TelegramGameProxy_receiveEvent: receiveEvent,
  });
  window.addEventListener("message", ({ source, data }) => {
    if (source === window.parent) receiveEvent(parsed(data).eventType, parsed(data).eventData);
  });
  document.addEventListener("visibilitychange", noticeSight);
  // A frame that its parent has hidden is told in no other way.
  new IntersectionObserver((entries) => {
    isOnScreen = entries[entries.length - 1].isIntersecting;
    noticeSight();
  }).observe(document.body);
  wear(parsed(told.get("tgWebAppThemeParams")));
  if (isFramed) post("iframe_ready");
  post("web_app_ready");
  post("web_app_expand");
  post("web_app_request_safe_area");
  post("web_app_request_content_safe_area");
  // Or dragging a card would pull the whole app down.
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
}
