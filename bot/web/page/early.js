// Put into the page itself, so that on a slow link the first socket connects while the modules load.

Object.assign(window, {
  earlySocket: new WebSocket(location.origin.replace("http", "ws") + document.currentScript?.dataset.socket),
});
