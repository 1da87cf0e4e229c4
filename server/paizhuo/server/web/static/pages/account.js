import { h } from "../core/dom.js";
import { attempt, Latest, notify } from "../core/notices.js";
import { change, deleteAccount, onParting, player, refresh, send, signOut } from "../core/player.js";
import { room } from "../core/room.js";
import { go, link } from "../core/router.js";
import { t } from "../core/text.js";
import { waysIn } from "../parts/account.js";
import { blockList } from "../parts/conduct.js";
import { belongings } from "../parts/credentials.js";
import { confirmDeletion } from "../parts/deletion.js";
import { ledger } from "../parts/ledger.js";
import { passwordForm, providerLinks, renameForm } from "../parts/logins.js";
import { gameRecords, nameplate } from "../parts/record.js";
import { relief } from "../parts/relief.js";
import { tag } from "../parts/seats.js";
import { askToSignIn } from "../parts/sign-in.js";
import { answered, button, dialog, primary } from "../parts/widgets.js";

const KEEP_FILE_MS = 60_000;
const record = new Latest();
const deletion = new Latest();
let deleting = false;
let parting = null; // what a guest has asked for, and would be lost by

export function enter() {
  [deleting, parting] = [false, null];
  refresh();
}

export function view() {
  const { token, profile } = player;
  if (!profile) [deleting, parting] = [false, null];
  if (!token) {
    return h(
      "section.panel.stack.narrow",
      h("h1", t("account")),
      h("p", t("noAccount")),
      h(".row", waysIn()),
    );
  }
  if (!profile) return h("p.quiet", t("loading"));
  return h(
    ".halves",
    { key: profile.user_id },
    ownRecord(profile),
    h(".stack", summary(profile), relief(), passwordForm(profile), providerLinks(profile)),
    h(".stack", ledger(profile), blockList(), ownData()),
    parting && warnGuest(profile),
    deleting && confirmDeletion(profile, deletion, remove, () => (deleting = false)),
  );
}

/** The name and the coins are the header's, and the rest is asked for again after each match. */
function ownRecord(profile) {
  const load = () => record.ask(send("GET", `players/${profile.user_id}/record`));
  return h(
    "section.panel.stack.profile",
    { key: `record ${profile.matches}`, created: load },
    nameplate(profile, h("a", { href: link("player", profile.user_id) }, t("publicProfile"))),
    answered(record, gameRecords),
  );
}

function summary(profile) {
  const busy = { disabled: Boolean(room.state || room.queue) };
  const offer = (label, confirmation, act) => button(label, () => attempt(part({ confirmation, act })), busy);
  return h(
    "section.panel.stack",
    h(".row", h("h2", t("account")), profile.guest && tag(t("playAsGuest"), "gold")),
    renameForm(profile),
    h(
      ".row.wrap",
      profile.guest && offer(t("signInElsewhere"), "giveUpAndSignIn", () => askToSignIn(player.key)),
      offer(t("signOut"), "giveUpAndSignOut", () => signOut().then(() => go())),
    ),
    busy.disabled && h("p.quiet", t("error.already_in_room")),
  );
}

async function part(request) {
  await change("GET", "me"); // another tab or device may have changed what there is to lose
  if (player.profile?.guest) parting = request;
  else await request.act();
}

function warnGuest(profile) {
  const { confirmation, act } = parting;
  const close = () => (parting = null);
  const keep = () => {
    close();
    document.querySelector("dialog").close(); // now, or the form behind it could take no focus
    document.querySelector(".login input").focus();
  };
  const giveUp = () => {
    close();
    return attempt(act());
  };
  return dialog(
    t("loseGuestTitle"),
    close,
    h("p", t("loseGuestWhy")),
    belongings(profile),
    h(
      ".stack.tight",
      primary(t("keepBySigningUp"), keep),
      button(t(confirmation), giveUp),
      button(t("cancel"), close),
    ),
  );
}

function ownData() {
  const ask = () => {
    deletion.clear();
    deleting = true;
  };
  return h(
    "section.panel.stack.tight",
    h("h2", t("yourData")),
    h("p.quiet", t("exportWhat")),
    h(
      ".row.wrap",
      button(t("export"), () => attempt(download())),
      button(t("deleteAccount"), ask, { class: { danger: true } }),
    ),
  );
}

async function download() {
  const data = await send("GET", "me/export");
  const href = URL.createObjectURL(new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `paizhuo-${data.user_id}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

async function remove() {
  await deleteAccount();
  notify(t("accountDeleted"));
  go();
}

onParting(() => record.clear());
