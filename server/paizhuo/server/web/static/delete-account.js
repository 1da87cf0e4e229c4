// The page at /delete-account. It opens no socket, makes no player, and changes who plays in no tab.
import * as api from "./core/api.js";
import { h, mount } from "./core/dom.js";
import { Latest } from "./core/notices.js";
import * as remembered from "./core/remembered.js";
import { thisTab } from "./core/storage.js";
import { switchLanguage, t } from "./core/text.js";
import { nameField, passwordField, providerButtons } from "./parts/credentials.js";
import { confirmDeletion, deletionTerms } from "./parts/deletion.js";
import { button, form, logo, nameOf, problem } from "./parts/widgets.js";

const signingIn = new Latest();
const deletion = new Latest();
let chosen = null; // {profile, token, borrowed}; a borrowed token is one that the table uses
let failure = "";
let deleted = false;

function choose(session, borrowed = false) {
  const load = async () => {
    const { token, profile: lastKnown } = await session;
    const profile = await api.get("me", token).catch((error) => {
      if (error.code === "banned" && lastKnown) return lastKnown; // who may delete, but not read
      throw error;
    });
    chosen = { profile, token, borrowed };
  };
  failure = "";
  deletion.clear();
  return signingIn.ask(load());
}

function cancel() {
  if (chosen && !chosen.borrowed) signingIn.ask(api.send("DELETE", "sessions", undefined, chosen.token));
  chosen = null;
}

async function remove() {
  const { profile, token } = chosen;
  await api.send("DELETE", "me", undefined, token);
  const sameToken = remembered.all().filter((entry) => entry.token === token); // it may have no profile yet
  [...sameToken, ...remembered.ofUser(profile.user_id)].forEach(remembered.drop);
  [chosen, deleted] = [null, true];
}

function waysIn() {
  const known = remembered.all().filter((entry) => entry.token && !entry.stranded);
  return [
    h("h2", t("whichAccount")),
    known.length > 0 &&
      h(
        ".stack.tight.known",
        h("p.quiet", t("knownHere")),
        known.map((entry) =>
          button(entry.profile ? nameOf(entry.profile) : t("player"), () => choose(entry, true)),
        ),
      ),
    form(
      ".stack.tight",
      (fields) => choose(api.post("sessions", fields)),
      nameField(),
      passwordField(t("password"), "current-password"),
      failure ? h("p.problem", { role: "alert" }, t(failure)) : problem(signingIn),
      h("button.primary", t("signIn")),
    ),
    providerButtons({ to: "delete" }),
    h("p.quiet", t("guestInApp")),
  ];
}

function view() {
  return [
    h("header", logo("./"), h("span.grow"), button(t("otherLanguage"), switchLanguage)),
    h(
      "main",
      h(
        "section.panel.stack.narrow.slim",
        h("h1", t("deletionTitle")),
        deleted && h("p.gain", { role: "status" }, t("accountDeleted")),
        deletionTerms(),
        !deleted && waysIn(),
      ),
    ),
    chosen && confirmDeletion(chosen.profile, deletion, remove, cancel),
  ];
}

const answer = thisTab.get("answer"); // a provider answers at the table's address, which hands it on
thisTab.remove("answer");
if (answer?.fields) choose(api.post(`sessions/${answer.provider.name}`, { ...answer.fields, create: false }));
else failure = answer?.failure;
mount(document.getElementById("app"), view);
