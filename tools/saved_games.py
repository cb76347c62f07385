"""Write the file that the tests keep as a real example of the storage format.

    python -m tools.saved_games

Run it again only until a format is released. After that its file must stay as it is, since it stands for
what users have on their disks.
"""

import shutil
import tempfile
from pathlib import Path
from random import Random

from controller.match.match import Match, Setup
from controller.storage import Store, Tag
from controller.storage.reading import FILE_NAME
from controller.storage.rows import FORMAT
from engine.chance import Chance
from engine.games import make_bot, rules_for

TARGET = Path(__file__).parent.parent / "tests" / "controller" / "storage" / f"format-{FORMAT}.db"
NAMES = ("Ada", "Ben", "Cleo", "Dev", "Edith", "Farid", "Greta", "Hugo", "Inês", "Jun", "Kofi", "Zoë")
TAGS = (
    ("04a31b2c", "werewolf/seer", 1),
    ("04112233445566", "werewolf/werewolf", 2),
    ("0102030405060708090a", "mercia/knight", 1),
)


def begin(store: Store, game: str, seats: int, seed: int, **options: object) -> Match:
    rules, chance = rules_for(game, options), Chance(seed)
    setup = Setup(game, rules.deal(seats, chance).hands, options, seed, NAMES[:seats], {"kind": "example"})
    return Match.begin(store, setup, rules, chance)


def play(match: Match, until: str = "") -> Match:
    """With random bots, a player who leaves on day 2, and one step that is taken back."""
    rules, random = rules_for(match.setup.game, match.setup.options), Random(match.setup.seed)
    asked: set[tuple[int, int]] = set()
    slips = ["undo", "leave"]
    while not match.game.over and match.game.state.phase != until:
        game = match.game
        waiting = [(q, seat) for q in game.questions for seat in q.seats if (q.number, seat) not in asked]
        if game.turn is None:
            match.proceed()
        elif "undo" in slips and match.last_step():
            slips.remove("undo")
            match.undo()
        elif "leave" in slips and game.state.phase == "day 2":
            slips.remove("leave")
            match.leave(game.present()[-1])
        elif waiting:
            question, seat = random.choice(waiting)
            asked.add((question.number, seat))
            view = rules.view(seat)
            view.hear_all(match.history)
            value = make_bot("random", rules, view, random).choose(game.turn, question)
            # In the boxed game anybody may declare at any time, which would end it at once.
            if value is not None and not (str(value).startswith("winner") and game.state.round < 3):
                match.answer(question.number, seat, value)
        else:
            match.close()
    return match


def write(target: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        with Store.open(Path(folder), threaded=True) as store:
            store.set_tags({uid: Tag(card, copy) for uid, card, copy in TAGS})
            store.remember("example", {"volume": 60})
            play(begin(store, "werewolf", 11, seed=1)).finish()
            play(begin(store, "mercia", 12, seed=2, phantoms=True)).finish()
            play(begin(store, "mercia-box", 6, seed=3)).finish()
            play(begin(store, "mercia", 7, seed=4), until="night 1").abandon()
            unfinished = play(begin(store, "werewolf", 12, seed=5), until="night 2")
            question = unfinished.game.questions[0]
            unfinished.answer(question.number, question.seats[0], question.options[0])
        shutil.copyfile(Path(folder, FILE_NAME), target)


if __name__ == "__main__":
    write(TARGET)
    print(f"Wrote {TARGET}")
