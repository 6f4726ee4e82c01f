"""What a person does on any page of the web app."""

import contextlib

from playwright.sync_api import expect

PATIENCE_MS = 60_000
OURS = ("http://127.0.0.1:", "blob:")
PHONE = {"width": 360, "height": 740}
MEANINGS = {"g": "right place", "y": "elsewhere", ".": "absent"}

expect.set_options(timeout=PATIENCE_MS)


@contextlib.contextmanager
def watched_page(chromium, url, *, requests_may_fail=False, **options):
    """Fails on an error in a script or on the console, and on a request to anywhere else."""
    faults = []

    def hear(message):
        # A worker learns that it should stop by failing to read a blob.
        if not (requests_may_fail or message.location["url"].startswith("blob:")):
            faults.append(message.text)

    with chromium.new_context(base_url=url, has_touch=True, **options) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("console", hear)
        page.on("pageerror", faults.append)
        page.on("request", lambda sent: sent.url.startswith(OURS) or faults.append(sent))
        yield page
    assert faults == []


def press(page, name):
    page.get_by_role("button", name=name, exact=isinstance(name, str)).first.click()


def heading(page, name):
    return page.get_by_role("heading", name=name).first


def too_wide(page):
    """The text of whatever would have to be scrolled sideways."""
    return page.evaluate(
        """[...document.querySelectorAll('html, .card')]
        .filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.innerText)"""
    )


def wait_for(page, condition):
    # Playwright's own wait needs eval, which the page's policy forbids.
    page.evaluate(
        f"""async () => {{
            while (!await ({condition})) await new Promise((done) => setTimeout(done, 100));
        }}"""
    )


def wait_until_kept(page):
    """The static site can then do without its host."""
    wait_for(page, "navigator.serviceWorker.controller !== null")


def set_hidden(page, is_hidden):
    page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )


def upload(page, label, name, content):
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    page.get_by_label(label).set_input_files(file)
