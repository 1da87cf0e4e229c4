import { h, mount, redraw } from "./core/dom.js";
import { loadGames } from "./core/games.js";
import { notice } from "./core/notices.js";
import { onNewPlayer, player, recall, refresh } from "./core/player.js";
import { takeAnswer } from "./core/providers.js";
import { explain } from "./core/refusal.js";
import { addressOf, ask, room, setCovered } from "./core/room.js";
import { link, route } from "./core/router.js";
import * as socket from "./core/socket.js";
import { thisTab } from "./core/storage.js";
import { switchLanguage, t } from "./core/text.js";
import * as accountPage from "./pages/account.js";
import * as boards from "./pages/boards.js";
import * as evaluator from "./pages/evaluator.js";
import * as lobby from "./pages/lobby.js";
import * as maps from "./pages/maps.js";
import * as matches from "./pages/matches.js";
import * as profile from "./pages/profile.js";
import * as replay from "./pages/replay.js";
import * as roomPage from "./pages/room.js";
import * as setPage from "./pages/set.js";
import { account } from "./parts/account.js";
import { runningClock } from "./parts/clocks.js";
import { reportDialog } from "./parts/conduct.js";
import { drawer } from "./parts/drawer.js";
import { inboxBanners } from "./parts/inbox.js";
import { keepFocus, listenToKeys } from "./parts/keyboard.js";
import { missedResult } from "./parts/missed.js";
import { finalTablePanel, voteBanner } from "./parts/set.js";
import { askToSignIn, finishTrip } from "./parts/sign-in.js";
import { ignoreSecondClicks } from "./parts/slips.js";
import { button, logo } from "./parts/widgets.js";

const MENU = { lobby, boards, matches, evaluator, maps };
const PAGES = new Map(
  Object.entries({
    ...MENU,
    account: accountPage,
    player: profile,
    replay,
    set: setPage,
    room: roomPage,
    watch: roomPage,
  }),
);
const PERSONAL = [boards, matches, accountPage, profile, replay, setPage];
let page = lobby;
let drawerOpen = false;

function turnPage() {
  const [name, ...parameters] = route();
  page.exit?.();
  page = PAGES.get(name) ?? lobby;
  page.enter(...parameters);
  if (page !== roomPage) refresh(); // coins may have moved in a match on another node
  scrollTo(0, 0);
  redraw();
}

function header() {
  const toggleDrawer = () => (drawerOpen = !drawerOpen);
  return h(
    "header",
    { class: { brief: page === roomPage } },
    logo(link()),
    h(
      "nav",
      Object.entries(MENU).map(([name, target]) =>
        h("a", { href: link(name), "aria-current": target === page }, t(name)),
      ),
    ),
    account(),
    button(t("otherLanguage"), switchLanguage),
    button("{ }", toggleDrawer, {
      "aria-label": t("traffic"),
      title: t("traffic"),
      "aria-expanded": drawerOpen,
    }),
  );
}

function banner() {
  if (player.signedOut)
    return h(
      ".banner.warn",
      t("signedOutWhy"),
      button(t("signIn"), () => askToSignIn()),
      button("×", () => (player.signedOut = false), { "aria-label": t("close") }),
    );
  if (socket.status === "barred")
    return h(
      ".banner.note.warn",
      h("p", explain(socket.barredBy)),
      button(t("tryAgain"), () => socket.connect()),
    );
  const renewing = player.token && socket.status === "off";
  if (socket.status === "lost" || renewing) return h(".banner.warn", t("reconnecting"));
  if (socket.status === "replaced")
    return h(
      ".banner.warn",
      t("error.replaced"),
      button(t("playHere"), () => socket.connect()),
    );
  const elsewhere = room.state && page !== roomPage;
  return (
    elsewhere &&
    h("a.banner", { href: link(...addressOf(room.state)) }, t("backToRoom", room.state.code), runningClock())
  );
}

function autoplayBanner() {
  const { phase, seats, you } = room.state ?? {};
  if (phase !== "playing" || !seats[you]?.autoplay || socket.status !== "on") return null;
  return h(
    ".banner.autoplay",
    t("autoplayOn"),
    button(t("takeOver"), () => ask("autoplay", { on: false })),
  );
}

function view() {
  return [
    header(),
    h(".banners", { role: "status" }, banner(), autoplayBanner(), voteBanner(), inboxBanners()),
    !(page === roomPage && roomPage.isTableInUse()) && [
      finalTablePanel({ atTop: true }),
      [lobby, roomPage].includes(page) && missedResult({ atTop: true }),
    ],
    h("main", { key: [...PAGES.values()].indexOf(page) + 100 }, page.view()),
    reportDialog(),
    drawerOpen && drawer(() => (drawerOpen = false)),
    h(".notices", { role: "alert" }, notice.text && h("p", notice.text)),
  ];
}

function afterDrawing() {
  keepFocus();
  setCovered(page !== roomPage || document.hidden || document.querySelector("dialog[open]") !== null);
}

async function start(answer) {
  const release = socket.holdMessages(); // a match cannot be shown before its table has loaded
  await Promise.all([recall(route()[1]), loadGames()]);
  if (!answer) turnPage();
  mount(document.getElementById("app"), view, afterDrawing);
  release();
  if (answer) await finishTrip(answer).then(turnPage); // or a room's page would first make a guest
  window.addEventListener("hashchange", turnPage);
  document.addEventListener("visibilitychange", afterDrawing);
  onNewPlayer(() => PERSONAL.includes(page) && turnPage());
  ignoreSecondClicks();
  listenToKeys(() => page === roomPage && room.table);
}

history.scrollRestoration = "manual"; // or a reload would scroll the table out of sight
const answer = takeAnswer();
if (answer?.errand.to === "delete") {
  thisTab.set("answer", answer);
  location.replace("delete-account");
} else await start(answer);
