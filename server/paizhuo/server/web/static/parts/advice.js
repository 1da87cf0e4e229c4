// A replay's move, and beside it what the engine would have done.
import { h } from "../core/dom.js";
import { Latest } from "../core/notices.js";
import { send } from "../core/player.js";
import { t } from "../core/text.js";
import { tag } from "./seats.js";
import { answered, nameOf } from "./widgets.js";

const REST_MS = 200; // a slider that is dragged, or a key that is held, rests nowhere so long

/** A pause, or a change of a setting, is no move that the engine could have bettered. */
export const isAdvised = ({ isMove }, action) => isMove?.(action) ?? true;

export class Advice {
  #answers = new Map();
  #asking = null;
  #timer = 0;
  #match;

  constructor(match) {
    this.#match = match;
  }

  /** Asks about a frame once the replay rests there, and the last question has been answered. */
  want(frame) {
    this.cancel();
    if (this.#answers.get(frame)?.refusal) this.#answers.delete(frame);
    if (this.#answers.has(frame)) return;
    const own = setTimeout(async () => {
      await this.#asking;
      if (own !== this.#timer) return;
      const answer = new Latest();
      this.#answers.set(frame, answer);
      this.#asking = answer.ask(send("GET", `matches/${this.#match}/advice?frame=${frame}`));
    }, REST_MS);
    this.#timer = own;
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** `scene` is the one in which the move was chosen. */
  view(frame, played, scene, game) {
    const { describe, isSameMove } = game;
    const shown = (action) => describe?.(action, scene) ?? h("code", action);
    const choice = ({ action }) => {
      if (!action) return h("p.quiet", t("noAdvice"));
      const same = action === played || isSameMove?.(played, action, scene);
      return same ? tag(t("sameMove"), "good") : shown(action);
    };
    const mover = nameOf(scene.seats[scene.to_act[0]]);
    return [
      h(".chosen-move", h("small.quiet", t("playedBy"), " · ", mover), h("div", shown(played))),
      isAdvised(game, played) &&
        h(
          ".advised",
          h("small.quiet", t("enginesChoice")),
          h("div", answered(this.#answers.get(frame) ?? {}, choice)),
        ),
    ];
  }
}
