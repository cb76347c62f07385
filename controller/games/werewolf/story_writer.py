"""Turns a Werewolf journal into the lines of a story."""

from collections.abc import Sequence

from controller.recap.story_writer import StoryWriter
from controller.storage.records import Close, Entry, Ruling
from engine.events import Died, Event, Left, PhaseBegan, Seat, Suspected, Voted
from engine.werewolf import events as werewolf
from engine.werewolf.day import TIEBREAK
from engine.werewolf.offices import BADGE, ELECT
from engine.werewolf.picking import HUNT, draw_key
from engine.werewolf.story_lines import DEAL


class WerewolfStoryWriter(StoryWriter):
    starts_by_night = writes_spare_cards = True

    def __init__(self, seats: int) -> None:
        super().__init__(seats)
        # Tonight's picks, by power and then by seat.
        self._picks: dict[str, dict[Seat, Seat]] = {}
        self._living = set(range(1, seats + 1))
        self._left: set[Seat] = set()
        self._has_begun = False

    def ruling_words(self, ruling: Ruling) -> list[str]:
        return [DEAL, ruling.card] if ruling.card and not self._has_begun else super().ruling_words(ruling)

    def hear(self, event: Event, entry: Entry) -> None:
        match event:
            case werewolf.WolfPicked():
                self._picks.setdefault(HUNT, {})[event.seat] = event.target
                self.write(event.seat, "werewolf", event.target)
            case werewolf.SeerLooked():
                self.write(event.seat, "seer", event.target)
            case werewolf.PowerUsed():
                if event.to and len(event.to) > 1:
                    self._picks.setdefault(event.power, {})[event.seat] = event.targets[0]
                self.write(event.seat, event.power, *event.targets, *filter(None, [event.card]))
            case werewolf.PickBlocked():
                self.write(event.seat, event.power, *event.targets, *filter(None, [event.card]))
            case werewolf.Drawn():
                self.chances.append(f"chance {event.key} = {event.outcome}")
            case Suspected():
                self.write(event.seat, "suspect", event.target)
            case werewolf.PickWithdrawn():
                self._picks.get(event.power, {}).pop(event.seat, None)
                self._strike_out(event)
            case Left():
                self._left.add(event.seat)
            case Died():
                self._living.discard(event.seat)
            case werewolf.BroughtBack():
                self._living.add(event.seat)
            case PhaseBegan():
                self._has_begun = True
                self._write_draws(entry)
            case _:
                self._hear_day(event, entry)

    def _strike_out(self, pick: werewolf.PickWithdrawn) -> None:
        text = self.line(pick.seat, "werewolf" if pick.power == HUNT else pick.power, pick.target).text
        self.lines.remove(next(line for line in reversed(self.lines) if line.text == text))

    def _hear_day(self, event: Event, entry: Entry) -> None:
        """With every ballot written, the story's vote closes where the table's did."""
        match event:
            case werewolf.Nominated():
                self.write(event.seat, "nominate", event.accused)
            case werewolf.Seconded():
                self.write(event.seat, "second")
            case Voted():
                self.write(event.ayes, "vote yes")
                self.write(sorted(self._living - set(event.ayes)), "vote no")
            case werewolf.Readied():
                self.write(event.seat, "ready" if event.ready else "ready no")
            case werewolf.Pointed():
                self._write_picks("point", event.votes, sorted(self._living - dict(event.votes).keys()))
            case werewolf.ElectionCounted():
                self._write_picks(ELECT, event.votes, sorted(self._living - dict(event.votes).keys()))
            case werewolf.SuccessorNamed():
                self.write(event.seat, BADGE, event.successor or "nobody")
            case werewolf.TieBroken():
                self.write(event.seat, TIEBREAK, event.hanged or "nobody")
            case werewolf.StepTaken():
                self._write_picks(event.step, event.picks, event.passed)
            case werewolf.DayEnded() if isinstance(entry.move, Close) and len(entry.events) == 1:
                self.write(min(self._living), "timeout")
            case werewolf.TooFewToVote():
                self.write(min(self._living), "timeout")
            case werewolf.ClaimMade():
                finding = (event.target, "wolf" if event.wolf else "clear") if event.target else ()
                self.write(event.seat, "claim", *filter(None, (event.role, *finding)))

    def _write_picks(self, action: str, picks: Sequence[tuple[Seat, Seat]], passed: Sequence[Seat]) -> None:
        for target in sorted({target for _, target in picks}):
            self.write([seat for seat, at in picks if at == target], action, target)
        self.write(passed, action, "nobody")

    def _write_draws(self, entry: Entry) -> None:
        """Where the pack disagreed, say how the draw fell."""
        picks, self._picks = self._picks, {}
        struck = {event.power: event.seat for event in entry.events if isinstance(event, werewolf.Struck)}
        for power, by_seat in picks.items():
            targets = set(by_seat.values()) - {
                seat for other, seat in struck.items() if other == HUNT != power
            }
            if len(targets) > 1 and (drawn := struck.get(power) or self._classic_victim(entry, targets)):
                self.chances.append(f"chance {draw_key(self.phase.name, power)} = {drawn}")

    def _classic_victim(self, entry: Entry, picks: set[Seat]) -> Seat:
        """If nobody was killed, the draw fell on somebody who was leaving anyway."""
        killed = {death.seat for death in entry.events if isinstance(death, Died) and death.cause == "night"}
        return min(picks & killed or picks & self._left, default=0)
