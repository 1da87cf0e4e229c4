// The players whose chat this one does not see.
import { Latest } from "./notices.js";
import { onParting, player, send } from "./player.js";

export const blocks = new Latest();

export const isBlocked = ({ user_id }) => blocks.value?.blocks.some((each) => each.user_id === user_id);

export const loadBlocks = () => player.token && blocks.ask(send("GET", "me/blocks"));

export async function setBlocked({ user_id }, blocked) {
  const { key } = player;
  const list = await send(blocked ? "PUT" : "DELETE", `me/blocks/${user_id}`);
  if (key === player.key) await blocks.ask(list);
}

onParting(() => blocks.clear());
