// The form that opens a private room. All of it follows from the game's options.
import { titleOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { attempt } from "../core/notices.js";
import { create } from "../core/room.js";
import { t } from "../core/text.js";
import { privateTier, terms } from "../core/tiers.js";
import { optionField, presetChoices, presetOf, valuesOf } from "./options.js";
import { tierChoices } from "./tiers.js";
import { button, dialog, field, form, problem } from "./widgets.js";

export class Hosting {
  refusal = null;
  #game;
  #values;
  #unfolded = false;
  #bots = "0";

  constructor(game, preset) {
    [this.#game, this.#values] = [game, valuesOf(game, preset)];
  }

  view(close) {
    const game = this.#game;
    const folded = game.presets.length ? game.options.filter((o) => o.rule && o.name !== "seats") : [];
    const fields = (options) =>
      h(
        ".options",
        options.map((option) => optionField(option, this.#values)),
      );
    return dialog(
      `${titleOf(game.name)} · ${t("privateRoom")}`,
      close,
      form(
        ".stack",
        () => attempt(this.#create(), (refusal) => this.#refused(refusal)),
        presetChoices(game, this.#preset(folded), (name) => this.#choose(name)),
        fields(game.options.filter((option) => !folded.includes(option))),
        this.#botsField(),
        folded.length > 0 &&
          h(
            "details",
            { created: unfoldIfInvalid, open: this.#unfolded },
            h("summary", t("houseRules")),
            fields(folded),
          ),
        this.#stakes(),
        problem(this),
        h(".row", h("button.primary", t("create")), button(t("cancel"), close)),
      ),
    );
  }

  /** The room's own options, but for its clock, are those of a set. */
  #playsSets() {
    const defaults = valuesOf(this.#game, "");
    const ofSet = this.#game.options.filter(({ name, rule }) => !rule && name !== "turn_seconds");
    return ofSet.some(({ name }) => this.#values[name] !== defaults[name]);
  }

  #stakes() {
    if (this.#playsSets()) return h("p.quiet", t("setNoCoins"));
    return terms.value && (terms.value.private_coins ? tierChoices() : h("p.quiet", t("privateNoCoins")));
  }

  /** The option that it names may be folded away. */
  #refused(refusal) {
    this.refusal = refusal;
    this.#unfolded ||= refusal.code === "bad_option";
  }

  #botsField() {
    const seats = this.#values.seats ?? this.#game.seats;
    const oninput = ({ target }) => (this.#bots = target.value);
    const bounds = { min: 0, max: seats - 1, required: true };
    return field(t("bots"), { name: "bots", type: "number", value: this.#bots, oninput, ...bounds });
  }

  /** The first preset whose rules are those of the form. */
  #preset(rules) {
    const fits = (values) => rules.every(({ name }) => values[name] === this.#values[name]);
    return this.#game.presets.find(({ name }) => fits(valuesOf(this.#game, name)))?.name;
  }

  #choose(preset) {
    const values = valuesOf(this.#game, preset);
    const sets = (name) => presetOf(this.#game, preset).options.some((option) => option.name === name);
    if (+this.#values.seats < +values.seats && !sets("seats")) values.seats = this.#values.seats;
    for (const { name, rule } of this.#game.options) if (rule) this.#values[name] = values[name];
    this.refusal = null;
  }

  /** The form stays until the room opens, so that a refusal loses nothing. */
  #create() {
    const number = ({ name, kind }) => [name, kind === "number" ? +this.#values[name] : this.#values[name]];
    const options = Object.fromEntries(this.#game.options.map(number));
    const tier = this.#playsSets() ? "" : privateTier();
    return create(this.#game.name, { bots: +this.#bots, options, tier, start: false });
  }
}

/** A browser cannot point at a wrong field that is folded away. */
function unfoldIfInvalid(details) {
  details.addEventListener("invalid", () => (details.open = true), true);
}
