"""Prints what a browser keeps of the static site after some use, for scripts/store_samples.sh."""

import json

import browser
from playwright.sync_api import expect, sync_playwright

from support.hosting import hosting
from support.pages import heading, press, set_hidden, upload, watched_page


def use(page):
    page.goto("#play?game=wordle&words=original")
    expect(page.get_by_text("Guess 1 of 6")).to_be_visible()
    page.keyboard.type("pzazz\n")
    expect(page.get_by_text("Guess 2 of 6")).to_be_visible()
    page.goto("#files")
    upload(page, "A list of words with their dates", "past.txt", b"2022-03-11 WATCH\n")
    press(page, "Load past answers")
    expect(page.get_by_text("You have loaded 1 answer")).to_be_visible()
    upload(page, "Possible secrets", "mine.txt", "crane\nsloth\néclat\n".encode())
    press(page, "Load your own words")
    expect(page.get_by_text("In use: mine.txt")).to_be_visible()
    page.goto("#solve")
    expect(heading(page, "3 candidates")).to_be_visible()
    set_hidden(page, True)


if __name__ == "__main__":
    with (
        sync_playwright() as playwright,
        hosting() as host,
        watched_page(browser.launch(playwright), host.url) as page,
    ):
        use(page)
        (kept,) = page.context.storage_state(indexed_db=True)["origins"]
    del kept["origin"]  # Its port differs from run to run.
    print(json.dumps(kept, indent=1))
