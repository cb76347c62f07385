"""One of the table's pages, in a window of its own. It is worked with the mouse and the keyboard."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from tools.platform_test.browsers import Browser
from tools.platform_test.checks import wait_for
from tools.platform_test.screen import Rectangle
from tools.system_runs import Failed

# Which of these selectors is the first to have a live match, and that match's middle. A match that has other
# words than those wanted, or that something covers, does not count.
_FIND = """
const [selectors, words] = arguments;
for (const [place, selector] of selectors.entries()) {
    for (const it of document.querySelectorAll(selector)) {
        const text = (it.labels?.[0] ?? it).textContent.trim();
        if (it.matches('[aria-disabled=true]') || (words && text !== words)) continue;
        it.scrollIntoView({block: 'nearest'});
        const box = it.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        if (it.contains(document.elementFromPoint(x, y))) return [place, x, y];
    }
}
return null;
"""
_DOWN, _UP = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))


class Page:
    def __init__(self, browser: Browser, name: str, url: str, place: Rectangle) -> None:
        self.name, self._browser = name, browser
        self._window = browser.command("NewWindow", type="window")["handle"]
        given = self._command("SetWindowRect", **place._asdict())
        self.place = Rectangle(*(round(given[side]) for side in Rectangle._fields))
        self._command("Navigate", url=url)

    def run(self, script: str, *arguments: object) -> Any:
        return self._command("ExecuteScript", script=script, args=arguments)

    def text(self, selector: str) -> str:
        """Of the first match, as it is drawn. Empty if there is none."""
        return str(self.run("return document.querySelector(arguments[0])?.innerText ?? ''", selector))

    def wait_for_text(self, selector: str, words: str = "") -> None:
        what = f"{selector} to show {words or 'anything'} on {self.name}'s page"
        wait_for(what, lambda: (text := self.text(selector)) and words in text)

    def click(self, selector: str, words: str = "") -> None:
        self._mouse(self._move_to(selector, words), _DOWN, _UP)

    def click_first(self, selectors: Sequence[str]) -> str | None:
        """Return the selector whose match was clicked, if there was one. It does not wait."""
        if not (found := self.run(_FIND, selectors, "")):
            return None
        self._mouse(_move(*found[1:]), _DOWN, _UP)
        return selectors[int(found[0])]

    @contextmanager
    def holding(self, selector: str) -> Iterator[None]:
        self._mouse(self._move_to(selector), _DOWN)
        yield
        self._mouse(_UP)

    def type(self, text: str) -> None:
        strokes = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._command("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    def errors(self) -> list[str]:
        """All since it was loaded, as `watch.js` has kept them."""
        errors = self.run("return window.pageErrors ?? ['it did not load, or has no watch.js']")
        return [f"{self.name}'s page: {error}" for error in errors]

    def check_errors(self) -> None:
        if errors := self.errors():
            raise Failed(errors[0])

    def reload(self) -> None:
        self.check_errors()
        self._command("Navigate", url=self.run("return location.href"))

    def _move_to(self, selector: str, words: str = "") -> object:
        what = f"{words or selector} to be in reach on {self.name}'s page"
        return _move(*wait_for(what, lambda: self.run(_FIND, [selector], words))[1:])

    def _mouse(self, *actions: object) -> None:
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": actions}
        self._command("PerformActions", actions=[mouse])

    def _command(self, name: str, **parameters: Any) -> Any:
        self._browser.turn_to(self._window)
        return self._browser.command(name, **parameters)


def _move(x: int, y: int) -> object:
    return {"type": "pointerMove", "origin": "viewport", "duration": 0, "x": x, "y": y}
