"""The history and the league in the terminal. All is rich Text, so that no name is read as markup."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from controller.games.registry import teller_for
from controller.recap.tale import name_of, printable
from controller.scores import Score
from controller.scores.league import League
from controller.scores.tally import moderators_of
from controller.storage import SavedGame
from engine import messages
from engine.messages import COMMA, Message, listed
from wolfmoot.recap.retell import date


def show(lines: Iterable[Text]) -> None:
    console = Console(highlight=False, soft_wrap=True)
    with console:
        for line in lines:
            console.print(line)


def note(text: str) -> Text:
    return Text(printable(text))


def history(games: Sequence[SavedGame]) -> Iterator[Text]:
    return table(
        {
            "Game": [str(game.id) for game in games],
            "Began": [date(game) for game in games],
            "Played": [game.setup.game for game in games],
            "Seats": [str(len(game.setup.deal)) for game in games],
            "Until": [game.phase for game in games],
            "Outcome": [teller_for(game).outcome(game) for game in games],
            "Winners": [winners(game) for game in games],
            "Moderator": [", ".join(name or "Unnamed" for name in moderators_of(game)) for game in games],
        }
    )


def scores(league: League) -> Iterator[Text]:
    everyone = league.scores
    yield from table(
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
            yield from table(played | _counts(its) | {"Rate": _rates(its)})


def _counts(scores: Sequence[Score]) -> dict[str, Sequence[object]]:
    return {
        "Player": [score.name for score in scores],
        "Games": [str(score.games) for score in scores],
        "Wins": [str(score.wins) for score in scores],
    }


def _rates(scores: Sequence[Score]) -> list[str]:
    return [f"{score.percent}%" if score.games else "-" for score in scores]


def winners(game: SavedGame) -> messages.Text:
    seats = game.ending.winners if game.ending else ()
    if len(seats) > 1 and not any(game.setup.names):
        return Message("Seats {numbers}")(numbers=listed(map(str, seats), COMMA))
    return listed((name_of(game, seat) for seat in seats), COMMA, empty="")


def table(columns: Mapping[str, Sequence[object]]) -> Iterator[Text]:
    """Empty columns are left out. A row is always one line, so that a long history can be searched."""
    kept = [
        [name, *(printable(str(cell)) for cell in cells)] for name, cells in columns.items() if any(cells)
    ]
    widths = [max(map(cell_len, column)) + 2 for column in kept]
    for number, row in enumerate(zip(*kept, strict=True)):
        cells = (cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        yield Text("".join(cells).rstrip(), "" if number else "dim")
