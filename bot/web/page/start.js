// Starts the app, unless the phone is too old for it.

import { App } from "./app.js";
import { greetTelegram } from "./telegram.js";

if (!document.body.hasAttribute("data-too-old")) {
  new App().open();
  greetTelegram();
}
