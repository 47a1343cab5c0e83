"""What an author does in the workshop, and what a stranger's game cannot."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from selenium.webdriver import ActionChains

from pentarcade import Game

from .prying import BAR_SHOWS, EXPECTED, KEEP, KEY, LEAVE, SECRET, listening, prying_code, verdicts
from .tab import Tab

WRITE = """const [old, text, done] = arguments, path = "game/__init__.py";
workshop.write(path, workshop.files()[path].replace(old, text)).then(done)"""


def open_workshop(tab: Tab, tail: str, state: str = "running") -> None:
    tab.driver.get(f"{tab.address}/licenses.txt")  # or a new fragment would load nothing
    tab.driver.get(f"{tab.address}/make/{tail}")
    tab.until("document.body.dataset.workshop != 'loading'")
    found = tab.ask("document.body.dataset.workshop")
    assert found == state, f"{found} at {tab.driver.current_url[:60]}: {problems(tab)}"


def problems(tab: Tab) -> Any:
    return tab.ask(
        "[...document.querySelectorAll('[data-problem]')].map((p) => p.innerText).join()"
    )


@contextmanager
def in_the_game(tab: Tab) -> Iterator[None]:
    tab.driver.switch_to.frame(tab.driver.find_element("css selector", "iframe[data-game]"))
    try:
        yield
    finally:
        tab.driver.switch_to.default_content()


def edit_hang_and_share(tab: Tab, _: Game) -> None:
    open_workshop(tab, "?from=starter&debug&seed=3")
    tab.driver.execute_async_script(WRITE, "self.fall + 0.35", "0")
    with in_the_game(tab):
        tab.start()
        tab.until("arcade.state().x > 0")
    tab.driver.execute_async_script(WRITE, "self.x + 2.5", "self.x + 0.01")
    with in_the_game(tab):
        assert tab.ask("arcade.state().x / arcade.tick()") < 1, "the match was not played again"
    link = tab.ask("workshop.link()")
    tab.driver.execute_async_script(WRITE, "TUNE =", "while True: pass\nTUNE =")
    assert "endless loop" in problems(tab), problems(tab)
    open_workshop(tab, tab.ask("location.search"), "error")
    assert not tab.ask("document.querySelector('iframe')"), "a project that hung ran again"
    open_workshop(tab, f"?debug#{link.partition('#')[2]}")
    assert "0.01" in tab.ask("workshop.files()['game/__init__.py']")


def open_a_prying_game(tab: Tab, _: Game) -> None:
    with listening() as (listener, heard):
        tab.driver.get(f"{tab.address}/")
        tab.ask(KEEP)
        open_workshop(tab, f"#open={prying_code(listener)}")
        address = tab.driver.current_url
        assert tab.ask(BAR_SHOWS), "the bar is covered"
        with in_the_game(tab):
            for source in ("fromPython", "fromPage"):
                found = verdicts(tab.ask(f"(window.wrappedJSObject ?? window).{source}"))
                assert found == EXPECTED, f"{source}: {found}"
            assert not tab.ask("(window.wrappedJSObject ?? window).openedCaches"), "caches"
            tab.ask(LEAVE.replace("LISTENER", listener))
        ActionChains(tab.driver).pause(2).perform()
        tab.ask(f"void fetch('{listener}/the-page', {{mode: 'no-cors'}})")
        tab.wait("the page's own request", lambda: heard)
        assert heard == ["/the-page"], heard
        assert (tab.driver.current_url, len(tab.driver.window_handles)) == (address, 1), "moved"
        assert tab.ask(f"localStorage.getItem('{KEY}')") == SECRET


IN_THE_WORKSHOP = (edit_hang_and_share, open_a_prying_game)
