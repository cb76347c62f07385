"""Gather every message into a gettext template, from which a language's catalogue is begun.

python -m tools.messages wolfmoot.pot
"""

import argparse
import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, extract, pofile

from controller.games.phrases import every_constant
from controller.wording.languages import PAGE_CONTEXT
from engine.messages import Message
from engine.pack_formats import PACK_FORMATS
from hardware.phones.site import PAGES

ROOT = Path(__file__).parents[1]
PACKAGES = ("engine", "hardware", "controller", "sim", "wolfmoot")
# The arguments of a Message or a Line that are English, beside those given by position.
OTHER_FORMS = ("brief", "phones", "no_keys", "moderated")


def template() -> Catalog:
    catalogue = Catalog(project="Wolfmoot", fuzzy=False)
    # These are built from a card's text or a table of names, and so are no literal.
    built = [*every_constant(), *(words for each in PACK_FORMATS.values() for words in each.shipped_words())]
    for message, where in (*_in_the_source(), *((it, None) for it in built), *_in_the_pages()):
        if message.english:
            id = (message.english, message.plural) if message.plural else message.english
            catalogue.add(id, locations=[where] if where else (), context=message.context or None)
    return catalogue


Found = Iterator[tuple[Message, tuple[str, int]]]


def _in_the_source() -> Found:
    for path in sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call):
                where = path.relative_to(ROOT).as_posix(), node.lineno
                yield from ((message, where) for message in _made_by(node))


def _made_by(call: ast.Call) -> Iterator[Message]:
    """A card tells a player something with `game.tell(me, "English")`, as a pack's does."""
    plain = [ast.literal_eval(each) for each in call.args if _is_string(each)]
    if isinstance(call.func, ast.Attribute) and call.func.attr == "tell":
        yield from map(Message, plain[:1])
    elif isinstance(call.func, ast.Name) and call.func.id == "N_":
        yield from (Message(english, context=PAGE_CONTEXT) for english in plain)
    elif isinstance(call.func, ast.Name) and call.func.id in ("Message", "Line"):
        named = {each.arg: ast.literal_eval(each.value) for each in call.keywords if _is_string(each.value)}
        for english in plain[:1]:
            yield Message(english, plural=named.get("plural", ""), context=named.get("context", ""))
        yield from map(Message, [*plain[1:], *(named[form] for form in OTHER_FORMS if form in named)])


def _is_string(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _in_the_pages() -> Found:
    for path in sorted(PAGES.glob("*.js")):
        with path.open("rb") as file:
            found = extract.extract(
                "javascript", file, {"_": (1,), "ngettext": (1, 2)}, options={"parse_template_string": True}
            )
            for line, words, _, _ in found:
                english, plural = (words, "") if isinstance(words, str) else words
                where = path.relative_to(ROOT).as_posix(), line
                yield Message(english, plural=plural, context=PAGE_CONTEXT), where


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the template to write")
    with parser.parse_args().out.open("wb") as file:
        pofile.write_po(file, template())


if __name__ == "__main__":
    main()
