// A game's options: the form that sets them, and the words for those of a room.
import { described } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { t, worded } from "../core/text.js";
import { choices, field } from "./widgets.js";

/** Values are kept as text, as the server writes them. */
function defaultOf(option) {
  if (option.kind === "choice") return option.choices[0].value;
  return `${option.kind === "switch" ? Boolean(option.default) : option.default}`;
}

const byName = (values) => Object.fromEntries(values.map(({ name, value }) => [name, value]));

export const presetOf = (game, name) => game?.presets.find((preset) => preset.name === name);

export const valuesOf = (game, preset) => ({
  ...Object.fromEntries(game.options.map((option) => [option.name, defaultOf(option)])),
  ...byName(presetOf(game, preset)?.options ?? []),
});

/** Every option of a room, as a number, a boolean or a choice's name. */
export function typedOptions({ game, options }) {
  const values = { ...valuesOf(described(game), ""), ...byName(options) };
  const typed = (kind, text) => ({ number: +text, switch: text === "true" })[kind] ?? text;
  return Object.fromEntries(
    described(game).options.map(({ name, kind }) => [name, typed(kind, values[name])]),
  );
}

/** What `state` would say of a room with these values. */
export function termsOf(game, preset, values = valuesOf(game, preset)) {
  const changed = game.options.filter((option) => values[option.name] !== defaultOf(option));
  return { game: game.name, preset, options: changed.map(({ name }) => ({ name, value: values[name] })) };
}

export const presetChoices = (game, chosen, choose) =>
  game.presets.length > 1 &&
  choices(
    t("rules"),
    game.presets.map(({ name, label }) => [name, worded(label)]),
    chosen,
    choose,
  );

/** Draws an option, and writes its changes into `values`. */
export function optionField(option, values) {
  const { name, kind, lowest, highest } = option;
  const label = worded(option.label);
  const oninput = ({ target }) => (values[name] = kind === "switch" ? `${target.checked}` : target.value);
  if (kind === "number")
    return field(label, {
      name,
      type: "number",
      min: Math.min(lowest, option.default), // a default of 0 may stand for none
      max: highest,
      required: true,
      value: values[name],
      oninput,
    });
  if (kind === "switch")
    return h(
      "label.field.switch",
      h("input", { name, type: "checkbox", checked: values[name] === "true", oninput }),
      h("span", label),
    );
  const items = option.choices.map((choice) => h("option", { value: choice.value }, worded(choice.label)));
  return h("label.field", h("span", label), h("select", { name, value: values[name], oninput }, items));
}

/** The name of a room's preset, or else that it has rules of its own. */
export function rulesName({ game, preset }) {
  const known = described(game);
  if (!known || known.presets.length < 2) return "";
  return presetOf(known, preset) ? worded(presetOf(known, preset).label) : t("houseRules");
}

/** A room's options that are not at their defaults. */
export function changedOptions({ game, options }) {
  const values = byName(options);
  const changed = described(game)?.options.filter(({ name }) => Object.hasOwn(values, name)) ?? [];
  return h(
    "ul.changed-options",
    changed.map((option) => h("li.tag", inWords(option, values[option.name]))),
  );
}

function inWords({ kind, label, choices }, value) {
  if (kind === "switch") return value === "true" ? worded(label) : t("optionIs", worded(label), t("off"));
  const choice = choices.find((each) => each.value === value);
  return t("optionIs", worded(label), choice ? worded(choice.label) : value);
}
