import { answer } from "./answers.js";
import { withQuery } from "./api.js";
import { h, signed } from "./shared.js";
import { t } from "./text.js";

const PAGE = 20;
const trails = new Map(); // for each list, the item that each page after the first comes before

export const link = (page, query = {}) => withQuery(`#/${page}`, query);

export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

export const toggle = (label, on, onclick) => button(label, onclick, { "aria-pressed": on });

export const tag = (label, tone) => h("span.tag", { class: { [tone]: tone } }, label);

export const points = (number) =>
  h("b.points", { class: { gain: number > 0, loss: number < 0 } }, signed(number));

/** Isolated, so that text written right to left cannot reorder what is around it. */
export const words = (text) => h("bdi", text);

export const playerLink = ({ user_id, name }) =>
  h("a", { href: link("player", { id: user_id }) }, words(name || `#${user_id}`));

export const matchLink = (id) => id > 0 && h("a", { href: link("match", { id }) }, `#${id}`);

export const heading = (title, ...beside) => h(".row.wrap", h("h1.lead", title), beside);

export const panel = (title, ...children) => h("section.panel.stack.tight", h("h2", title), children);

export const field = (label, control) => h("label.field", h("span", label), control);

/** `initial` is set once, where `value` would undo what is typed at each redraw. */
export const input = ({ initial = "", ...attributes }, kind = "input") =>
  h(kind, { autocomplete: "off", created: (element) => (element.value = initial), ...attributes });

/** One of a few choices, each given as [value, label]. */
export const select = (options, attributes) =>
  h(
    "select",
    attributes,
    options.map(([value, label]) => h("option", { key: value, value: `${value}` }, label)),
  );

export function form(selector, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(event.target)));
  };
  return h(`form${selector}`, { onsubmit }, children);
}

/** The query lives in the address, so that Back returns to what was found. */
export function search(page, query, label) {
  const updated = (element) => {
    if (element.dataset.query !== query) element.value = element.dataset.query = query;
  };
  return form(
    ".row.search",
    (fields) => (location.hash = link(page, { query: fields.query.trim() })),
    input({ type: "search", name: "query", "aria-label": label, placeholder: label, updated }),
    h("button", t("find")),
  );
}

/** `columns` maps each heading's phrase to its cell. On a phone, a wide table's rows become cards. */
export function table(items, columns, identify = () => undefined) {
  if (items.length === 0) return h("p.quiet", t("none"));
  const names = Object.keys(columns);
  const cell = (item) => (name) => h("td", { "data-label": t(name) }, [columns[name](item)]);
  const headings = names.map((name) => h("th", t(name)));
  const rows = items.map((item) => h("tr", { key: identify(item) }, names.map(cell(item))));
  return h("table", { class: { wide: names.length > 4 } }, h("thead", h("tr", headings)), h("tbody", rows));
}

/** Shows the list in an answer's `part`, a page at a time. One item too many tells that there are more. */
export function paged(path, query, part, show, { id = "id", live = false } = {}) {
  const list = withQuery(path, query);
  const trail = trails.get(list) ?? [];
  const before = trail.length > 0 && { before: trail.at(-1) };
  const page = ({ [part]: items }) => {
    const newer = () => trails.set(list, trail.slice(0, -1));
    const older = () => trails.set(list, [...trail, items[PAGE - 1][id]]);
    return [
      show(items.slice(0, PAGE)),
      h(".row", before && button(t("newer"), newer), items.length > PAGE && button(t("older"), older)),
    ];
  };
  return answer(withQuery(path, { ...query, ...before, limit: PAGE + 1 }), page, { live });
}

export const turnToFirstPages = () => trails.clear();

/** Indents JSON without reading its numbers, so that 1.0 stays 1.0. Other text is left as it is. */
export function pretty(text) {
  try {
    JSON.parse(text);
  } catch {
    return text;
  }
  let depth = 0;
  const newLine = (change) => `\n${"  ".repeat(Math.min((depth += change), 32))}`;
  return text.replace(/"(?:[^"\\]|\\.)*"|\{\s*\}|\[[-\d\s,.]*\]|[{}[\],:]|\s+/g, (token) => {
    if (token[0] === '"') return JSON.stringify(JSON.parse(token));
    if (token === "{" || token === "[") return token + newLine(1);
    if (token === "}" || token === "]") return newLine(-1) + token;
    return token === "," ? `,${newLine(0)}` : token === ":" ? ": " : token.trim();
  });
}
