// Each game's module has:
//   Table         a class, made for each match. `update(state)` hears each live state, and
//                 `view(scene)` draws one; a scene is a state, with `live`, `secondsLeft`, and once
//                 they may be seen the `hands` and the `stages` of the ending still to come.
//                 It may have `key(event)`, which says whether it used the key
//   endingStages  names the steps in which a match's end is shown
//   emblem        draws its picture for the lobby
//   realTime      is true if a replay should keep the match's own pace
import * as disks from "./disks.js";
import * as doudizhu from "./doudizhu.js";
import * as drop2048 from "./drop2048.js";
import * as plain from "./plain.js";
import * as thirteen from "./thirteen.js";

const GAMES = new Map(Object.entries({ disks, doudizhu, drop2048, thirteen }));

export const gameNamed = (name) => GAMES.get(name) ?? plain;
