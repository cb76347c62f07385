"""wolfmoot language"""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from babel.messages import Catalog

from controller.config.settings import data_folder, load_settings
from controller.games.phrases import every_phrase
from controller.languages import Languages
from controller.languages.choice import CODE, LANGUAGES_FOLDER, base_of, catalogues_in, tidy_code
from controller.languages.po_file import locale_of, read_po, texts_of
from controller.recap.tale import printable
from controller.voice.voices import Voices
from engine.errors import BadInput
from wolfmoot.console import counted
from wolfmoot.flags import Data, Sim
from wolfmoot.outputs import write_output, writing
from wolfmoot.translating.catalogues import as_po, untranslated, unused, updated
from wolfmoot.translating.template import pack_template, template


def command(
    code: Annotated[
        str | None, typer.Argument(metavar="[CODE]", help="A language, such as fr or pt-br.")
    ] = None,
    edit: Annotated[
        bool, typer.Option("--edit", help="Write its catalogue for a PO editor, or add new messages to it.")
    ] = False,
    pack: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Take this pack's words, and not the table's.")
    ] = None,
    data: Data = None,
    sim: Sim = False,
) -> None:
    """List the languages, or what one has yet to translate. Correct one, or add one."""
    if code is None and edit:
        raise BadInput("name the language to edit, as in: wolfmoot language fr --edit")
    folder = data_folder(data, sim=sim)
    pack = pack and pack.expanduser()
    packs = [pack] if pack else load_settings(folder).packs
    messages = pack_template(pack) if pack else template()
    if code is None:
        _list_languages(folder, packs, messages)
    elif edit:
        return _write(tidy_code(code), folder, pack, messages)
    else:
        _list_untranslated(Languages(code, folder, packs), messages)
    return _list_unused(folder, packs)


def _list_languages(folder: Path, packs: Sequence[Path], messages: Catalog) -> None:
    languages = Languages("en", folder, packs)
    for code, name in languages.names.items():
        lacking = 0 if base_of(code) == "en" else len(untranslated(messages, languages[code]))
        state = f"{counted(lacking, 'message')} in English" if lacking else "complete"
        voice = "has a voice" if Voices(languages[code], folder).own else "has no voice yet"
        print(f"{code:10} {name}: {state}, {voice}")


def _list_untranslated(languages: Languages, messages: Catalog) -> None:
    code = languages.table.code
    lacking = [] if base_of(code) == "en" else untranslated(messages, languages.table)
    for entry in lacking:
        print(_on_one_line(texts_of(entry.id)[0]))
    of = counted(len(messages), "message")
    print(
        f"{code} has no translation for {len(lacking):,} of {of}."
        if lacking
        else f"{code} lacks none of {of}."
    )
    voices = Voices(languages.table, languages.folder)
    if not (voices.own and voices.own[0].has(every_phrase(languages.table))):
        which = "Some of its" if voices.own else "Its"
        print(f"{which} lines are not recorded. To record them, run: {voices.command}")


def _list_unused(folder: Path, packs: Sequence[Path]) -> None:
    """What somebody has written in the data folder, and the table will never show."""
    paths = {path: code for code, path in catalogues_in(folder / LANGUAGES_FOLDER)}
    for stray in sorted(set((folder / LANGUAGES_FOLDER).glob("*.po*")) - paths.keys()):
        print(f"{printable(str(stray))} is not read. A catalogue has a name such as fr.po.")
    templates = [template(), *map(pack_template, packs)] if paths else []
    for path, code in paths.items():
        for entry in unused(read_po(path, code), templates):
            english = _on_one_line(texts_of(entry.id)[0])
            print(
                f"{path}, line {entry.lineno}: the table has no such message, so this is not used: {english}"
            )


def _on_one_line(english: str) -> str:
    return printable(english.replace("\n", "\\n"))


def _write(code: str, folder: Path, pack: Path | None, messages: Catalog) -> None:
    if not CODE.fullmatch(code):
        raise BadInput(f"{code!r} is not a language's code, as fr and pt-br are")
    ours = Languages()
    known = ours[code] if code in ours.names and not pack else None
    within, prefix = (pack.parent, f"{pack.stem}.") if pack else (folder / LANGUAGES_FOLDER, "")
    path = dict(catalogues_in(within, prefix)).get(code, within / f"{prefix}{code}.po")
    if not pack:
        with writing(path):
            folder.mkdir(0o700, parents=True, exist_ok=True)
            path.parent.mkdir(exist_ok=True)
    if locale_of(code) is None:
        print(f"No language is known to have the code {code}, so no phone will choose it by itself.")
    write_output(path, as_po(updated(path, code, messages, known)))
    print(
        f"Wrote {path}\nEdit it in a PO editor, such as Poedit. To check it, run this again without --edit."
    )
