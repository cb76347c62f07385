"""Gathers every message into a gettext template, from which a language's catalogue is begun."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from babel.messages import Catalog, extract

from controller.config.packs import LIMIT_BYTES, load_packs
from controller.config.textfile import read_text
from controller.games.phrases import every_constant
from controller.languages.catalogue import PAGE_CONTEXT
from controller.wording.line import Line
from engine.catalogues import NO_PACKS, Catalogues
from engine.messages import Message
from engine.pack_formats import PACK_FORMATS
from hardware.phones.site import PAGES

ROOT = Path(__file__).parents[2]
PACKAGES = ("engine", "hardware", "controller", "sim", "wolfmoot")
# The arguments of a Message or a Line that are English, beside those given by position.
OTHER_FORMS = ("brief", "phones", "no_keys", "moderated", "many")
SPOKEN = "The table says this aloud."


Found = Iterator[tuple[Message, str]]


def template() -> Catalog:
    return _template_of(_ours())


def pack_template(pack: Path) -> Catalog:
    """The words that the pack has, and we have not."""
    cards, ours = load_packs([pack]), {message.key for message, _ in _ours()}
    found = [*_on_the_cards(cards), *_in_code(read_text(pack, LIMIT_BYTES, "card pack"), is_of_cards=True)]
    return _template_of((message, pack.name) for message in found if message.key not in ours)


@cache
def _ours() -> list[tuple[Message, str]]:
    """Some are built from a card's text or a table of names, and so are no literal."""
    built = [*every_constant(), *_on_the_cards(NO_PACKS)]
    return [*_in_the_source(), *((message, "") for message in built), *_in_the_pages()]


def _on_the_cards(cards: Catalogues) -> Iterator[Message]:
    return (words for each in PACK_FORMATS.values() for words in each.words(cards))


def _template_of(found: Iterable[tuple[Message, str]]) -> Catalog:
    catalogue = Catalog(project="Wolfmoot", fuzzy=False)
    for message, where in found:
        if message.english:
            id = (message.english, message.plural) if message.plural else message.english
            catalogue.add(
                id,
                locations=[(where, 0)] if where else (),
                auto_comments=[SPOKEN] * message.is_spoken,
                context=message.context or None,
            )
    return catalogue


def _in_the_source() -> Found:
    for path in sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        where = path.relative_to(ROOT).as_posix()
        yield from ((message, where) for message in _in_code(path.read_bytes(), where.startswith("engine/")))


def _in_code(source: str | bytes, is_of_cards: bool) -> Iterator[Message]:
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        yield from _made_by(call)
        yield from _told_by(call) if is_of_cards else ()


def _told_by(call: ast.Call) -> Iterator[Message]:
    """A card gives plain English to some of its game's methods, as in `game.tell(me, "You win.")`."""
    method = call.func.attr if isinstance(call.func, ast.Attribute) else ""
    either = [
        each for it in call.args for each in ((it.body, it.orelse) if isinstance(it, ast.IfExp) else [it])
    ]
    for english in (ast.literal_eval(each) for each in either if _is_string(each)):
        yield from (
            it
            for each in PACK_FORMATS.values()
            if method in each.telling
            for it in each.telling[method](english)
        )


def _made_by(call: ast.Call) -> Iterator[Message]:
    plain = [ast.literal_eval(each) for each in call.args if _is_string(each)]
    if isinstance(call.func, ast.Name) and call.func.id == "N_":
        yield from (Message(english, context=PAGE_CONTEXT) for english in plain)
    elif isinstance(call.func, ast.Name) and call.func.id in ("Message", "Line"):
        named = {each.arg: ast.literal_eval(each.value) for each in call.keywords if _is_string(each.value)}
        kind = Line if call.func.id == "Line" else Message
        for english in plain[:1]:
            yield kind(english, plural=named.get("plural", ""), context=named.get("context", ""))
        yield from map(kind, [*plain[1:], *(named[form] for form in OTHER_FORMS if form in named)])


def _is_string(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _in_the_pages() -> Found:
    for path in sorted(PAGES.glob("*.js")):
        with path.open("rb") as file:
            found = extract.extract(
                "javascript", file, {"_": (1,), "ngettext": (1, 2)}, options={"parse_template_string": True}
            )
            for _, words, _, _ in found:
                english, plural = (words, "") if isinstance(words, str) else words
                yield Message(english, plural=plural, context=PAGE_CONTEXT), path.relative_to(ROOT).as_posix()
