"""Which languages a table has, and which of them is its own."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Final

from controller.languages.catalogue import PAGE_CONTEXT, SHIPPED, Catalogue, shipped
from engine.errors import BadInput
from engine.messages import ENGLISH, Language, Message
from hardware.phones.translations import PageLanguages, Translations

LANGUAGES_FOLDER: Final = "languages"
CODE: Final = re.compile(r"[a-z]{2,8}(-[a-z0-9]{2,8})*")


def tidy_code(code: str) -> str:
    """`pt_BR` is `pt-br`."""
    return code.strip().lower().replace("_", "-")


def base_of(code: str) -> str:
    return code.partition("-")[0]


def catalogues_in(folder: Path, prefix: str = "") -> Iterator[tuple[str, Path]]:
    """Each `PREFIXCODE.po` with its code. A copy such as `fr (2).po` has no code, and is none."""
    for path in sorted(folder.glob("*.[pP][oO]")):
        if path.stem.startswith(prefix) and CODE.fullmatch(code := tidy_code(path.stem.removeprefix(prefix))):
            yield code, path


class Languages:
    """`table` is that of the voice and the board. `folder` is the data folder.

    A variant such as `en-gentle` lies over its language. Ours are read when first wanted. The owner's are all
    read at once, so that a fault in one raises BadInput before the guests come.
    """

    def __init__(
        self, code: str = "en", folder: Path | None = None, packs: Iterable[Path | str] = ()
    ) -> None:
        self.folder = folder
        # By code, each language's name for itself.
        self.names = dict(SHIPPED)
        self._laid_over: dict[str, list[Catalogue]] = {}
        self._languages: dict[str, Language] = {}
        own = [] if folder is None else list(catalogues_in(folder / LANGUAGES_FOLDER))
        known = {*SHIPPED, *dict(own)}
        of_packs = [it for pack in map(Path, packs) for it in catalogues_in(pack.parent, f"{pack.stem}.")]
        # A language's own words come first, so that a pack's can ask for their forms.
        found = [it for it in own if it[0] not in SHIPPED] + of_packs + [it for it in own if it[0] in SHIPPED]
        for each, path in sorted(found, key=lambda it: len(it[0])):
            if each in known:
                self._read(each, path)
        self.table = self[self._matched(code)]

    def __getitem__(self, code: str) -> Language:
        if code not in self._languages:
            self._languages[code] = self._made(code)
        return self._languages[code]

    def for_pages(self) -> PageLanguages:
        """A phone that asks for English at a gentle table gets the gentle kind, and no other does."""
        table = self.table.code
        offered = {
            code: self.names[base_of(code)] if code == "en-gentle" else name
            for code, name in self.names.items()
            if code == table or code not in (base_of(table), "en-gentle")
        }
        return PageLanguages(table, offered, self._page_words)

    def _matched(self, code: str) -> str:
        """`fr-CA` is French, unless there is a catalogue of that name. A misspelt variant is an error."""
        tidy = tidy_code(code)
        if (
            matched := tidy if tidy in self.names else re.sub("-([a-z]{2}|hans)$", "", tidy)
        ) not in self.names:
            raise BadInput(
                f"there is no language {code!r}; the table has {', '.join(self.names)}. "
                "To add one, run: wolfmoot language CODE --edit"
            )
        return matched

    def _read(self, code: str, path: Path) -> None:
        from controller.languages.po_file import compiled  # Most tables never load Babel.

        catalogue = compiled(path, code, self._layers(code))
        self._laid_over.setdefault(code, []).append(catalogue)
        self.names.setdefault(code, catalogue.name)

    def _layers(self, code: str) -> list[Catalogue]:
        return [
            layer
            for each in dict.fromkeys([base_of(code), code])
            for layer in (*([shipped(each)] if each in SHIPPED else ()), *self._laid_over.get(each, ()))
        ]

    def _made(self, code: str) -> Language:
        layers = self._layers(code)
        entries = {key: entry for layer in layers for key, entry in layer.entries.items()}
        return ENGLISH if code == "en" and not entries else Language(code, entries, layers[0].plural)

    def _page_words(self, code: str) -> Translations:
        language, prefix = self[code], Message("", context=PAGE_CONTEXT).key
        found = ((key, entry) for key, entry in language.entries.items() if key.startswith(prefix))
        return Translations(language.plural, {key.removeprefix(prefix): entry for key, entry in found})
