from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.fixture(scope="module")
def browser():
    """Playwright runs an event loop in this thread, so it must be gone before other modules' tests."""
    from tools.phone_pictures.browser import chromium

    with chromium() as browser:
        yield browser


@pytest.fixture
def device(browser):
    """Makes pages, each with storage of its own. An error or a breach of the page's policy fails the test."""
    from tools.phone_pictures.browser import LARGE, new_device

    pages, errors = [], []

    def device(size=LARGE, locale="en-GB"):
        page = new_device(browser, size, locale=locale)
        page.context.on("weberror", lambda error: errors.append(error.error))
        page.context.on(
            "console", lambda it: errors.append(it.text) if "Security Policy" in it.text else None
        )
        pages.append(page)
        return page

    yield device
    for page in pages:
        page.context.close()
    assert not errors


@pytest.fixture
def host(tmp_path, device):
    """Starts `wolfmoot host` with these flags."""
    from tests.browser.playing import Evening

    evenings = []

    def host(*flags):
        evenings.append(Evening(device, tmp_path, flags))
        evenings[-1].start()
        return evenings[-1]

    yield host
    for evening in evenings:
        evening.kill()


@pytest.fixture(scope="session")
def scenes():
    """Recorded in another thread, for the same reason."""
    from tools.phone_pictures.scenes import record

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(record, "werewolf", 9, night="together").result()
