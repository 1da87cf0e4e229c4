// What has been sent and received, for the developer's drawer.
import { redraw } from "./dom.js";

const MOST_KEPT = 300;
let count = 0;

export const traffic = [];

export function record(direction, head, body = "") {
  traffic.push({ number: ++count, time: new Date(), direction, head, body });
  if (traffic.length > MOST_KEPT) traffic.shift();
  redraw();
}
