"""How the window puts a message into words. Any message may name a key of the keyboard: `Press {Enter}.`"""

from collections.abc import Callable, Sequence
from functools import cache

from controller.wording import screens
from controller.wording.languages import language_for
from engine.events import Seat
from engine.messages import Language, Message, Piece, Text, marked, sentences
from sim.window import fonts

KEY_CAP = object()
_SIGNS = {"Up": "↑", "Down": "↓", "Left": "←", "Right": "→", "Plus": "+", "Minus": "−"}
KEY_NAMES = {name: name for name in ("Enter", "Space", "Esc", "Tab", "Backspace", *"ABCDFHMNPQRSY")} | _SIGNS
# The keys for the things that a player may do on the side.
ASIDE_KEYS = "ABD"


def cap(*names: str) -> Message:
    """To be drawn as keys."""
    return sentences(*(marked(name, KEY_CAP) for name in names))


_CAPS = {name: cap(shown) for name, shown in KEY_NAMES.items()} | {"Arrows": cap("←", "→")}


class WindowLanguage(Language):
    """The table's language, with the keys filled in, and the seat in place of a name that has no font."""

    def __init__(self, language: Language, names: Sequence[str]) -> None:
        self._language = language
        found = [(name, seat) for seat, name in enumerate(names, 1) if not fonts.can_draw(name)]
        # The longest first, since one may be part of another.
        self.undrawable: dict[str, Seat] = dict(sorted(found, key=lambda each: -len(each[0])))

    def template(self, message: Message, n: object = 1, form: str = "") -> str:
        return self._language.template(message, n, form)

    def text(self, text: Text, on_phone: bool = False) -> str:
        if isinstance(text, str):
            for name, seat in self.undrawable.items():
                text = text.replace(name, self._language.text(screens.SEAT(number=seat)))
        return super().text(text, on_phone)

    def pieces(self, text: Text, on_phone: bool = False, form: str = "") -> list[Piece]:
        filled = self.text(text) if isinstance(text, str) else text.but(values={**_CAPS, **text.values})
        return super().pieces(filled, on_phone, form)


@cache
def window_language(code: str, names: tuple[str, ...] = ()) -> WindowLanguage:
    return WindowLanguage(language_for(code), names)


class _Tidied(Message):
    tidy: Callable[[str], str]

    def parts_as_read(self, text_of: Callable[[Text], str]) -> list[Text]:
        return [self.tidy(text_of(part)) for part in self.parts]


def tidied(text: Text, tidy: Callable[[str], str]) -> Text:
    """With its punctuation changed once it is in words, for a title or a page that is quoted in a hint."""
    return text and _Tidied("").but(parts=(text,), tidy=tidy)
