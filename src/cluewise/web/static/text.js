// Numbers and messages as people read them.

export const number = (value) => value.toLocaleString("en");

export const counted = (count, noun, plural = `${noun}s`) =>
  `${number(count)} ${count === 1 ? noun : plural}`;

/** Never rounded to certainty, nor to nothing. */
export function percent(chance) {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  return `${Number((100 * (chance < 1 ? Math.min(chance, 0.999) : 1)).toFixed(1))}%`;
}

export function sentence(text) {
  const whole = /[.?!]$/.test(text) ? text : `${text}.`;
  return whole[0].toUpperCase() + whole.slice(1);
}
