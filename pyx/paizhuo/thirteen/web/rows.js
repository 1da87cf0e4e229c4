export const ROWS = { front: 3, middle: 5, back: 5 };

export const ROW_NAMES = Object.keys(ROWS);
