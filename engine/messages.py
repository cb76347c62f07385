"""All that a player hears or reads is a message: a whole sentence, or a label, with named values.

    DEAD = Message("{seat} is dead.")
    DEAD(seat=3)

Its English is its key in a gettext catalogue. It becomes text only at the edge: see `Language`.
"""

import gettext
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, reduce
from typing import TYPE_CHECKING, Any, Final, NamedTuple, Self, TypeAlias

from engine.events import Seat

PLACEHOLDER: Final = re.compile(r"\{(\w+)(?::([\w-]+))?\}")
FORM: Final = re.compile(r"\s*@([\w-]+)=")
_SENTENCE_OPENS: Final = re.compile(r"(?:^|[.!?] )[¿¡]?$")
# Values of these names are a seat or a list of seats, unless they have been put into words already.
SEAT_VALUES: Final = frozenset({"seat", "other", "seats", "others", "who"})


class Message:
    """A template, and the values that it has been given. It never changes: each method returns a copy.

    A value is a number, another message, a list of values, or a plain string, which is somebody's own text
    and is shown as it is. `{card:dative}` asks for a form of a value, which its translation may list.

    `plural` is chosen by the value `n`. `context` keeps apart two messages whose English is the same.
    `phones` is what a phone shows instead, since it has no keys.
    """

    # These are set only where they differ.
    values: Mapping[str, Any] = {}
    # Texts that stand side by side, in place of a template, and what goes between them, if it is not
    # what the language puts between sentences.
    parts: "tuple[Text, ...]" = ()
    between: str | None = None
    # Whether the template has the cuts and sounds of a spoken line, and whether its full stop is left off.
    is_spoken = False
    is_label = False
    # Anything by which a page that colours names and cards may know this part of a sentence.
    mark: object = None
    # The form of its translation to use, if that lists it.
    own_form = ""

    def __init__(
        self, english: str, *, plural: str = "", context: str = "", phones: "Self | str | None" = None
    ) -> None:
        if isinstance(english, Worded):
            self.parts = (english.text,)
            english = plural = ""
        self.english, self.plural, self.context = english, plural, context
        self.phones = type(self)(phones) if isinstance(phones, str) else phones
        # Its text for each reader so far. Every key press puts every screen into words again.
        self.texts: dict[object, str] = {}

    def __call__(self, **values: Any) -> Self:
        values = {name: tuple(it) if isinstance(it, list | range) else it for name, it in values.items()}
        return self.but(values={**self.values, **values})

    def but(self, **attributes: Any) -> Self:
        """A copy with these attributes changed."""
        copy = object.__new__(type(self))
        copy.__dict__ = {**self.__dict__, **attributes, "texts": {}}
        return copy

    @property
    def key(self) -> str:
        """What a language knows it by. gettext puts a context before the English in the same way."""
        return f"{self.context}\x04{self.english}" if self.context else self.english

    def naming(self, who: "Callable[[Seat], Text]") -> Self:
        """With each seat as `who` calls it, here and in the messages within. Left alone, it is `seat 3`."""

        def named(name: str, value: Any) -> Any:
            if isinstance(value, tuple):
                return listed([named(name, each) for each in value]) if name in SEAT_VALUES else value
            if isinstance(value, Message):
                return value.naming(who)
            return who(value) if name in SEAT_VALUES and isinstance(value, int) else value

        values = {name: named(name, value) for name, value in self.values.items()}
        parts = tuple(named("", part) for part in self.parts)
        return self.but(values=values, parts=parts, phones=self.phones and self.phones.naming(who))

    def in_words(self, name: str) -> "Text":
        """What takes the place of `{name}`."""

        def worded(value: Any) -> "Text":
            if isinstance(value, tuple):
                return listed(map(worded, value))
            if isinstance(value, int) and name in SEAT_VALUES:
                return SEAT(number=value)
            return value if isinstance(value, Message | str) else str(value)

        return worded(self.values[name])

    def parts_as_read(self, text_of: "Callable[[Text], str]") -> "Iterable[Text]":
        """For a message whose parts depend on how long they come out in the reader's language."""
        return self.parts

    def _identity(self) -> tuple[object, ...]:
        form = self.is_label, self.own_form
        return self.english, self.context, tuple(self.values.items()), self.parts, self.phones, form

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __bool__(self) -> bool:
        return bool(self.english or self.parts or self.phones)

    def __str__(self) -> str:
        """In English, for the command line and the console. What players read takes their `Language`."""
        return ENGLISH.text(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


# What a screen's field holds: a message, or somebody's own text, such as a name. Once sent it is a string.
if TYPE_CHECKING:
    Text: TypeAlias = Message | str
else:
    Text = str


class Worded(str):
    """Stands where a card has its English, for a card whose words somebody has typed.

    A message made of it shows `text`, which is never taken for a template or looked up in a catalogue.
    """

    text: Text

    def __new__(cls, text: Text) -> Self:
        worded = super().__new__(cls, text)
        worded.text = text
        return worded


NOTHING: Final = Message("")
SEAT: Final = Message("seat {number}")
NOBODY: Final = Message("nobody")
COMMA: Final = Message("{list}, {last}")
AND: Final = Message("{list} and {last}")
OR: Final = Message("{list} or {last}")
# Its translation gives what stands between any two sentences.
TWO_SENTENCES: Final = Message("{first} {second}", context="two sentences")


def listed(items: Iterable[Text], last: Message = AND, empty: Text = NOBODY) -> Text:
    """`A, B and C`. `last` is the pattern that adds the last item: AND, OR or COMMA."""
    items = list(items)
    if len(items) < 2:
        return items[0] if items else empty
    return last(list=reduce(lambda start, item: COMMA(list=start, last=item), items[:-1]), last=items[-1])


def sentences(*parts: Text) -> Message:
    """Whole sentences, one after another. Empty ones are left out."""
    return NOTHING.but(parts=tuple(filter(None, parts)))


def lines(*parts: Text) -> Message:
    """The same, each on a line of its own."""
    return sentences(*parts).but(between="\n")


def for_phones(text: Text, instead: Text) -> Message:
    return sentences(text).but(phones=sentences(instead))


def marked(text: Text, mark: object) -> Message:
    return sentences(text).but(mark=mark)


class Piece(NamedTuple):
    """A run of a message's text. `is_own`: it is a name or a number, and none of our words."""

    text: str
    is_own: bool
    mark: object = None


# By each message's `key`, its translation, or one for each of the language's plural forms.
Entries: TypeAlias = Mapping[str, str | Sequence[str]]


class Language:
    """Turns messages into text. A message that has no translation is given in English.

    `plural` is the expression of gettext's Plural-Forms.
    """

    def __init__(self, code: str, entries: Entries, plural: str = "n != 1") -> None:
        self.code, self.entries, self.plural = code, entries, plural
        self._plural_form = gettext.c2py(plural)
        self._between_sentences = "".join(PLACEHOLDER.split(self.template(TWO_SENTENCES))[::3])

    def text(self, text: Text, on_phone: bool = False) -> str:
        if isinstance(text, str):
            return text
        if (reader := (self, on_phone)) not in text.texts:
            text.texts[reader] = "".join([piece.text for piece in self.pieces(text, on_phone)])
        return text.texts[reader]

    def text_on_phone(self, message: Message) -> str:
        """A shorter way for the hundreds of messages in each page's screen, most of which are unchanged."""
        return message.texts.get((self, True)) or self.text(message, True)

    def pieces(self, text: Text, on_phone: bool = False, form: str = "") -> list[Piece]:
        if isinstance(text, str):
            return [Piece(text, True)] if text else []
        if on_phone and text.phones is not None:
            return self.pieces(text.phones(**text.values), on_phone, form)
        if text.english:
            return list(self._filled(text, on_phone, text.own_form or form))
        between = Piece(text.between or self._between_sentences, False)
        pieces: list[Piece] = []
        for part in text.parts_as_read(lambda part: self.text(part, on_phone)):
            if its := self.pieces(part, on_phone, form):
                pieces += [between, *its] if pieces and between.text else its
        return pieces if text.mark is None else [piece._replace(mark=text.mark) for piece in pieces]

    def letters(self) -> str:
        """Each letter of its translations, by which to tell whether a font will do."""
        every = {letter for entry in self.entries.values() for letter in "".join(entry)}
        return "".join(sorted(filter(str.isalpha, every)))

    def template(self, message: Message, n: object = 1) -> str:
        """The message's translation, with its placeholders still in it."""
        return self._forms(message, n)[""]

    def templates(self, message: Message) -> Sequence[str]:
        """The same for every count."""
        found = self.entries.get(message.key) or (message.english, message.plural)
        return [forms_in(each)[""] for each in ([found] if isinstance(found, str) else found) if each]

    def _forms(self, message: Message, n: object) -> Mapping[str, str]:
        n = n if message.plural else 1
        assert isinstance(n, int)
        if (found := self.entries.get(message.key)) is None:
            return {"": message.english if n == 1 else message.plural}
        # A catalogue that lies over another may have fewer plural forms.
        return forms_in(found if isinstance(found, str) else found[min(self._plural_form(n), len(found) - 1)])

    def _filled(self, message: Message, on_phone: bool, form: str) -> Iterator[Piece]:
        """A message that lacks the form passes it on to its values, so a list has it in every item."""
        forms = self._forms(message, message.values.get("n", 1))
        template, passed_on = (forms[form], "") if form in forms else (forms[""], form)
        for words, name, its_form, opens_sentence in _parsed(template, message.is_spoken, message.is_label):
            if name not in message.values:
                # Braces in a pack's text stay as they are.
                yield Piece(words, False)
                continue
            pieces = self.pieces(message.in_words(name), on_phone, its_form or passed_on)
            for place, piece in enumerate(pieces):
                capital = opens_sentence and not place and not piece.is_own and piece.text[:2].islower()
                yield piece._replace(text=piece.text[0].upper() + piece.text[1:]) if capital else piece


def forms_in(translation: str) -> dict[str, str]:
    """`Jäger @the=der Jäger @dative=dem Jäger` has three. The first has no name."""
    first, *others = FORM.split(translation) if "@" in translation else (translation,)
    return {"": first, **dict(zip(others[::2], others[1::2], strict=True))}


ENGLISH: Final = Language("en", {})


def phrases_of(template: str) -> list[str]:
    """A spoken line's template is cut at each `|`. A phrase in square brackets is a sound."""
    return [phrase.strip() for phrase in template.split("|") if phrase.strip()]


def is_sound(phrase: str) -> bool:
    return phrase.startswith("[")


@cache
def _parsed(template: str, is_spoken: bool, is_label: bool) -> list[tuple[str, str, str, bool]]:
    """Its runs of words, and each placeholder with its name, its form, and whether it opens a sentence."""
    if is_spoken:
        # A cut leaves a space only if one was written beside it, since Chinese has none.
        words = "|".join(part for part in template.split("|") if not is_sound(part.strip())).strip()
        template = re.sub(r" *\| *", lambda cut: " " * (len(cut[0]) > 1), words)
    is_sentence = is_spoken or bool(re.search("[.!?]", template))
    template = template.rstrip(".。") if is_label else template
    runs, end = [], 0
    for found in PLACEHOLDER.finditer(template):
        opens = is_sentence and bool(_SENTENCE_OPENS.search(template, 0, found.start()))
        runs += [(template[end : found.start()], "", "", False), (found[0], found[1], found[2] or "", opens)]
        end = found.end()
    return [run for run in (*runs, (template[end:], "", "", False)) if run[0]]


_STORED: Final = ("english", "plural", "context", "phones", "parts", "between", "is_spoken", "is_label")


def to_json(text: Any) -> Any:
    """For a message that is stored with a game. The keys here are a file format."""
    if not isinstance(text, Message):
        return list(map(to_json, text)) if isinstance(text, tuple) else text
    # A spoken line's slots are put into words. Other numbers stay, so that seats can be named later.
    values = {
        name: to_json(text.in_words(name) if text.is_spoken and name != "n" else value)
        for name, value in text.values.items()
    }
    kept = {
        name: to_json(getattr(text, name))
        for name in _STORED
        if getattr(text, name) != getattr(NOTHING, name)
    }
    return kept | {"values": values} if values else kept


def from_json(stored: Any) -> Any:
    """What `to_json` was given. Text that an older release stored stays a plain string."""
    if not isinstance(stored, dict):
        return tuple(map(from_json, stored)) if isinstance(stored, list) else stored
    values = {name: from_json(value) for name, value in stored.get("values", {}).items()}
    return NOTHING.but(values=values, **{name: from_json(stored[name]) for name in _STORED if name in stored})
