// Put into the page itself, in a JavaScript old enough for any phone. It guesses the reader's language, and
// sends a phone that cannot run the rest to the chat. Any other signs in while the modules are still loading.

{
  const given = JSON.parse(String(document.querySelectorAll("#given")[0].textContent));

  const launch = new URLSearchParams(location.hash.slice(1)).get("tgWebAppData") || "";

  // Only until the server has said which the reader has chosen.
  const likelyLanguage = () => {
    const user = new URLSearchParams(launch).get("user") || "";
    const told = /"language_code":\s*"([^"]+)"/.exec(user);
    const code = (told ? told[1] : navigator.language).toLowerCase();
    const base = code.split("-")[0];
    const standIn = given.reads_russian.includes(base) ? "ru" : "en";
    return [code, base].find((each) => each in given.words) || standIn;
  };

  // A listener's signal is the newest thing that the page uses. It came with iOS 15 and Chrome 90.
  const isNewEnough = () => {
    let knowsSignals = false;
    const options = Object.defineProperty({}, "signal", {
      get() {
        knowsSignals = true;
        return undefined;
      },
    });
    window.addEventListener("probe", () => {}, options);
    const needed = [window.ResizeObserver, window.AbortController, document.body.replaceChildren];
    return knowsSignals && needed.every(Boolean);
  };

  // A hand's button names its table, and after that the page keeps its own address.
  const signIn = () => {
    const { early } = /** @type {import("./link.js").Early} */ (/** @type {unknown} */ (window));
    const query = new URLSearchParams(location.search);
    early.at = query.get("at") || (query.get("table") ? `table/${query.get("table")}` : "");
    const greet = () => early.socket.send(JSON.stringify({ type: "hello", launch, at: early.at }));
    if (early.socket.readyState === WebSocket.OPEN) greet();
    else early.socket.onopen = greet;
    const modules = /** @type {HTMLTemplateElement} */ (document.getElementById("later-modules"));
    if (early.at.startsWith("table/")) document.head.append(modules.content);
  };

  const language = likelyLanguage();
  const words = given.words[language];
  document.body.dataset.language = language;
  if (!isNewEnough()) {
    document.body.setAttribute("data-too-old", "");
    document.body.textContent = words["too-old"];
  } else if (launch) signIn();
}
