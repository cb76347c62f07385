"""A game's recap in the terminal. Everything is a rich Text, so that no name is read as markup."""

from collections.abc import Iterator
from functools import reduce

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from controller.games.registry import teller_for
from controller.recap.tale import Card, Chapter, Player, Tale, Tone, Who, printable
from engine import messages
from engine.messages import ENGLISH, Language, Message
from wolfmoot.recap.retell import NOTHING_HAPPENS, date, title
from wolfmoot.recap.terminal import table, winners

_STYLES = {Tone.DEED: "", Tone.RESULT: "", Tone.DEATH: "red", Tone.QUIET: "dim"}


def recap(tale: Tale, language: Language = ENGLISH) -> Iterator[Text]:
    game, read = tale.game, language.text
    heading = Message("Game {id}: {game}, {n} seats, {date}")
    yield Text(read(heading(id=game.id, game=title(game), n=len(tale.players), date=date(game))), "bold")
    yield Text()
    yield from table({read(name): list(map(read, cells)) for name, cells in _cast(tale).items()})
    for chapter in tale.chapters:
        if chapter.number or chapter.moments:
            yield Text()
            yield Text(read(chapter.name), "bold blue" if chapter.night else "bold yellow")
            yield from _moments(tale, chapter, language)
    yield Text()
    outcome, who = teller_for(game).outcome(game), winners(game)
    ending = Message("{label}: {text}")(label=outcome, text=who) if who else outcome
    yield Text(read(Message("{words}.")(words=ending)), "bold")


def _cast(tale: Tale) -> dict[Message, list[messages.Text]]:
    everyone, has_names = tale.players.values(), any(tale.game.setup.names)
    return {
        Message("Seat"): [str(player.seat) for player in everyone],
        Message("Player"): [tale.name(player.seat) if has_names else "" for player in everyone],
        Message("Villager"): [tale.card_name(player.villager) for player in everyone],
        Message("Card"): [_cards(tale, player) for player in everyone],
        Message("Phantom"): [tale.card_name(player.phantom) for player in everyone],
        Message("Fate"): [tale.fate(player) for player in everyone],
        Message("Result"): [Message("Won") if player.won else "" for player in everyone],
    }


def _cards(tale: Tale, player: Player) -> messages.Text:
    names = [tale.card_name(card) for _, card in player.cards]
    return (
        reduce(lambda start, last: Message("{list}, then {last}")(list=start, last=last), names)
        if names
        else ""
    )


def _moments(tale: Tale, chapter: Chapter, language: Language) -> Iterator[Text]:
    labels = [language.text(moment.label) for moment in chapter.moments]
    margin = max((cell_len(label) + 2 for label in labels if label), default=0)
    secret = " " + language.text(Message("(secret)"))
    for moment, label in zip(chapter.moments, labels, strict=True):
        text = Text(style=_STYLES[moment.tone])
        for piece in language.pieces(tale.with_names(moment.text)):
            text.append(printable(piece.text), {Who: "bold", Card: "cyan"}.get(type(piece.mark)))
        yield Text.assemble(
            ("  " + set_cell_size(label, margin), "dim"),
            "  " if moment.tone is Tone.RESULT else "",
            text,
            (secret if moment.secret and not chapter.night else "", "dim"),
        )
    if not chapter.moments:
        yield Text(f"  {language.text(NOTHING_HAPPENS)}", "dim")
