"""History and recap in the terminal. Everything is a rich Text, so that no name is read as markup."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from controller.games.registry import teller_for
from controller.recap.tale import Card, Chapter, Tale, Tone, Who, name_of, printable
from controller.scores import Score
from controller.scores.league import League
from controller.scores.tally import moderators_of
from controller.storage import SavedGame
from engine.messages import ENGLISH, Message
from wolfmoot.recap.retell import NOTHING_HAPPENS, date, title

_STYLES = {Tone.DEED: "", Tone.RESULT: "", Tone.DEATH: "red", Tone.QUIET: "dim"}


def show(lines: Iterable[Text]) -> None:
    console = Console(highlight=False, soft_wrap=True)
    with console:
        for line in lines:
            console.print(line)


def note(text: str) -> Text:
    return Text(printable(text))


def history(games: Sequence[SavedGame]) -> Iterator[Text]:
    return _table(
        {
            "Game": [str(game.id) for game in games],
            "Began": [date(game) for game in games],
            "Played": [game.setup.game for game in games],
            "Seats": [str(len(game.setup.deal)) for game in games],
            "Until": [game.phase for game in games],
            "Outcome": [_outcome(game) for game in games],
            "Winners": [_winners(game) for game in games],
            "Moderator": [", ".join(name or "Unnamed" for name in moderators_of(game)) for game in games],
        }
    )


def scores(league: League) -> Iterator[Text]:
    everyone = league.scores
    yield from _table(
        {
            **_counts(everyone),
            "Won as": [", ".join(f"{side} {n}" for side, n in score.sides.items()) for score in everyone],
            "Rate": _rates(everyone),
            "With a moderator": [score.moderated or "" for score in everyone],
            "As moderator": [score.as_moderator or "" for score in everyone],
        }
    )
    for kind in ("side", "role"):
        splits = [split for split in league.splits if split.kind == kind]
        if rows := [(split, score) for split in splits for score in league.scores_in(split)]:
            yield Text()
            its = [score for _, score in rows]
            played: dict[str, Sequence[object]] = {
                "Played": [it.game for it, _ in rows],
                kind.capitalize(): [it.title for it, _ in rows],
            }
            yield from _table(played | _counts(its) | {"Rate": _rates(its)})


def _counts(scores: Sequence[Score]) -> dict[str, Sequence[object]]:
    return {
        "Player": [score.name for score in scores],
        "Games": [str(score.games) for score in scores],
        "Wins": [str(score.wins) for score in scores],
    }


def _rates(scores: Sequence[Score]) -> list[str]:
    return [f"{score.percent}%" if score.games else "-" for score in scores]


def recap(tale: Tale) -> Iterator[Text]:
    game = tale.game
    yield Text(f"Game {game.id}: {title(game)}, {len(tale.players)} seats, {date(game)}", "bold")
    yield Text()
    yield from _cast(tale)
    for chapter in tale.chapters:
        if chapter.number or chapter.moments:
            yield Text()
            yield Text(str(chapter.name), "bold blue" if chapter.night else "bold yellow")
            yield from _moments(tale, chapter)
    yield Text()
    yield Text(": ".join(filter(None, [_outcome(game), _winners(game)])) + ".", "bold")


def _outcome(game: SavedGame) -> str:
    return str(teller_for(game).outcome(game))


def _winners(game: SavedGame) -> str:
    seats = game.ending.winners if game.ending else ()
    if len(seats) > 1 and not any(game.setup.names):
        return "Seats " + ", ".join(map(str, seats))
    return ", ".join(str(name_of(game, seat)) for seat in seats)


def _table(columns: Mapping[str, Sequence[object]]) -> Iterator[Text]:
    """Empty columns are left out. A row is always one line, so that a long history can be searched."""
    kept = [
        [name, *(printable(str(cell)) for cell in cells)] for name, cells in columns.items() if any(cells)
    ]
    widths = [max(map(cell_len, column)) + 2 for column in kept]
    for number, row in enumerate(zip(*kept, strict=True)):
        cells = (cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        yield Text("".join(cells).rstrip(), "" if number else "dim")


def _cast(tale: Tale) -> Iterator[Text]:
    everyone = tale.players.values()
    columns: dict[str, list[object]] = {
        "Seat": [str(player.seat) for player in everyone],
        "Player": [tale.name(player.seat) if any(tale.game.setup.names) else "" for player in everyone],
        "Villager": [tale.card_name(player.villager) for player in everyone],
        "Card": [
            ", then ".join(str(tale.card_name(card)) for _, card in player.cards) for player in everyone
        ],
        "Phantom": [tale.card_name(player.phantom) for player in everyone],
        "Fate": [tale.fate(player) for player in everyone],
        "Result": ["Won" if player.won else "" for player in everyone],
    }
    return _table(columns)


def _moments(tale: Tale, chapter: Chapter) -> Iterator[Text]:
    margin = max((len(str(moment.label)) + 2 for moment in chapter.moments if moment.label), default=0)
    for moment in chapter.moments:
        yield Text.assemble(
            ("  " + str(moment.label).ljust(margin), "dim"),
            "  " if moment.tone is Tone.RESULT else "",
            _text(tale, moment.text, _STYLES[moment.tone]),
            (" (secret)" if moment.secret and not chapter.night else "", "dim"),
        )
    if not chapter.moments:
        yield Text(f"  {NOTHING_HAPPENS}", "dim")


def _text(tale: Tale, message: Message, style: str) -> Text:
    text = Text(style=style)
    for piece in ENGLISH.pieces(tale.with_names(message)):
        text.append(printable(piece.text), {Who: "bold", Card: "cyan"}.get(type(piece.mark)))
    return text
