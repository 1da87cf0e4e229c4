// Drop 2048 in words: its rules, a result, and an action.
import { h, list } from "../../kit.js";
import { account, describeStop, minutes, scoreRules } from "../../parts/arcade.js";
import { face } from "./blocks.js";
import { named, t } from "./words.js";

const MOVES = { left: "moveLeft", right: "moveRight", drop: "drop" };

export function rules({ difficulty }) {
  const example = (before, after) => h(".row.example", before.map(face), "→", face(after));
  return [
    h("p", t("aim")),
    h("h3", t("mergingTitle")),
    list(t("merging"), t("scoring")),
    h(".row.wrap.drop-examples", example([2, 2], 4), example([4, 4, 4], 16)),
    h("h3", t("levelTitle", difficulty)),
    list(t(`deals.${difficulty}`), difficulty > 1 && t("obstacles"), t("faster")),
    h("h3", t("controlsTitle")),
    list(t("tapping"), t("dropKeys"), t("pausing")),
    scoreRules(),
  ];
}

export function outcome({ view }) {
  const played = minutes(Math.floor(view.played_ms / 1000));
  return account(
    [named("ending", view.ending), t(view.merges.length ? "playedAndMerged" : "playedUnmerged", played)],
    view.merges.map(({ value, count }) => [h(".drop-made", face(value)), count, value]),
  );
}

export const isMove = (action) => action.split(" ")[0] in MOVES;

export function describe(action) {
  if (!isMove(action)) return describeStop(action);
  const [way, column] = undated(action).split(" ");
  return h("span", column ? t("dropInColumn", Number(column) + 1) : t(MOVES[way]));
}

export function isSameMove(a, b, { view }) {
  const falling = view.blocks.find((block) => block.id === view.falling);
  const plain = (action) => undated(action).replace(`drop ${falling?.x}`, "drop");
  return plain(a) === plain(b);
}

const undated = (action) => action.split(" @")[0];
