// Which remembered players the browser's other tabs are.

const ASK_MS = 200;
const channel = new BroadcastChannel("paizhuo");
let mine = "";

export const claim = (key) => (mine = key);

/** Resolves to the first of these entries that no other tab has claimed, if any. */
export function firstUnclaimed(entries) {
  return new Promise((resolve) => {
    let left = entries;
    const finish = () => {
      channel.removeEventListener("message", hear);
      resolve(left[0]);
    };
    const hear = ({ data }) => {
      left = left.filter((entry) => entry.key !== data.using);
      if (left.length === 0) finish();
    };
    channel.addEventListener("message", hear);
    for (const { key } of entries) channel.postMessage({ asking: key });
    setTimeout(finish, entries.length && ASK_MS);
  });
}

channel.addEventListener("message", ({ data }) => {
  if (data.asking === mine) channel.postMessage({ using: mine });
});
