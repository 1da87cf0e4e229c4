// Tells the server the rows as they stand, for it to submit if time runs out or the player is away.
import { attempt } from "../../core/notices.js";
import * as socket from "../../core/socket.js";

const SETTLE_MS = 250;
let timer = 0;
let sent = "";

/** An empty action calls off one that has not gone yet. */
export function draft(turn, action) {
  clearTimeout(timer);
  if (action && `${turn} ${action}` !== sent) timer = setTimeout(send, SETTLE_MS, turn, action);
}

function send(turn, action) {
  sent = `${turn} ${action}`;
  attempt(socket.request("draft", { turn, action }), ({ code }) => {
    if (code !== "illegal_action") sent = ""; // to try again; a foul shows in the rows already
  });
}

socket.on("hello", () => (sent = "")); // it may not have arrived, or the server may have restarted
