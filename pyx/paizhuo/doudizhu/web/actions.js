// What the player may do in a turn. All of it comes from the server: its offers, hints and readings.
import { act, attempt, button, Chosen, cardsOf, dialog, Hints, h, post, primary, settle } from "../../kit.js";
import { inWords } from "./moves.js";
import { isWild, rankName, readingInWords } from "./readings.js";
import { t } from "./words.js";

const KEYS = { pass: "P", call: "C", grab: "G", double: "D", super: "S", show: "O" }; // a bid's is its number

export class Actions {
  chosen = new Chosen();
  #hints = new Hints();
  #hinted = ""; // the last hint shown, which may name its reading
  #readings = null; // while the player is asked which is meant
  #turn = -1;

  update(state) {
    if (state.turn !== this.#turn) [this.#readings, this.#hinted] = [null, ""];
    this.#turn = state.turn;
    // Cards that are raised while doubling are raised ahead of a turn to play.
    this.chosen.update(state.view.phase === "playing" ? state : { ...state, to_act: [] });
    this.#hints.update(state);
  }

  view(scene) {
    const { phase, offers, rules } = scene.view;
    if (phase === "playing") return h(".actions", this.#plays(scene), this.#readings && this.#ask(scene));
    const actions =
      phase === "doubling" || rules.bidding === "grab" ? offers : ["pass", "bid 1", "bid 2", "bid 3"];
    return h(
      ".actions",
      actions.map((action) =>
        saying(scene, action, { primary: action !== "pass", disabled: !offers.includes(action) }),
      ),
    );
  }

  #plays(scene) {
    const hints = this.#hints.actions;
    const plays = hints.filter((action) => action !== "pass" && action !== "show");
    const stuck = hints.length > 0 && plays.length === 0;
    const showHint = () => {
      this.#hinted = this.#hints.next(plays);
      this.chosen.hint(cardsIn(this.#hinted));
    };
    return [
      scene.view.offers.includes("show")
        ? saying(scene, "show")
        : saying(scene, "pass", {
            label: t(stuck ? "cannotBeat" : "pass"),
            primary: stuck,
            disabled: !hints.includes("pass"),
          }),
      button(t("hint"), showHint, { disabled: plays.length === 0, "aria-keyshortcuts": "H" }),
      primary(t("play"), () => this.#play(scene), {
        disabled: this.chosen.size === 0,
        "aria-keyshortcuts": "Enter",
      }),
    ];
  }

  async #play(scene) {
    const { view, turn } = scene;
    const cards = [...this.chosen];
    const hinted = cardsIn(this.#hinted);
    if (hinted.length === cards.length && hinted.every((name) => this.chosen.has(name)))
      return this.chosen.play(scene, this.#hinted);
    const selected = cards.join(" ");
    const { quad_kickers, trio_kickers } = view.rules;
    if (!(quad_kickers || trio_kickers || cards.some(isWild(view)))) return this.chosen.play(scene);
    const { hand, last, wild, last_reading, rules: options } = view;
    const answer = await attempt(
      post("doudizhu/moves", { hand, last, options, wild, last_reading, selected }),
    );
    if (!answer || turn !== this.#turn) return;
    if (answer.moves.length < 2) return this.chosen.play(scene); // with none, the server says why
    this.#readings = { selected, moves: answer.moves };
  }

  #ask(scene) {
    const { selected, moves } = this.#readings;
    const close = () => (this.#readings = null);
    const choice = (move) =>
      button(
        [h("b", readingInWords(move)), h("small", t("ofRank", rankName(move.reading.split(" ")[1])))],
        () => this.chosen.play(scene, `${selected} as ${move.reading}`),
      );
    const choices = h(".readings", { created: settle }, moves.map(choice));
    return dialog(t("whichReading"), close, choices, button(t("cancel"), close));
  }
}

/** A button that acts at one press. It is new in each turn, and ignores what was meant for the last. */
const saying = (scene, action, { label = inWords(action, scene.view), primary, disabled } = {}) =>
  button(label, () => act(scene, action), {
    key: `${scene.turn} ${action}`,
    created: settle,
    class: { primary },
    disabled,
    "aria-keyshortcuts": KEYS[action] ?? action.at(-1),
  });

const cardsIn = (action) => cardsOf(action.split(" as ")[0]);
