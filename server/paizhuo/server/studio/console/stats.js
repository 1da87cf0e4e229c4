// The last minutes of the server's figures. It gives totals, so rates come from differences by node.

export const SPAN_SECONDS = 300;
const LATENCY_SECONDS = 10; // one beat holds too few actions for a 99th percentile

export const stats = { latest: null, samples: [] };
let previous = null;

export const total = (items, name) => items.reduce((sum, item) => sum + item[name], 0);

export function record(now) {
  const growth = now.nodes.map((node) => grown(node)).filter(Boolean);
  const rates = new Map(growth.map(({ node, actions }) => [node, actions / (now.time - previous.time)]));
  const sample = { time: now.time, sockets: total(now.nodes, "sockets"), rates, growth };
  if (rates.size > 0) sample.actions = [...rates.values()].reduce((sum, rate) => sum + rate);
  stats.samples = [...stats.samples.filter(({ time }) => time > now.time - SPAN_SECONDS), sample];

  const recent = stats.samples.filter(({ time }) => time > now.time - LATENCY_SECONDS);
  const latencies = recent.flatMap((each) => each.growth ?? []).map(({ latency }) => latency);
  const counts = [...now.bounds, Infinity].map((_, bucket) => total(latencies, bucket));
  sample.median = quantile(0.5, counts, now.bounds);
  sample.worst = quantile(0.99, counts, now.bounds);
  stats.latest = previous = now;
}

/** Leaves a break in the charts' lines. */
export function recordSilence() {
  if (previous) stats.samples.push({ time: previous.time });
  previous = null;
}

/** What a node has done since the last sample, unless it is new or has started again. */
function grown({ node, actions, latency }) {
  const old = previous?.nodes.find((each) => each.node === node);
  if (!old) return null;
  const counts = latency.map((count, bucket) => count - old.latency[bucket]);
  if (actions < old.actions || counts.some((count) => count < 0)) return null;
  return { node, actions: actions - old.actions, latency: counts };
}

/** In milliseconds, taking a bucket's values to be spread evenly. Beyond the last bound it is that bound. */
function quantile(share, counts, bounds) {
  let rank = share * counts.reduce((sum, count) => sum + count);
  if (rank === 0) return undefined;
  for (const [bucket, high] of bounds.entries()) {
    const low = bounds[bucket - 1] ?? 0;
    if (rank <= counts[bucket]) return 1000 * (low + ((high - low) * rank) / counts[bucket]);
    rank -= counts[bucket];
  }
  return 1000 * bounds.at(-1);
}
