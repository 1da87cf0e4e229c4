// What the view does not say.

export const DEALS = 8;

const STANDARD = {
  rules: { bidding: "points", doubling: "off" },
  calls: ["", "", ""],
  factors: [1, 1, 1],
  stands_for: ["", "", ""],
};

/** A view, with what it leaves out under the standard rules. */
export const inFull = (view) => ({ ...STANDARD, ...view });

/** What each sort of bomb multiplies the stake by, under the names that the view's `bombs` has. */
export function bombFactors({ wild, wild_factors }) {
  if (!wild) return { bomb: 2, rocket: 2 };
  const [soft, hard, pure, rocket] = wild_factors.split(",").map(Number);
  return { soft, hard, pure, rocket };
}
