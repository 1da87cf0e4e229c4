// The operator's announcements and the studio's messages. The server does not repeat one that has
// arrived, so each is kept, also over a reload, until it is put away.
import { h } from "../core/dom.js";
import { player, refresh } from "../core/player.js";
import { room } from "../core/room.js";
import * as socket from "../core/socket.js";
import { thisTab } from "../core/storage.js";
import { t } from "../core/text.js";
import { button } from "./widgets.js";

const KINDS = ["announcement", "message"];
const MOST_SEEN = 100;
let { unread, seen } = thisTab.get("inbox") ?? { unread: [], seen: [] };

/** The oldest of each kind. */
export const inboxBanners = () => KINDS.map(banner);

function banner(type) {
  const [note, ...later] = unread.filter((each) => each.type === type && each.to === player.key);
  if (!note) return null;
  const putAway = () =>
    keep(
      unread.filter((each) => each !== note),
      [...seen, note.identity].slice(-MOST_SEEN),
    );
  // Coins may have come with it. While an ending is shown, they would give its result away.
  const created = () => type === "message" && !room.ending?.stages.length && refresh();
  return h(
    `.banner.note.${type}`,
    h("p", { key: note.identity, created }, h("b", t(`inbox.${type}`)), " ", h("bdi", note.text)),
    button(later.length ? t("nextResult", later.length) : t("close"), putAway),
  );
}

function keep(nowUnread, nowSeen) {
  [unread, seen] = [nowUnread, nowSeen];
  thisTab.set("inbox", { unread, seen });
}

function receive({ type, message = 0, time }, text) {
  const identity = `${type} ${message} ${time}`;
  if (seen.includes(identity) || unread.some((note) => note.identity === identity)) return;
  keep([...unread, { type, identity, text, to: player.key }], seen);
}

socket.on("announcement", (push) => receive(push, push.text));

socket.on("message", (push) => {
  const { text } = push.data;
  receive(push, typeof text === "string" && text ? text : push.kind);
});
