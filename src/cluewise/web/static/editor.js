// The rows of the Solve page: tiles to tap, counts to set, and words to correct.

import { button, fill, focusKey, form, h, select, wordInput } from "./dom.js";
import { sentence } from "./text.js";
import { KINDS, MEANINGS, tiles } from "./tiles.js";

const NEXT_TILE = { ".": "y", y: "g", g: "." };

const upTo = (most) =>
  Object.fromEntries(Array.from({ length: most + 1 }, (_, n) => [n, String(n)]));

export class Editor {
  root = h("div", { class: "editor" });
  #editing = null;
  #faults = null;
  #drawn = null;

  /** `change` gets the new rows, and the number of the row if only its feedback changed. */
  constructor(change) {
    this.change = change;
  }

  show(shape, rows, faults) {
    if (rows !== this.rows) this.#editing = null;
    this.shape = shape;
    this.rows = rows;
    this.#faults = faults;
    // A tile that is replaced while it is being pressed loses its click, so answers from the
    // server, which come at any moment, only change the marks.
    const drawn = JSON.stringify([shape.rule, shape.length, shape.boards, rows, this.#editing]);
    if (drawn !== this.#drawn) this.#draw();
    this.#drawn = drawn;
    for (const [index, item] of this.root.querySelectorAll("li").entries()) {
      const isAtFault = faults.problemRow === index;
      item.classList.toggle("faulty", isAtFault || faults.clash.includes(index + 1));
      item.lastChild.textContent = isAtFault ? sentence(faults.problem) : "";
    }
  }

  #draw() {
    const items = this.rows.map((row, index) =>
      h(
        "li",
        { class: "row", "aria-label": `Row ${index + 1}` },
        this.#editing === index ? this.#wordForm(row, index) : this.#row(row, index),
        h("p", { class: "error", "aria-live": "assertive" }),
      ),
    );
    const kind = this.shape.boards > 1 ? "rows several" : "rows";
    fill(this.root, items.length > 0 && h("ol", { class: kind }, items));
  }

  #row(row, index) {
    const parts = row.feedback.split("/");
    const boards = Array.from({ length: this.shape.boards }, (_, board) =>
      this.#board(row.guess, parts[board] ?? "", index, board),
    );
    const tool = (name, sign, onclick) =>
      button(
        {
          class: "quiet",
          "aria-label": `${name} row ${index + 1}`,
          title: name,
          "data-key": `${name} ${index}`,
          onclick,
        },
        sign,
      );
    return [
      h("div", { class: "boards" }, boards),
      h(
        "div",
        { class: "tools" },
        tool("Edit", "✎", () => this.#edit(index)),
        tool("Remove", "✕", () => this.#commit(this.rows.filter((_, other) => other !== index))),
      ),
    ];
  }

  #board(guess, feedback, index, board) {
    const { rule, boards } = this.shape;
    const set = (text) => this.#setFeedback(index, board, text);
    if (rule !== "tiles")
      return h("div", { class: "counted" }, tiles(guess), this.#counts(feedback, index, set));
    const name = boards > 1 && h("span", { class: "board-name" }, `Board ${board + 1}`);
    if (!feedback) return h("div", {}, name, h("span", { class: "note" }, "solved"));
    const letters = [...guess].slice(0, this.shape.length);
    const colours = letters.map((_, place) => (feedback[place] in KINDS ? feedback[place] : "."));
    const where = `Row ${index + 1}, ${boards > 1 ? `board ${board + 1}, ` : ""}`;
    const tile = (letter, place) =>
      button(
        {
          class: `tile ${KINDS[colours[place]]}`,
          "aria-label": `${where}letter ${place + 1}, ${letter}: ${MEANINGS[colours[place]]}`,
          "data-key": `tile ${index} ${board} ${place}`,
          onclick: () => set(colours.with(place, NEXT_TILE[colours[place]]).join("")),
        },
        letter,
      );
    return h("div", {}, name, h("span", { class: "tiles" }, letters.map(tile)));
  }

  #counts(feedback, index, set) {
    const numbers = upTo(this.shape.length);
    const choice = (name, kind, options, value, onchange) => {
      const control = select(`Row ${index + 1}: ${name}`, options, value, onchange);
      control.classList.add("count", kind);
      return control;
    };
    if (this.shape.rule === "shared") {
      return choice("shared letters", "elsewhere", { ...numbers, win: "Won" }, feedback, set);
    }
    const [right, elsewhere = "0"] = feedback.split(",");
    return [
      choice("in the right place", "right", numbers, right, (count) =>
        set(`${count},${elsewhere}`),
      ),
      choice("elsewhere", "elsewhere", numbers, elsewhere, (count) => set(`${right},${count}`)),
    ];
  }

  #setFeedback(index, board, text) {
    const { boards, length } = this.shape;
    let isSolved = false;
    const rows = this.rows.map((row, number) => {
      const parts = Array.from({ length: boards }, (_, one) => row.feedback.split("/")[one] ?? "");
      if (number === index) parts[board] = text;
      // A solved board has no tiles in later rows, and gets them back if that was a slip.
      if (boards > 1) parts[board] = isSolved ? "" : parts[board] || ".".repeat(length);
      isSolved ||= parts[board] === "g".repeat(length);
      return { guess: row.guess, feedback: parts.join("/") };
    });
    this.change(rows, index);
  }

  #edit(index) {
    const key = index === null ? `Edit ${this.#editing}` : "edited word";
    this.#editing = index;
    this.show(this.shape, this.rows, this.#faults);
    focusKey(key);
    document.activeElement.select?.();
  }

  #commit(rows) {
    this.#editing = null;
    this.change(rows);
  }

  #wordForm(row, index) {
    const input = wordInput({
      value: row.guess,
      "aria-label": `The word of row ${index + 1}`,
      "data-key": "edited word",
      onkeydown: (event) => event.key === "Escape" && this.#edit(null),
    });
    const save = () => {
      const guess = input.value.toLowerCase().replace(/[\s:=,;]/g, "") || row.guess;
      this.#commit(this.rows.with(index, { ...row, guess }));
      focusKey(`Edit ${index}`);
    };
    return form(
      { class: "entry" },
      save,
      input,
      h("button", { class: "primary" }, "Save"),
      button({ onclick: () => this.#edit(null) }, "Cancel"),
    );
  }
}
