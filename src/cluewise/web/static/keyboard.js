// The on-screen keyboard of the Play page.

import { button, h } from "./dom.js";
import { KINDS, MEANINGS } from "./tiles.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/** A tap leaves the focus alone, so that the real Enter key still plays the word. */
export const keepFocus = (event) => event.preventDefault();

/** `press` gets a letter, Enter or Backspace. On several boards, a key has a patch for each. */
export function keyboard({ alphabet, keys }, press) {
  const key = (name, label, kind, ...face) =>
    button(
      {
        class: `key ${kind}`,
        "aria-label": label,
        "data-key": `key ${name}`,
        onclick: () => press(name),
        onmousedown: keepFocus,
      },
      ...face,
    );

  const letter = (sign) => {
    const known = keys.map((board) => board[sign]);
    if (!known.some(Boolean)) return key(sign, sign, "", sign);
    const label = `${sign}: ${known.map((tile) => MEANINGS[tile] ?? "not tried").join(", ")}`;
    if (known.every((tile) => tile === known[0])) return key(sign, label, KINDS[known[0]], sign);
    const patches = known.map((tile) => h("span", { class: KINDS[tile] }));
    return key(sign, label, "mixed", sign, h("span", { class: "patches" }, patches));
  };

  const enter = key("Enter", "Enter", "wide", "Enter");
  const back = key("Backspace", "Delete", "wide", "⌫");
  const rows = alphabet.includes("e")
    ? QWERTY.map((row) => [...row].map(letter))
    : [alphabet.map(letter), []];
  rows.push([back, ...rows.pop(), enter]);
  return h(
    "div",
    { class: "keyboard", role: "group", "aria-label": "Keyboard" },
    rows.map((row) => h("div", {}, row)),
  );
}
