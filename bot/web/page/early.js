// Put into the page itself, so that on a slow link the first socket connects while the rest loads.

{
  const socket = new WebSocket(
    location.origin.replace("http", "ws") + document.currentScript?.dataset.socket,
  );
  /** @type {MessageEvent[]} */
  const heard = [];
  socket.onmessage = (message) => heard.push(message);
  Object.assign(window, { early: { socket, heard, at: "" } });
}
