import { isBlocked } from "../core/blocks.js";
import { h } from "../core/dom.js";
import { attempt, notify } from "../core/notices.js";
import { ensure, onParting, player } from "../core/player.js";
import * as socket from "../core/socket.js";
import { t } from "../core/text.js";
import { conductButtons } from "./conduct.js";
import { form, nameOf } from "./widgets.js";

const MOST_LINES = 100;
const lines = { lobby: [], room: [] };
let count = 0;
let roomCode = "";

export function chat(channel) {
  return h(
    "section.chat.panel",
    h("h2", t(`chat.${channel}`)),
    // The newest comes first and the column runs upwards, which keeps it in sight.
    h(
      ".lines",
      { role: "log", tabindex: 0, "aria-label": t(`chat.${channel}`) },
      !player.token && h("p.quiet", t("chatNeedsPlayer")),
      lines[channel].filter((line) => !isBlocked(line)).map(spoken),
    ),
    form(
      ".row",
      ({ text }, element) => attempt(say(text, channel, element)),
      h("input", {
        name: "text",
        required: true,
        maxlength: 200,
        autocomplete: "off",
        "aria-label": t("message"),
        placeholder: t("sayToAll"),
      }),
      h("button", t("send")),
    ),
  );
}

const spoken = (line) =>
  h(".said", { key: line.number }, h("p", nameOf(line), " ", h("bdi", line.text)), " ", conductButtons(line));

async function say(text, channel, element) {
  await ensure();
  await socket.request("chat", { text, channel });
  if (element.elements.text.value === text) element.reset();
}

socket.on("chat", (line) => {
  const heard = lines[line.channel];
  if (heard.some((old) => ["user_id", "time", "text"].every((part) => old[part] === line[part]))) return;
  heard.unshift({ ...line, number: ++count });
  if (line.earlier) heard.sort((a, b) => b.time - a.time);
  heard.splice(MOST_LINES);
  const isNews = !line.earlier && !isBlocked(line) && line.user_id !== player.profile?.user_id;
  if (isNews && line.channel === "room" && !isRoomChatInSight()) notify(t("says", line.name, line.text));
});

function isRoomChatInSight() {
  const box = document.querySelector(".room .lines")?.getBoundingClientRect();
  return box && document.elementFromPoint(box.left + 1, box.bottom - 1)?.closest(".lines");
}

onParting(() => Object.assign(lines, { lobby: [], room: [] }));

socket.on("state", ({ code }) => {
  if (code !== roomCode) [roomCode, lines.room] = [code, []];
});
