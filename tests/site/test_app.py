"""What only the static site does: it works offline, updates itself, and keeps the user's files."""

import datetime
import json
import shutil
import subprocess
import sys
from urllib.parse import quote

import pytest
from playwright.sync_api import expect
from support.hosting import PREFIX, SITE, hosting
from support.pages import (
    PATIENCE_MS,
    PHONE,
    heading,
    press,
    set_hidden,
    upload,
    wait_for,
    wait_until_kept,
)
from support.paths import ROOT, SAMPLES
from support.solving import add, best_guess, colour

from cluewise.model import puzzles

pytestmark = pytest.mark.site

CLUES = "clues=crane:y.y..+sloth:...yg"
SITE_SCRIPT = "import sys, pathlib, pages; site = pathlib.Path(sys.argv[1]); "


@pytest.fixture
def host(tmp_path):
    rebuild(tmp_path / "site")
    with hosting(tmp_path / "site") as host:
        yield host


@pytest.fixture
def page(chromium, host):
    with chromium.new_context(base_url=host.url, viewport=PHONE) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def rebuild(folder, history=""):
    """The built engine, with the pages laid out anew."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(SITE / "engine", folder / "engine")
    script = f"{SITE_SCRIPT} pages.add(site, sys.argv[2]); pages.list_for_offline(site)"
    command = [sys.executable, "-c", script, folder, history]
    subprocess.run(command, cwd=ROOT / "scripts/site", check=True, capture_output=True)


def test_it_can_be_installed(page):
    page.goto("")
    wait_until_kept(page)
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


def test_tiles_are_typed_and_tapped_while_the_engine_loads(page, host):
    with host.holding("engine/"):
        page.goto("#play")
        expect(page.locator(".keyboard")).to_be_visible()
        page.keyboard.type("pzazz\nxy")
        expect(page.locator(".waiting")).to_have_text("pzazz")
        page.get_by_role("link", name="Solve").click()
        add(page, "crane")
        colour(page, "Row 1", "y.y..")
        add(page, "sloth ...yg")
        expect(page.locator(".row")).to_have_count(2)
        expect(page.get_by_role("progressbar", name="Advice")).to_be_visible()
    assert best_guess(page) == "blimp"
    page.get_by_role("link", name="Play").click()
    expect(page.get_by_text("Guess 2 of 6")).to_be_visible()
    expect(page.locator(".typing")).to_have_text("xy")


def test_after_one_visit_it_needs_no_host(page, host):
    page.goto("")
    wait_until_kept(page)
    host.is_down = True
    later = page.context.new_page()
    page.close()
    later.goto(f"#solve?{CLUES}")
    expect(later.locator(".best")).to_contain_text("blimp")
    later.goto("#explore?words=common&opener=trace")
    expect(later.locator(".sunburst")).to_be_visible()


def test_an_update_waits_for_a_pause_keeps_the_game_and_fetches_little(page, host, tmp_path):
    page.goto(f"#solve?{CLUES}")
    wait_until_kept(page)
    (tmp_path / "answers.csv").write_text("2022-03-11,watch\n")
    rebuild(host.folder, tmp_path / "answers.csv")
    host.asked.clear()
    page.keyboard.press("Shift")
    page.evaluate("navigator.serviceWorker.ready.then((one) => one.update()).then(() => {})")
    wait_for(page, "navigator.serviceWorker.ready.then((one) => one.waiting)")
    expect(page.locator(".best")).to_contain_text("blimp")
    expect(page.get_by_text("played 2022-03-11")).to_have_count(0)
    set_hidden(page, True)
    expect(page.get_by_text("played 2022-03-11")).to_be_visible()
    expect(heading(page, "5 likely words")).to_be_visible()
    assert {path.split("/")[-1] for path in host.asked} == {"service-worker.js", "built.js"}


def test_the_bundled_history_stops_at_yesterday(tmp_path):
    today = puzzles.date_of(puzzles.today())
    days = [today + datetime.timedelta(shift) for shift in (-1, 1, 2)]
    rows = (f"{day},{word}\n" for day, word in zip(days, ["crane", "moist", "watch"], strict=True))
    (tmp_path / "answers.csv").write_text("".join(rows))
    rebuild(tmp_path / "site", tmp_path / "answers.csv")
    bundled = (tmp_path / "site/static/built.js").read_text()
    assert [word in bundled for word in ("crane", "moist", "watch")] == [True, False, False]


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_today_is_the_devices_own(zone, chromium, host):
    with chromium.new_context(base_url=host.url, timezone_id=zone) as context:
        page = context.new_page()
        page.goto(f"#solve?words=today&{CLUES}")
        expect(page.get_by_text("For puzzle")).to_contain_text(
            page.evaluate("new Date().toLocaleDateString('sv')")
        )


def test_shared_text_opens_its_review(page):
    share = "Wordle 1,010 2/6\n🟨⬛🟨⬛⬛ CRANE\n🟩🟩🟩🟩🟩 WATCH"
    page.goto(f"?text={quote(share)}")
    expect(heading(page, "Puzzle 1,010: Solved in 2")).to_be_visible()


def test_the_home_screen_resumes_the_days_game(page):
    page.goto(f"#solve?{CLUES}")
    expect(heading(page, "5 likely words")).to_be_visible()
    set_hidden(page, True)
    again = page.context.new_page()
    again.goto(json.loads((SITE / "manifest.json").read_text())["start_url"])
    expect(heading(again, "5 likely words")).to_be_visible()


def test_a_list_of_ones_own_stays_on_the_device(page, host):
    page.goto("#files")
    words = "трава книга время место город школа земля песня ветер огонь кот дом"
    upload(page, "Possible secrets", "<b>слова.txt", words.replace(" ", "\n").encode("cp1251"))
    page.get_by_label("Word length").fill("5")
    press(page, "Load your own words")
    expect(page.get_by_text("In use: <b>слова.txt")).to_contain_text("10 secrets")
    page.goto("#solve")
    page.reload()
    expect(heading(page, "10 candidates")).to_be_visible()
    assert not any("%" in path for path in host.asked)
    page.get_by_role("link", name="Files").click()
    press(page, "Remove")
    expect(page.get_by_text("A word on each line")).to_be_visible()


def test_a_bad_file_changes_nothing(page):
    page.goto("#files")
    for content, cause in [(b"crane\nmoist\n", "past.txt: "), (b'{"a":' * 100_000, "")]:
        upload(page, "A list of words with their dates", "past.txt", content)
        press(page, "Load past answers")
        expect(page.locator(".error")).to_contain_text(cause)
    upload(page, "A list of words with their dates", "past.txt", b"2022-03-11 WATCH\n")
    press(page, "Load past answers")
    expect(page.get_by_text("You have loaded 1 answer, up to puzzle 265")).to_be_visible()
    page.goto(f"#solve?{CLUES}")
    expect(page.get_by_text("played 2022-03-11")).to_be_visible()


def test_a_job_past_the_memory_cap_is_refused(page):
    page.goto("#files")
    codes = (
        f"{number:05}".translate(str.maketrans("0123456789", "abcdefghij"))
        for number in range(25_000)
    )
    upload(page, "Possible secrets", "many.txt", "\n".join(codes).encode())
    press(page, "Load your own words")
    expect(page.get_by_text("In use: many.txt")).to_be_visible()
    page.goto("#explore?opener=abcde")
    expect(page.get_by_role("alert")).to_contain_text("more than the 384 MB that a page may use")
    page.goto("#solve")
    expect(heading(page, "25,000 candidates")).to_be_visible()


@pytest.mark.parametrize(
    "sample", sorted(SAMPLES.glob("*/browser.json")), ids=lambda path: path.parent.name
)
def test_what_a_release_kept_in_the_browser_is_still_there(sample, chromium, host):
    kept = json.loads(sample.read_text()) | {"origin": host.url.removesuffix(PREFIX)}
    state = {"cookies": [], "origins": [kept]}
    with chromium.new_context(base_url=host.url, storage_state=state) as context:
        page = context.new_page()
        page.goto("#files")
        expect(page.get_by_text("In use: mine.txt")).to_contain_text("3 secrets")
        expect(page.get_by_text("You have loaded 1 answer, up to puzzle 265")).to_be_visible()
        page.goto("#solve")
        expect(heading(page, "3 candidates")).to_be_visible()
        page.goto("#play")
        expect(page.get_by_text("Guess 2 of 6")).to_be_visible()
