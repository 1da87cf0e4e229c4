import { askAllAgain, askLiveAgain, forgetUnseen } from "./answers.js";
import { get, session, useToken } from "./api.js";
import { dialog, dismiss } from "./changes.js";
import { loadGames } from "./deals.js";
import { inspector } from "./inspector.js";
import { log } from "./log.js";
import { match } from "./match.js";
import { overview } from "./overview.js";
import { player, players } from "./players.js";
import { reports } from "./reports.js";
import { rooms } from "./rooms.js";
import { attempt, h, mount, notice, Refusal, redraw, switchLanguage } from "./shared.js";
import { record, recordSilence, stats } from "./stats.js";
import { explain, t } from "./text.js";
import { tools } from "./tools.js";
import { gather } from "./traffic.js";
import { button, field, form, input, link, tag, turnToFirstPages } from "./widgets.js";

const [BEAT_MS, TRAFFIC_MS] = [2000, 300];
const MENU = { overview, players, rooms, reports, log };
const DEV_MENU = { inspector, tools };
let beats = 0;
let nextBeat = 0;

/** Asks how the server is, for as long as there is a token. This is also what finds it again. */
async function beat() {
  clearTimeout(nextBeat);
  if (!session.token) return;
  const number = ++beats;
  let trouble = null;
  const answers = await attempt(Promise.all([get("server"), get("stats")]), (error) => (trouble = error));
  if (number !== beats || !session.token) return;
  if (answers) {
    session.server = answers[0];
    record(answers[1]);
    if (session.trouble) askAllAgain();
    else askLiveAgain();
  } else recordSilence();
  session.trouble = trouble;
  nextBeat = setTimeout(beat, BEAT_MS);
}

async function watchTraffic() {
  try {
    if (session.server?.dev && (await gather())) redraw();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error; // the beat tells of an absent server
  }
  setTimeout(watchTraffic, TRAFFIC_MS);
}

function signIn(token) {
  useToken(token.trim());
  beat();
}

function turnPage() {
  if (location.hash.startsWith("#token=")) {
    const token = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token");
    history.replaceState(null, "", link("overview"));
    signIn(token);
  }
  dismiss();
  turnToFirstPages();
  redraw();
}

function header(menu, current) {
  const count = (name) => name === "reports" && stats.latest.open_reports;
  const item = (name) =>
    h(
      "a",
      { href: link(name), "aria-current": name === current || name === `${current}s` },
      t(name),
      count(name) > 0 && [" ", tag(count(name), "warn")],
    );
  return h(
    "header",
    h("a.logo", { href: link("overview") }, h("b", { lang: "zh" }, "牌桌"), h("span", t("console"))),
    h("nav", { "aria-label": t("console") }, Object.keys(menu).map(item)),
    h(
      ".row.account",
      button(t("otherLanguage"), switchLanguage),
      session.token && button(t("signOut"), () => useToken("")),
    ),
  );
}

function gate() {
  if (session.token) return h("p.quiet", t("connecting"));
  const created = (element) => element.focus();
  return form(
    ".panel.stack.gate",
    ({ token }) => signIn(token),
    h("h1", t("console")),
    field(t("token"), input({ name: "token", type: "password", required: true, created })),
    session.trouble && h("p.problem", { role: "alert" }, explain(session.trouble)),
    h("button.primary", t("signIn")),
    h("small", t("tokenAbout")),
  );
}

/** When the link that was followed has gone with its page, the keyboard goes on from the new page's top. */
function arrive(main) {
  scrollTo(0, 0);
  if (document.activeElement === document.body) main.focus({ preventScroll: true });
}

function view() {
  const { server, token, trouble } = session;
  const menu = server ? { ...MENU, ...(server.dev && DEV_MENU) } : {};
  const pages = { ...menu, player, match };
  const [wanted, query] = location.hash.slice(2).split("?");
  const name = Object.hasOwn(pages, wanted) ? wanted : "overview";
  const page = server ? pages[name](Object.fromEntries(new URLSearchParams(query))) : gate();
  return [
    header(menu, name),
    h(
      ".banners",
      { role: "status" },
      token && trouble && h(".banner.warn", explain(trouble), " ", t("retrying")),
    ),
    h("main", { key: server ? name : "gate", tabindex: -1, created: arrive }, page),
    server && dialog(),
    h(".notices", { role: "status" }, notice.text && h("p", notice.text)),
  ];
}

if (!location.hash.startsWith("#token=")) beat();
turnPage();
watchTraffic();
loadGames();
window.addEventListener("hashchange", turnPage);
mount(document.getElementById("app"), view, forgetUnseen);
