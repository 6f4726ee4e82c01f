"""The generated games, Peaks, boards in sequence and other scripts, in a browser."""

import pytest
from playwright.sync_api import expect
from support import oracle
from support.pages import PHONE, heading, press, too_wide, watched_page
from support.serving import serving
from support.solving import add, answer, best_guess, colour, expect_clues, paste, tile


def keys(page):
    rows = page.get_by_role("group", name="Keyboard").locator("> div")
    return ["".join(row.split()) for row in rows.all_inner_texts()]


def test_solving_nerdle_on_a_phone(page):
    page.set_viewport_size(PHONE)
    page.goto("#solve?game=nerdle")
    assert best_guess(page) == "54-36=18"
    add(page, "12x0+3=3")
    answer(page, "Row 1", oracle.tiles("12*0+3=3", "10+20=30"))
    add(page, "96/12=08=" + oracle.tiles("96/12=08", "10+20=30"))
    page.reload()
    expect(page.get_by_role("button", name="10+20=30").first).to_be_visible()
    assert too_wide(page) == []


@pytest.mark.parametrize(
    ("game", "guess", "rows"),
    [
        ("mini-nerdle", "36/6=6", ["1234567890", "⌫+-*/=Enter"]),
        ("primel", "23761", ["1234567890", "⌫Enter"]),
        ("mastermind&size=3x10", "109", ["1234567890", "⌫Enter"]),
    ],
)
def test_each_game_has_its_keyboard(page, game, guess, rows):
    page.goto(f"#play?game={game}")
    expect(page.get_by_text("Guess 1 of")).to_be_visible()
    assert keys(page) == rows
    page.keyboard.type(f"{guess}\n")
    expect(page.locator(f".board > [aria-label^='{guess}:']")).to_be_visible()


def test_peaks_is_tapped_pasted_and_narrows_its_keyboard(page):
    page.goto("#solve?game=peaks")
    add(page, "crane")
    for place in (0, 2, 4):
        tile(page, "Row 1", place).click()
    press(page, "Confirm")
    expect(heading(page, "533 candidates")).to_be_visible()
    paste(page, "Wordle Peaks #9 2/6\n\n🔼🔽🔼🔽🔼 CRANE\n🟩🟩🟩🟩🟩 WATCH")
    expect_clues(page, "crane:lelel watch:ggggg")
    page.goto("#play?game=peaks")
    expect(page.get_by_text("Guess 1 of")).to_be_visible()
    page.keyboard.type("mimic\n")
    expect(page.get_by_text("Guess 2 of")).to_be_visible()
    assert page.locator(".key.absent").count() in (13, 14, 25)


def test_a_board_in_sequence_shows_once_the_one_before_is_won(page):
    page.goto("#solve?game=quordle-sequence&words=common")
    add(page, "crane")
    expect(page.get_by_text("Board 2")).to_have_count(0)
    answer(page, "Row 1, board 1", "y.y..")
    add(page, "watch")
    press(page, "Won board 1")
    colour(page, "Row 1, board 2", "..gg.")
    answer(page, "Row 2, board 2", ".y...")
    expect(page.get_by_role("button", name="gland").first).to_be_visible()
    page.goto("#play?game=quordle-sequence&words=common")
    expect(page.get_by_text("Guess 1 of 10")).to_be_visible()
    page.keyboard.type("crane\n")
    expect(page.get_by_text("Guess 2 of 10")).to_be_visible()
    expect(page.locator(".board > [role=img]")).to_have_count(1)


def test_hurdles_levels_and_absurdles_hard_mode(page):
    page.goto("#solve?game=hurdle")
    page.get_by_label("Level").select_option("standard")
    expect(heading(page, "3,555")).to_be_visible()
    page.goto("#play?game=absurdle&mode=hard")
    expect(page.get_by_text("Guess 1 of")).to_be_visible()
    page.keyboard.type("agile\nangry\n")
    expect(page.locator(".message")).to_contain_text("not legal in strict mode")


def test_hebrew_runs_from_the_right_on_its_own_keyboard(chromium, tmp_path):
    (tmp_path / "he.txt").write_text("שלום\nמלון\nחלום\nקראט\nספרד\n")
    options = ("--vocabfile", str(tmp_path / "he.txt"), "--language", "he")
    with serving(*options) as server, watched_page(chromium, server.url) as page:
        page.goto("#play")
        expect(page.get_by_text("Guess 1 of")).to_be_visible()
        assert keys(page)[0] == "קראטופ"
        for letter in "שלום":
            page.locator("body").dispatch_event("keydown", {"key": letter})
        boxes = [one.bounding_box()["x"] for one in page.locator(".typing .tile").all()]
        assert boxes == sorted(boxes, reverse=True)
        press(page, "Enter")
        expect(page.locator(".board > [aria-label^='שלום:']")).to_be_visible()


def test_a_typed_win_in_sequence_asks_for_the_next_boards_feedback(page):
    page.goto("#solve?game=quordle-sequence&words=common")
    add(page, "crane y.y..")
    expect(page.get_by_role("heading", name="Board 1: 27 candidates")).to_be_visible()
    expect(page.get_by_role("heading", name="Board 2: 2,315 candidates")).to_have_count(0)
    add(page, "watch ggggg")
    colour(page, "Row 1, board 2", "..gg.")
    answer(page, "Row 2, board 2", ".y...")
    expect(page.get_by_role("button", name="gland").first).to_be_visible()


def test_a_languages_list_has_its_name_and_the_example_keeps_to_english(chromium):
    pytest.importorskip("wordfreq")
    note = (
        "Note: these are the common words of wordfreq, names among them, and no game's own list. "
        "For that, give it with --vocabfile.\n"
    )
    with (
        serving("--language", "he", note=note) as server,
        watched_page(chromium, server.url) as page,
    ):
        page.goto("#review")
        expect(page.get_by_label("Word list")).to_contain_text("Hebrew wordfreq")
        page.get_by_role("button", name="See a Wordle example").click()
        expect(page.get_by_role("heading", name="Solved in 4")).to_be_visible()
