"""Plays a story on the engine alone."""

from typing import Any, Final

from engine.catalogues import NO_PACKS, Catalogues
from engine.errors import BadInput
from engine.events import PhaseBegan
from engine.game import Game, Turn
from engine.games import entry_for, rules_for
from engine.mercia.story import MerciaAdapter
from engine.rules import Deal, Rules
from engine.story.adapter import Adapter, name_seats
from engine.story.chance import WrittenChance
from engine.story.expect import Expectations
from engine.story.parser import plain
from engine.story.story import Move, Story, StoryError, blame, text_of
from engine.werewolf.story import WerewolfAdapter

# The games that have stories, by id.
ADAPTERS: Final[dict[str, type[Adapter[Any]]]] = {"werewolf": WerewolfAdapter, "mercia": MerciaAdapter}


def play(story: Story, cards: Catalogues = NO_PACKS) -> "Telling":
    """`cards` is as for `rules_for`. A line that is illegal, unused or untrue raises StoryError."""
    telling = Telling(story, cards)
    telling.run()
    return telling


class Telling:
    """One playing of a story. After a StoryError it still gives the account up to that point."""

    def __init__(self, story: Story, cards: Catalogues = NO_PACKS) -> None:
        self.story = story
        self.chance = WrittenChance(story)
        self.adapter = _adapter(story, cards, self.chance)
        self.game: Game[Any] = self.adapter.game
        self.events = self.game.events
        self._script = self.adapter.script
        # The turns that have begun since the `leave` or `ruling` that is next came to the top of its phase.
        self._waiting: Move | None = None
        self._turns: list[Turn] = []
        # A move that could never be made, which the story expects to be refused, and why it is.
        self._impossible: tuple[Move, StoryError] | None = None

    def run(self) -> None:
        refusals = [line for line in self.story.expectations if line.words[:1] == ("refused",)]
        expected = self._line_above(refusals[0].line) if refusals else None
        try:
            self._check_moves(expected)
            self._play()
            self._check_all_used()
        except StoryError as error:
            if error.line != expected:
                raise
            if text_of(refusals[0].words[1:]) not in plain(error.reason):
                raise StoryError(
                    refusals[0].line, f"it was refused for another reason: {error.reason}"
                ) from None
        else:
            if refusals:
                raise StoryError(refusals[0].line, "expected the move above to be refused, but it was not")
        expectations = Expectations(self.adapter, self.summary(), self.events)
        for line in self.story.expectations:
            if line not in refusals[:1]:
                with blame(line.line):
                    expectations.check(line.words)

    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        facts, state = self.adapter.facts(), self.game.state
        return {
            "over": self.game.over,
            "at": state.phase,
            "winners": sorted(state.winners or ()),
            "dead": sorted(facts.dead),
            "tracks": facts.tracks,
            "secrets": {str(seat): card for seat, card in sorted(facts.secrets.items())},
            "tokens": {str(seat): sorted(held) for seat, held in sorted(facts.tokens.items()) if held},
            "items": {str(seat): sorted(held) for seat, held in sorted(facts.items.items()) if held},
            **facts.own,
        }

    def account(self) -> list[str]:
        """All that happened, with who was told of whatever was not public."""
        lines = ["The deal"]
        for event in self.events:
            if isinstance(event, PhaseBegan):
                lines += ["", event.name.capitalize()]
            elif sentence := self.adapter.describe(event):
                audience = "" if event.to is None else f"  [told to {name_seats(event.to)}]"
                lines.append(f"  {sentence}{audience}")
        return lines

    def _check_moves(self, expected: int | None) -> None:
        """A fault on the `expected` line is kept until play comes to it, since the story halts there."""
        for move in self.story.moves:
            try:
                self._check(move)
            except StoryError as error:
                if self._impossible is not None:
                    self._script.use(move)
                elif move.line == expected:
                    self._impossible = move, error
                else:
                    raise

    def _check(self, move: Move) -> None:
        with blame(move.line):
            if move.breaks_in:
                _turns_to_wait(move)
            if move.action != "leave":
                self.adapter.check(move)

    def _refuse_if_due(self) -> None:
        """The story goes on until that move's phase, and it is refused once the lines above are used."""
        phase = self.game.state.phase
        if self._impossible is None or self._impossible[0].phase != phase:
            return
        impossible, error = self._impossible
        if impossible in (unused := self._script.unused(phase)):
            self._script.use(impossible)
        if all(move.line >= impossible.line for move in unused):
            raise error

    def _play(self) -> None:
        game, going = self.game, True
        while going and not game.over and game.state.phase != self.story.stop and not self.chance.fault:
            phase = game.state.phase
            self._refuse_if_due()
            if due := self._break_due():
                self._script.use(due)
                with blame(due.line):
                    self.adapter.break_in(due)
            elif game.turn is None:
                game.proceed()
            else:
                going = self.adapter.step()
            if game.state.phase != phase and not self.chance.fault:
                for move in self._script.unused(phase):
                    raise self._why_unused(move)
        if self.chance.fault:
            raise self.chance.fault
        if self._impossible is not None:
            raise self._impossible[1]

    def _break_due(self) -> Move | None:
        """A `leave` or a `ruling` falls once the lines above it are used; with `after N`, N turns later."""
        move, turn = self._script.first(), self.game.turn
        if move is None or not move.breaks_in:
            return None
        if move is not self._waiting:
            self._waiting, self._turns = move, []
        if turn is not None and not (self._turns and self._turns[-1] is turn):
            self._turns.append(turn)
        ended = len(self._turns) - (turn is not None)
        return move if ended >= _turns_to_wait(move) else None

    def _why_unused(self, move: Move) -> StoryError:
        if move.action == "leave":
            return StoryError(move.line, f"{move.phase} ended before seat {move.seat} could leave")
        return self.adapter.why_unused(move)

    def _check_all_used(self) -> None:
        how = "the game ended in" if self.game.over else "the story halted at"
        for move in self._script.unused():
            raise StoryError(move.line, f"this line was never reached: {how} {self.game.state.phase}")
        for key, line in self.chance.unused.items():
            drawn = ", ".join(map(repr, self.chance.outcomes)) or "nothing"
            raise StoryError(line.line, f"chance never decided {key!r}; it decided {drawn}")

    def _line_above(self, line: int) -> int:
        return max((move.line for move in self.story.moves if move.line < line), default=0)


def _turns_to_wait(move: Move) -> int:
    words, after = move.own_args, move.args[len(move.own_args) :]
    match after:
        case _ if words and move.action == "leave":
            pass
        case []:
            return 0
        case ["after", int(turns)] if turns >= 0:
            return turns
    start = "leave" if move.action == "leave" else text_of((move.action, *words))
    raise BadInput(f"write '{start}', or '{start} after N' to let N turns end first")


def _adapter(story: Story, cards: Catalogues, chance: WrittenChance) -> Adapter[Any]:
    with blame(story.lines["game"]):
        entry = entry_for(story.game)
        if entry.id not in ADAPTERS:
            why = f", since {entry.why_not_refereed}" if entry.why_not_refereed else ""
            raise BadInput(f"{story.game} has no stories{why}")
        rules = rules_for(story.game, {}, cards)
    options: dict[str, object] = {}
    for name, line in story.options.items():
        options[name] = text_of(line.words, ",")
        with blame(line.line):
            rules = rules_for(story.game, options, cards)
    if story.spare and not ADAPTERS[entry.id].has_spare_line:
        raise StoryError(story.lines["spare"], f"{story.game} has no spare cards to name")
    if fault := _fault(rules, Deal(story.deal, story.spare)):
        keyword = "deal" if fault == _fault(rules, Deal(story.deal)) else "spare"
        raise StoryError(story.lines[keyword], fault)
    with blame(story.lines["deal"]):
        return ADAPTERS[entry.id](story, rules, chance)


def _fault(rules: Rules, deal: Deal) -> str:
    try:
        rules.check(deal)
    except BadInput as error:
        return str(error)
    return ""
