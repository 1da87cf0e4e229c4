import { answer } from "./answers.js";
import { send, session, withQuery } from "./api.js";
import { ask, change } from "./changes.js";
import { silence } from "./overview.js";
import { seatName } from "./players.js";
import { figure, h, titleOf } from "./shared.js";
import { t } from "./text.js";
import { button, heading, search, table, tag } from "./widgets.js";

const COLUMNS = {
  room: ({ code }) => h("b.code", code),
  game: ({ game, tier }) => [titleOf(game), tier && ` · ${tier}`],
  state: (room) =>
    h(
      ".row.wrap",
      tag(t(room.phase), room.phase === "playing" ? "good" : ""),
      room.set > 0 && tag(t("inSet"), "good"),
      room.private && tag(t("private")),
      room.paused && tag(t("paused"), "gold"),
      room.watchers > 0 && tag(t("watchers", room.watchers)),
    ),
  seats: ({ seats }) => h(".row.wrap", seats.map(seat)),
  controls: (room) => h(".row.wrap.end", session.server.dev && devTools(room), closing(room)),
};

export const rooms = ({ query = "" }) => [
  heading(t("rooms"), search("rooms", query, t("findRoom"))),
  h(".panel.stack.tight", roomList(query)),
];

export function roomList(query) {
  const show = ({ rooms, total, silent }) => [
    silence(silent),
    table(rooms, COLUMNS, ({ code }) => code),
    total > rooms.length && h("p.quiet", t("someRooms", rooms.length, figure(total))),
  ];
  return answer(withQuery("rooms", { query, limit: 50 }), show, { live: true });
}

function seat(person) {
  if (!person.user_id) return h("span.quiet", t("emptySeat"));
  return h("span", seatName(person), !person.bot && !person.online && [" ", tag(t("offline"), "warn")]);
}

function devTools({ code, phase, paused, seats }) {
  const fill = () => change(send("POST", `dev/rooms/${code}/bots`, {}));
  const pause = () => change(send(paused ? "DELETE" : "PUT", `dev/rooms/${code}/pause`, {}));
  return [
    phase === "waiting" && seats.some(({ user_id }) => !user_id) && button(t("fill_with_bots"), fill),
    button(t(paused ? "resume_clock" : "pause_clock"), pause),
  ];
}

function closing({ code }) {
  const work = () => send("DELETE", `rooms/${code}`);
  const question = { verb: t("close_room"), subject: code, about: t("closeAbout"), harmful: true, work };
  return button(t("close_room"), () => ask(question), { class: { risky: true } });
}
