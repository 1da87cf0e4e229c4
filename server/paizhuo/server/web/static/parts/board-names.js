// What the leaderboards are called.
import { t, worded } from "../core/text.js";

/** A game's boards differ by a suffix, which is most often the value of one of its options. */
export function boardName({ name, boards, options }, board) {
  const suffix = board.slice(name.length + 1);
  if (!suffix) return t("standardBoard");
  const rules = options.filter((option) => option.rule);
  const choice = rules.flatMap((option) => option.choices).find(({ value }) => value === suffix);
  if (choice) return worded(choice.label);
  const levels = rules.find(
    ({ kind, lowest, highest }) =>
      kind === "number" && highest - lowest + 1 === boards.length && lowest <= +suffix && +suffix <= highest,
  );
  return levels ? `${worded(levels.label)} ${suffix}` : suffix.replaceAll("_", " ");
}
