// What the player may do in a turn. All of it comes from the server: its offers, hints and readings.
import { act, attempt, button, cardsOf, dialog, Hints, h, post, primary } from "../../kit.js";
import { isWild, rankName, readingInWords } from "./readings.js";
import { t } from "./words.js";

const BIDS = [1, 2, 3];

export class Actions {
  chosen = new Set();
  #hints = new Hints();
  #hinted = ""; // the last hint shown, which may name its reading
  #readings = null; // while the player is asked which is meant
  #hand = "";
  #turn = -1;

  update(state) {
    if (state.view.hand !== this.#hand) this.chosen.clear();
    if (state.turn !== this.#turn) [this.#readings, this.#hinted] = [null, ""];
    [this.#hand, this.#turn] = [state.view.hand, state.turn];
    this.#hints.update(state);
  }

  view(scene) {
    const { phase, offers, rules, calls } = scene.view;
    const offer = (make, label, action) =>
      make(label, () => act(scene, action), { disabled: !offers.includes(action) });
    if (phase === "playing") return h(".actions", this.#plays(scene), this.#readings && this.#ask(scene));
    if (phase === "doubling")
      return h(
        ".actions",
        offer(button, t("factor.1"), "pass"),
        offer(primary, t("factor.2"), "double"),
        rules.doubling === "super" && offer(primary, t("factor.4"), "super"),
      );
    const word = calls.includes("call") || calls.includes("grab") ? "grab" : "call";
    return h(
      ".actions",
      rules.bidding === "grab"
        ? [offer(button, t(`call.no_${word}`), "pass"), offer(primary, t(`call.${word}`), word)]
        : [offer(button, t("noBid"), "pass"), BIDS.map((bid) => offer(primary, t("bid", bid), `bid ${bid}`))],
    );
  }

  #plays(scene) {
    const hints = this.#hints.actions;
    const plays = hints.filter((action) => action !== "pass" && action !== "show");
    const stuck = hints.length > 0 && plays.length === 0;
    const showHint = () => {
      this.#hinted = this.#hints.next(plays);
      this.chosen = new Set(cardsIn(this.#hinted));
    };
    return [
      scene.view.offers.includes("show")
        ? button(t("show"), () => act(scene, "show"))
        : (stuck ? primary : button)(t(stuck ? "cannotBeat" : "pass"), () => act(scene, "pass"), {
            disabled: !hints.includes("pass"),
          }),
      button(t("hint"), showHint, { disabled: plays.length === 0 }),
      primary(t("play"), () => this.#play(scene), { disabled: this.chosen.size === 0 }),
    ];
  }

  async #play(scene) {
    const { view, turn } = scene;
    const cards = [...this.chosen];
    const hinted = cardsIn(this.#hinted);
    if (hinted.length === cards.length && hinted.every((name) => this.chosen.has(name)))
      return act(scene, this.#hinted);
    const selected = cards.join(" ");
    const { quad_kickers, trio_kickers } = view.rules;
    if (!(quad_kickers || trio_kickers || cards.some(isWild(view)))) return act(scene, selected);
    const { hand, last, wild, last_reading, rules: options } = view;
    const answer = await attempt(
      post("doudizhu/moves", { hand, last, options, wild, last_reading, selected }),
    );
    if (!answer || turn !== this.#turn) return;
    if (answer.moves.length < 2) return act(scene, selected); // with none, the server says why
    this.#readings = { selected, moves: answer.moves };
  }

  #ask(scene) {
    const { selected, moves } = this.#readings;
    const close = () => (this.#readings = null);
    const choice = (move) =>
      button(
        [h("b", readingInWords(move)), h("small", t("ofRank", rankName(move.reading.split(" ")[1])))],
        () => act(scene, `${selected} as ${move.reading}`),
      );
    return dialog(t("whichReading"), close, h(".readings", moves.map(choice)), button(t("cancel"), close));
  }
}

const cardsIn = (action) => cardsOf(action.split(" as ")[0]);
