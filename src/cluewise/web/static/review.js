import { go, writeRows } from "./address.js";
import { repairsCard } from "./advice.js";
import { ask, Latest } from "./api.js";
import {
  button,
  card,
  field,
  fill,
  form,
  h,
  ignoreDoubleClicks,
  note,
  select,
  wordInput,
} from "./dom.js";
import { gameOfBoards } from "./games.js";
import { explanation, grades } from "./grades.js";
import { practice } from "./practice.js";
import { Setting, SettingsPanel } from "./settings.js";
import { counted, forThePage, number } from "./text.js";
import { MARKS, pattern, tiles } from "./tiles.js";

// It names its list and mode, since the defaults may be ones that do not allow its guesses.
const EXAMPLE = { words: "daily", mode: "normal", text: "crane sloth blimp watch" };
const AMOUNTS = { one: "One", many: "Many, with habits and a drill" };
const GUESSES_SHOWN = 12;

/** On one board, the secret is enough to list the guesses that could have made each row. */
const lacksWords = ({ rows, boards }, secret) =>
  boards > 1 ? rows.some((row) => !row.guess) : !secret && !rows.at(-1).guess;

export class ReviewPage {
  #settings = new SettingsPanel((chosen, keepsClues) => this.#choose(chosen, keepsClues));
  #text = h("textarea", { rows: 5, spellcheck: "false", autocapitalize: "none" });
  #guesses = wordInput({ placeholder: "Only for a grid without words" });
  #secret = wordInput({});
  #textField = field("", this.#text);
  #guessesField = field("The grid's guesses", this.#guesses);
  #secretField = field("The secret", this.#secret);
  #amount = h("div");
  #result = h("div", { class: "stack" });
  #loading = new Latest((message) =>
    this.#present(
      card("No review", h("p", { class: "error", role: "alert" }, forThePage(message))),
    ),
  );

  root = h(
    "div",
    { class: "review" },
    this.#settings.root,
    h(
      "div",
      { class: "pair uneven" },
      card(
        "Your game",
        form(
          { class: "stack" },
          () => this.#submit(),
          this.#amount,
          this.#textField,
          this.#guessesField,
          this.#secretField,
          h("div", { class: "actions" }, h("button", { class: "primary" }, "Review")),
        ),
      ),
      this.#result,
    ),
  );

  /** The address whose review is on show. Coming back to it keeps that, and what has been typed. */
  #shown = null;

  constructor() {
    ignoreDoubleClicks(this.root);
  }

  leave() {
    this.#loading.cancel();
  }

  show(params) {
    if (location.hash === this.#shown) return;
    this.leave();
    this.#shown = null;
    const { text = "", guesses = "", secret = "" } = params;
    this.setting = new Setting(params, "advice");
    this.many = params.many && "1";
    this.#settings.show(this.setting);
    this.#fitFields();
    this.#write({ text, guesses, secret });
    if (!text && !guesses) {
      this.#shown = location.hash;
      const example = button({ onclick: () => go("review", EXAMPLE) }, "See a Wordle example");
      fill(
        this.#result,
        card("Was it skill or luck?", explanation(), h("div", { class: "actions" }, example)),
      );
      return;
    }
    this.#present(card("Grading each turn…", h("progress", { "aria-label": "Grading" })));
    const typed = this.#typed;
    this.#loading.run(async (signal) => {
      if (this.many) return this.#showMany(typed.text, signal);
      const share = await this.#shareIn(typed.text, signal);
      if (share && share.boards !== this.setting.shape.boards)
        return this.#turnToBoards(share.boards, typed);
      this.#present(await this.#report(typed, share, params, signal));
      this.#shown = location.hash;
    });
  }

  async #showMany(games, signal) {
    const { api, everyday } = this.setting;
    const answer = await ask("review/games", { ...api, games, everyday, wording: true }, signal);
    this.#present(practice(answer, this.setting));
    this.#shown = location.hash;
  }

  async #shareIn(text, signal) {
    if (!text || !this.#takesShareText) return null;
    const { share } = await ask("check", { ...this.setting.api, clues: text }, signal);
    return share?.rows.length ? share : null;
  }

  /** It replaces the address, or Back would only lead here again. */
  #turnToBoards(boards, typed) {
    const game = gameOfBoards(boards);
    if (!game)
      throw new Error(`no game here has ${boards} boards: use the command cluewise review`);
    const { words, advice } = this.setting.params;
    go("review", { game, words, advice, ...typed }, { replace: true });
  }

  async #report({ text, guesses, secret }, share, params, signal) {
    const { api, everyday } = this.setting;
    if (share && !guesses && lacksWords(share, secret)) return this.#askForWords(share);
    const given = text && guesses ? { share: text, guesses } : { guesses: text || guesses };
    // A puzzle's header has a * if its game was in hard mode, so a stored mode has no say.
    const mode = Number.isInteger(share?.puzzle) && !params.mode ? "normal" : api.mode;
    const asked = { ...api, ...given, mode, everyday, secret: secret || null, wording: true };
    return this.#answer(await ask("review", asked, signal));
  }

  /** On a phone it lies below the form, out of sight. */
  #present(report) {
    fill(this.#result, report);
    const isBelow = this.#result.offsetTop > this.#text.offsetTop;
    if (isBelow && !this.#settings.root.contains(document.activeElement))
      this.#result.scrollIntoView({ block: "nearest" });
  }

  get #takesShareText() {
    return !this.setting.api.host && this.setting.shape.rule in MARKS;
  }

  #fitFields() {
    const { api, shape, noun } = this.setting;
    this.#textField.firstChild.textContent = this.#takesShareText
      ? "Your guesses, or the text that the game lets you share"
      : "Your guesses";
    this.#text.placeholder = this.many ? "A game on each line" : `The ${noun}s, in order`;
    this.#guessesField.hidden = !this.#takesShareText || Boolean(this.many);
    this.#secretField.hidden = Boolean(api.host || this.many);
    const choose = (amount) =>
      this.#choose({ ...this.setting.params, many: amount === "many" && "1" });
    const amounts = select("Games", AMOUNTS, this.many ? "many" : "one", choose);
    fill(this.#amount, field("Games", amounts));
    this.#secret.placeholder =
      shape.boards > 1 ? "One for each board, with commas" : "Only if you did not find it";
  }

  /** What was typed for another game is kept, and waits to be submitted. */
  #choose(chosen, keepsClues) {
    const [text, guesses, secret] = [this.#text, this.#guesses, this.#secret].map(
      (input) => input.value,
    );
    go("review", { many: this.many, ...chosen, ...(keepsClues && this.#typed) });
    this.#write({ text, guesses, secret });
  }

  #write({ text, guesses, secret }) {
    this.#text.value = text;
    this.#guesses.value = guesses;
    this.#secret.value = secret;
  }

  get #typed() {
    const read = (input) => (input.parentNode.hidden ? "" : input.value.trim());
    return { text: read(this.#text), guesses: read(this.#guesses), secret: read(this.#secret) };
  }

  #submit(changes) {
    go("review", { ...this.setting.params, many: this.many, ...this.#typed, ...changes });
  }

  #repairs(answer) {
    const take = (rows) => {
      go("review", {
        ...this.setting.params,
        mode: answer.mode,
        puzzle: answer.today?.date,
        text: writeRows(rows, " "),
      });
    };
    return repairsCard({ ...answer, count: 0 }, answer.clues, take);
  }

  #grid(rows) {
    const line = ({ feedback, count, guesses }) =>
      h(
        "li",
        {},
        pattern(feedback),
        h("span", { class: "figure" }, number(count)),
        h(
          "span",
          {},
          guesses.slice(0, GUESSES_SHOWN).join(", ") || "none",
          count > GUESSES_SHOWN && " …",
        ),
      );
    return card(
      "The guesses that could have made each row",
      note("Add your guesses to have them graded."),
      h("ul", { class: "groups" }, rows.map(line)),
    );
  }

  #askForWords({ rows, boards }) {
    const words = wordInput({ required: true, placeholder: counted(rows.length, "word") });
    return card(
      "Which words did you play?",
      boards === 1 &&
        h(
          "div",
          { class: "grid" },
          rows.map(({ feedback }) =>
            tiles("", feedback, { length: feedback.length, size: "small" }),
          ),
        ),
      form(
        { class: "stack" },
        () => this.#submit({ guesses: words.value.trim() }),
        field("The word of each row, in order", words),
        h("div", { class: "actions" }, h("button", { class: "primary" }, "Grade them")),
      ),
      boards === 1 &&
        note("Or give only the secret, to see which guesses could have made each row."),
    );
  }

  #askForSecret({ assumed, wording }) {
    const answer = wordInput({ maxlength: 40, required: true });
    const take = (secret) => this.#submit({ secret });
    return card(
      wording.result,
      h(
        "div",
        { class: "actions" },
        button({ class: "primary", onclick: () => take(assumed) }, `Yes, it was ${assumed}`),
      ),
      form(
        { class: "stack" },
        () => take(answer.value.trim()),
        field("No, the answer was", answer),
        h("div", { class: "actions" }, h("button", {}, "Review with this answer")),
      ),
    );
  }

  #answer(answer) {
    if (answer.rows) return this.#grid(answer.rows);
    if (answer.clash) return this.#repairs(answer);
    return answer.may_be_lost ? this.#askForSecret(answer) : grades(answer, this.setting);
  }
}
