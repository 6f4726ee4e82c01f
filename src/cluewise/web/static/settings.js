// The choice of game, list and mode: as the address has it, as the API takes it, and as controls.

import { ask } from "./api.js";
import { field, fill, h, note, select } from "./dom.js";
import { codes, ENGLISH, GAMES } from "./games.js";
import { useShape } from "./letters.js";
import { sentence } from "./text.js";

export const defaults = await ask("defaults").catch(({ message }) => ({
  config: {},
  note: sentence(message),
}));

const LISTS = {
  ...(defaults.own && { own: defaults.own_name ?? "Your own" }),
  today: "Today's",
  daily: "Current",
  nyt: "Extended",
  original: "Original",
  common: "Common",
  sgb: "Knuth's",
  wide: "Knuth's, widened",
  early: "Early",
};
const MODES = { normal: "Normal", hard: "Hard", strict: "Strict" };
const VOCABULARIES = { any: "Any word", everyday: "Everyday words" };
const FIRST_DAY = "2021-06-19";

const among = (value, choices, otherwise) => (choices.includes(value) ? value : otherwise);

export class Setting {
  /**
   * `allows` picks the games that a page can show, and `use` is "advice", "play" or "analysis".
   * Anything unknown becomes its default, which for a player's Wordle may be a stored one.
   */
  constructor(params, use, allows = () => true) {
    this.games = Object.keys(GAMES).filter((name) => allows(GAMES[name].api));
    this.game = among(params.game, this.games, "wordle");
    const isPersonal = this.game === "wordle" && use !== "analysis";
    const config = isPersonal ? defaults.config : {};
    // A game in play has to outlast the day.
    const { today, ...lasting } = LISTS;
    this.lists = use === "play" ? lasting : { today, ...lasting };
    const isToday = isPersonal && use === "advice" && defaults.has_history;
    const usualList = among(config.words, Object.keys(this.lists), isToday ? "today" : "daily");
    const game = GAMES[this.game];
    const { label, api, rule = "tiles", sizes, tiers, nouns = ["word", "letter"] } = game;
    const gamesList = (use !== "analysis" && game.playersList) || game.list || usualList;
    const list = game.signs || sizes ? null : defaults.own ? "own" : gamesList;
    Object.assign(this, { label, sizes, tiers, noun: nouns[0], letterNoun: nouns[1] });
    const usualMode = config.hard ? "hard" : "normal";
    const usualVocabulary = config.everyday ? "everyday" : "any";
    this.hasOneSecret = !api.boards && !api.host;
    // Absurdle's hard mode is the strict one.
    const has = { normal: true, hard: rule === "tiles", strict: this.hasOneSecret };
    this.modes = api.boards ? ["normal"] : Object.keys(MODES).filter((mode) => has[mode]);
    this.words = list && among(params.words, Object.keys(this.lists), list);
    this.mode = among(params.mode, this.modes, usualMode);
    this.puzzle = (this.words === "today" && params.puzzle) || undefined;
    const hasVocabulary = use === "advice" && list !== null && !api.host;
    this.advice = hasVocabulary && among(params.advice, Object.keys(VOCABULARIES), usualVocabulary);
    this.opener = this.words === "own" ? undefined : config.opener;
    this.note = isPersonal && defaults.note;
    this.size = sizes ? among(params.size, sizes, "4x6") : null;
    this.tier = tiers && among(params.tier, Object.keys(tiers), "advanced");
    const [pegs, colors] = this.size?.split("x").map(Number) ?? [];
    const { words, mode, puzzle, tier } = this;
    this.api = { ...api, words, mode, puzzle, pegs, colors, tier };
    const listed = words === "own" ? defaults.own : ENGLISH;
    const signs = words ? listed : (game.signs ?? codes(pegs, colors));
    /** Enough to draw and type rows before the engine has answered. */
    this.shape = { ...signs, rule, boards: api.boards ?? 1, sequence: Boolean(api.sequence) };
    this.params = {
      game: this.game !== "wordle" && this.game,
      words: this.words !== list && this.words,
      mode: this.mode !== usualMode && this.mode,
      size: this.size !== "4x6" && this.size,
      tier: tier !== "advanced" && tier,
      puzzle: this.puzzle,
      advice: this.advice !== usualVocabulary && this.advice,
    };
    /** For a link to another page, which may have other defaults. */
    this.allParams = { ...this.params, words: this.words, mode: this.mode };
    this.everyday = this.advice === "everyday";
  }

  get summary() {
    return [
      this.label,
      this.words && `${this.lists[this.words]} list`,
      this.puzzle,
      this.size?.replace("x", " × "),
      this.params.tier && this.tiers[this.tier],
      this.mode !== "normal" && MODES[this.mode],
      this.everyday && VOCABULARIES.everyday,
    ]
      .filter(Boolean)
      .join(" · ");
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
    const sizes = labelled(this.sizes ?? [], (size) => size.replace("x", " × "));
    const day = h("input", {
      type: "date",
      min: FIRST_DAY,
      value: this.puzzle ?? defaults.date,
      "data-key": "day",
      // While a year is typed, each digit makes a whole date.
      onchange: ({ target }) =>
        target.validity.valid && change({ ...this.params, puzzle: target.value }, true),
    });
    return [
      choice(
        "Game",
        labelled(this.games, (name) => GAMES[name].label),
        "game",
        false,
      ),
      this.words && choice("Word list", this.lists, "words", true),
      this.words === "today" && field("Day", day),
      this.size && choice("Pegs × colours", sizes, "size", false),
      this.tiers && choice("Level", this.tiers, "tier", true),
      this.modes.length > 1 &&
        choice(
          "Mode",
          labelled(this.modes, (mode) => MODES[mode]),
          "mode",
          true,
        ),
      this.advice && choice("Advice in", VOCABULARIES, "advice", true),
      this.note && note(this.note),
    ];
  }
}

/** The controls, folded into one line where the screen is narrow. */
export class SettingsPanel {
  #summary = h("span");
  #controls = h("div", { class: "settings" });
  #drawn = null;
  root = h(
    "details",
    { class: "panel", open: matchMedia("(width >= 820px)").matches },
    h("summary", {}, h("span", { class: "unseen" }, "Settings: "), this.#summary),
    this.#controls,
  );

  constructor(change) {
    this.change = change;
  }

  show(setting) {
    useShape(setting.shape);
    const drawn = JSON.stringify(setting.params);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.#summary.textContent = setting.summary;
    fill(this.#controls, setting.controls(this.change));
  }
}
