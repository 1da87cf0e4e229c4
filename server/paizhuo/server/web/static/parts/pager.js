// A list that comes in pages, newest first. A trail holds the id that each later page comes before.
import { h } from "../core/dom.js";
import { t } from "../core/text.js";
import { button } from "./widgets.js";

/** One item more than is shown tells whether there are older ones. */
export const pageQuery = (size, trail) =>
  new URLSearchParams({ limit: size + 1, ...(trail.length && { before: trail.at(-1) }) });

/** `ids` are those of all that `pageQuery` brought. */
export function pager(ids, size, trail, turnTo) {
  const [newest, oldest] = [trail.length === 0, ids.length <= size];
  return (
    !(newest && oldest) &&
    h(
      ".row",
      button(t("newer"), () => turnTo(trail.slice(0, -1)), { disabled: newest }),
      button(t("older"), () => turnTo([...trail, ids[size - 1]]), { disabled: oldest }),
    )
  );
}
