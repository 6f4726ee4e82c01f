"""The examples in the README and the manual are true, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest
from support.paths import MANUAL, ROOT, TESTS

PAGES = [*MANUAL, ROOT / "CHANGELOG.md"]
RELEASED = sorted(TESTS.glob("released_examples/*/*.md"))


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def pages_with(language, pages):
    pages = [page for page in pages if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@pages_with("console", [*PAGES, *RELEASED])
def test_commands(page, run):
    for name, source in re.findall(
        r"^```(?:py|text) (\S+)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S
    ):
        Path(name).write_text(source)
    for example in re.split(r"^\$ cluewise", "".join(blocks(page, "console")), flags=re.M)[1:]:
        command, _, shown = example.partition("\n")
        ran = run(command)
        if page in RELEASED:  # Text for people may change.
            assert ("Error:" in ran.err) == ("Error:" in shown), f"cluewise{command}\n{ran.err}"
            continue
        # A line of three dots stands for any lines.
        pattern = "(?s:.*)".join(map(re.escape, re.split(r"^\.\.\.\n", shown, flags=re.M)))
        assert re.fullmatch(pattern, ran.out or ran.err), f"cluewise{command}\n{ran.out}{ran.err}"


@pages_with("python", [*PAGES, *RELEASED])
def test_python(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    test = doctest.DocTestParser().get_doctest(
        "".join(blocks(page, "python")), {}, page.name, None, 0
    )
    failed, attempted = doctest.DocTestRunner().run(test)
    assert (failed, attempted > 0) == (0, True)


def test_links():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = (page.parent / path if path else page).resolve()
            assert target.exists(), f"{page.name}: {path}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
                names = [re.sub(r"[^\w -]", "", heading) for heading in headings]
                assert anchor in [name.lower().replace(" ", "-") for name in names]


@pytest.mark.parametrize(("language", "start"), [("console", "$ cluewise"), ("python", ">>> ")])
def test_no_example_escapes_the_tests(language, start):
    # These tests would pass over a block that is indented, or text before the first prompt.
    for page in PAGES:
        found = blocks(page, language)
        assert len(found) == page.read_text("utf-8").count(f"```{language}"), page.name
        assert all(block.startswith(start) for block in found), page.name
