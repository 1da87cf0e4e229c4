import { h } from "../core/dom.js";
import { attempt } from "../core/notices.js";
import { ensure, player, signIn, signOut } from "../core/player.js";
import { room } from "../core/room.js";
import { explain, t } from "../core/text.js";
import { button, dialog, field, form, nameOf } from "./widgets.js";

let open = false;
let problem = null;

export function account() {
  const { token, profile } = player;
  const busy = Boolean(room.state || room.queue);
  const show = () => ([open, problem] = [true, null]);
  return h(
    ".account.row",
    token
      ? profile &&
          button([nameOf(profile), h("span.coins", profile.coins)], show, {
            disabled: busy,
            "data-account": true,
          })
      : [button(t("playAsGuest"), () => attempt(ensure())), button(t("signIn"), show)],
    open && credentials(),
  );
}

function credentials() {
  const close = () => (open = false);
  const submit = ({ name, password }, _, pressed) =>
    attempt(
      signIn(pressed?.value ?? "sessions", name, password).then(close),
      (refusal) => (problem = refusal),
    );
  return dialog(
    t("signIn"),
    close,
    form(
      ".stack",
      submit,
      field(t("name"), { name: "name", required: true, maxlength: 64, autocomplete: "username" }),
      field(t("password"), {
        name: "password",
        type: "password",
        required: true,
        autocomplete: "current-password",
      }),
      problem && h("p.problem", { role: "alert" }, explain(problem)),
      h(
        ".row.wrap",
        h("button.primary", { value: "sessions" }, t("signIn")),
        h("button", { value: "users" }, t("signUp")),
        player.token && button(t("signOut"), () => attempt(signOut().then(close))),
        button(t("cancel"), close),
      ),
    ),
  );
}
