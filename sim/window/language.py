"""How the window puts a message into words. Any message may name a key of the keyboard: `Press {Enter}.`"""

from collections.abc import Callable, Sequence
from functools import cache

from controller.wording import screens
from engine.events import Seat
from engine.messages import ENGLISH, Language, Message, Piece, Text, marked, sentences
from sim.window import fonts

KEY_CAP = object()
_SIGNS = {"Up": "↑", "Down": "↓", "Left": "←", "Right": "→", "Plus": "+", "Minus": "−"}
_WORDS = (
    Message("Enter", context="keyboard"),
    Message("Space", context="keyboard"),
    Message("Esc", context="keyboard"),
    Message("Tab", context="keyboard"),
    Message("Backspace", context="keyboard"),
)
KEY_NAMES: dict[str, Text] = {
    **{word.english: word for word in _WORDS},
    **{letter: letter for letter in "ABCDFHMNPQRSY"},
    **_SIGNS,
}
NO_FONT = Message("No font on this computer has the letters of that language, so the window is in English.")
# The keys for the things that a player may do on the side.
ASIDE_KEYS = "ABD"


def cap(*names: Text) -> Message:
    """To be drawn as keys."""
    return sentences(*(marked(KEY_NAMES.get(str(name), name), KEY_CAP) for name in names)).but(between=" ")


_CAPS = {name: cap(shown) for name, shown in KEY_NAMES.items()} | {"Arrows": cap("←", "→")}


class WindowLanguage(Language):
    """The table's language, with the keys filled in, and the seat in place of a name that has no font.

    If the language itself has none, it is English, and has a `warning`.
    """

    def __init__(self, language: Language, names: Sequence[str]) -> None:
        self.warning: Text = "" if _has_font(language) else NO_FONT
        self._language = language = ENGLISH if self.warning else language
        super().__init__(language.code, language.entries, language.plural)
        found = [(name, seat) for seat, name in enumerate(names, 1) if not fonts.can_draw(name)]
        # The longest first, since one may be part of another.
        self.undrawable: dict[str, Seat] = dict(sorted(found, key=lambda each: -len(each[0])))

    def text(self, text: Text, on_phone: bool = False) -> str:
        if isinstance(text, str):
            for name, seat in self.undrawable.items():
                text = text.replace(name, self._language.text(screens.SEAT(number=seat)))
        return super().text(text, on_phone)

    def pieces(self, text: Text, on_phone: bool = False, form: str = "") -> list[Piece]:
        filled = self.text(text) if isinstance(text, str) else text.but(values={**_CAPS, **text.values})
        return super().pieces(filled, on_phone, form)


@cache
def _has_font(language: Language) -> bool:
    return fonts.has_font_for(language.letters())


@cache
def window_language(language: Language, names: tuple[str, ...] = ()) -> WindowLanguage:
    return WindowLanguage(language, names)


class _Tidied(Message):
    tidy: Callable[[str], str]

    def parts_as_read(self, text_of: Callable[[Text], str]) -> list[Text]:
        return [self.tidy(text_of(part)) for part in self.parts]


def tidied(text: Text, tidy: Callable[[str], str]) -> Text:
    """With its punctuation changed once it is in words, for a title or a page that is quoted in a hint."""
    return text and _Tidied("").but(parts=(text,), tidy=tidy)


class _Sentence(Message):
    def parts_as_read(self, text_of: Callable[[Text], str]) -> list[Text]:
        title = text_of(self.parts[0])
        return [title if title.endswith(("?", "？")) else Message("{words}.")(words=title)]


def as_sentence(title: Text) -> Text:
    """With a full stop, unless it is a question."""
    return title and _Sentence("").but(parts=(title,))
