// The choice of game, list and mode: as the address has it, as the API takes it, and as controls.

import { field, select } from "./dom.js";

const GAMES = {
  wordle: { label: "Wordle", api: { game: "wordle" } },
  dordle: { label: "Dordle", api: { game: "wordle", boards: 2 } },
  quordle: { label: "Quordle", api: { game: "wordle", boards: 4 } },
  octordle: { label: "Octordle", api: { game: "wordle", boards: 8 } },
  absurdle: { label: "Absurdle", api: { game: "wordle", host: "absurdle" }, list: "original" },
  hurdle: { label: "Hurdle", api: { game: "hurdle" }, list: "sgb" },
  jotto: { label: "Jotto", api: { game: "jotto" }, list: "sgb" },
  mastermind: { label: "Mastermind", api: { game: "mastermind" }, list: null },
  bulls: { label: "Bulls & Cows", api: { game: "bulls" }, list: null },
};
const LISTS = {
  daily: "Current",
  nyt: "Extended",
  original: "Original",
  common: "Everyday",
  sgb: "Knuth's",
  early: "Early",
};
const MODES = { normal: "Normal", hard: "Hard", strict: "Strict" };
const SIZES = ["3x6", "4x4", "4x6", "4x7", "4x8", "5x4", "5x6"];

const among = (value, choices, otherwise) => (choices.includes(value) ? value : otherwise);

export class Setting {
  /** `allows` picks the games that a page can show. Anything unknown becomes its default. */
  constructor(params, allows = () => true) {
    this.games = Object.keys(GAMES).filter((name) => allows(GAMES[name].api));
    this.game = among(params.game, this.games, "wordle");
    const { api, list = "daily" } = GAMES[this.game];
    this.hasOneSecret = !api.boards && !api.host;
    this.modes = Object.keys(MODES).filter(
      (mode) =>
        mode === "normal" || (this.hasOneSecret && (mode === "strict" || api.game === "wordle")),
    );
    this.words = list && among(params.words, Object.keys(LISTS), list);
    this.mode = among(params.mode, this.modes, "normal");
    this.size = this.game === "mastermind" ? among(params.size, SIZES, "4x6") : null;
    const [pegs, colors] = this.size?.split("x").map(Number) ?? [];
    this.api = { ...api, words: this.words, mode: this.mode, pegs, colors };
    this.params = {
      game: this.game !== "wordle" && this.game,
      words: this.words !== list && this.words,
      mode: this.mode !== "normal" && this.mode,
      size: this.size !== "4x6" && this.size,
    };
  }

  /** `change` gets the new parameters, and whether the clues so far still mean something. */
  controls(change) {
    const labelled = (names, label) => Object.fromEntries(names.map((name) => [name, label(name)]));
    const choice = (label, options, name, keepsClues) =>
      field(
        label,
        select(label, options, this[name], (value) =>
          change({ ...(name === "game" ? {} : this.params), [name]: value }, keepsClues),
        ),
      );
    const sizes = labelled(SIZES, (size) => size.replace("x", " × "));
    return [
      choice(
        "Game",
        labelled(this.games, (name) => GAMES[name].label),
        "game",
        false,
      ),
      this.words && choice("Word list", LISTS, "words", true),
      this.size && choice("Pegs × colours", sizes, "size", false),
      this.modes.length > 1 &&
        choice(
          "Mode",
          labelled(this.modes, (mode) => MODES[mode]),
          "mode",
          true,
        ),
    ];
  }
}
