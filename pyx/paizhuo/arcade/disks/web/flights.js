// Where a disk is, by the server's formulas.

export const FLIGHTS = {
  kinematic: ({ x, y, vx, vy }, seconds) => [x + vx * seconds, y + vy * seconds],
  physics({ x, y, vx, vy, gravity, drag }, seconds) {
    const [coasted, sinking] = [(1 - Math.exp(-drag * seconds)) / drag, gravity / drag];
    return [x + vx * coasted, y + (vy + sinking) * coasted - sinking * seconds];
  },
};

export const position = (disk, time) => FLIGHTS[disk.model](disk, (time - disk.thrown_at) / 1000);
