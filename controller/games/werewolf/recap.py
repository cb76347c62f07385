"""Werewolf, retold. What came from a pack is told by the names that the game stored, so it can be gone."""

from collections import Counter
from collections.abc import Sequence

from controller.games.werewolf.ballot_record import BallotRecord
from controller.games.werewolf.descriptions import Describer, power_used
from controller.games.werewolf.guess_scores import in_words, score_guesses
from controller.games.werewolf.own_cards import SIDES, own_card_in_words, own_cards_in
from controller.games.werewolf.slots import NO_ARTICLE
from controller.recap.tale import Tale, Tone, card_name_in, printable
from controller.recap.teller import Teller
from controller.storage import SavedGame
from controller.storage.records import Entry
from controller.wording.screens import sentence
from controller.wording.slots import with_article
from engine.events import Died, Event, PhaseBegan, Seat, Suspected, Voted
from engine.messages import Message, Text
from engine.werewolf import events, rulings
from engine.werewolf.catalogue import SHIPPED
from engine.werewolf.own_cards import OWN_IDS, OwnRole
from engine.werewolf.sides import COMMON_SIDES, LOVERS, VILLAGE, WOLVES
from engine.werewolf.together import SUSPECT

# The events that are retold as they are described.
_TONES: dict[type[Event], Tone] = {
    **dict.fromkeys((events.Nominated, events.ClaimMade, events.PowerUsed), Tone.DEED),
    **dict.fromkeys((events.Seconded, events.Lapsed, events.CardShown, events.Reprieved), Tone.RESULT),
    **dict.fromkeys((events.Announced, events.VotesSet), Tone.RESULT),
    **dict.fromkeys((events.SuccessorNamed, events.TieBroken), Tone.DEED),
    **dict.fromkeys(
        (events.OfficeGiven, events.Blamed, events.VotesAgainst, events.AnotherRound), Tone.RESULT
    ),
    **dict.fromkeys((events.QuietNight, events.DayEnded, events.TooFewToVote), Tone.QUIET),
}
_RULINGS = {
    rulings.KILL: Message("The moderator rules that {seat}, {held}, dies."),
    rulings.SPARE: Message("The moderator rules that {seat}, {held}, survives the night."),
    rulings.REVIVE: Message("The moderator rules that {seat} comes back to life."),
    rulings.CHANGE: Message("The moderator rules that {seat} is to be {card}."),
    rulings.END_DAY: Message("The moderator ends the talk."),
    rulings.WITHDRAW: Message("The moderator takes back tonight's rulings on {seat}."),
}


def _of_the_team(game: SavedGame, fact: str) -> Message | None:
    """The `verdict` or `emblem` that the game stored, if a pack's team has won it."""
    key = f"{game.ending.reason if game.ending else ''}:{fact}"
    return card_name_in(game, key) if key in game.setup.table.get("card_names", {}) else None


def _side_of_card(game: SavedGame, card: str) -> Text:
    """Empty for a pack's card, in a game that was stored without its side."""
    side = game.setup.table.get("card_names", {}).get(f"{card}:side", "")
    if card in OWN_IDS:
        side = next((own.side for own in own_cards_in(game.setup.options) if own.id == card), side)
    elif not side and card in SHIPPED:
        side = SHIPPED[card].side
    return SIDES["alone"] if side == card else SIDES.get(side) or card_name_in(game, side)


class WerewolfTeller(Teller):
    def __init__(self, game: SavedGame) -> None:
        super().__init__(game)
        self._stored: dict[str, str] = game.setup.table.get("card_names", {})
        self._own_cards = own_cards_in(game.setup.options)
        self._stored = self._stored | {f"{card.id}:deed": OwnRole.deed for card in self._own_cards}
        self._told: list[Event] = []
        self._describer = Describer(SHIPPED, self._told, BallotRecord(self._told))
        # Those whose card everybody has seen.
        self._shown: set[Seat] = set()
        self._picks: dict[Seat, Seat] = {}
        self._suspected_by: dict[Seat, list[Seat]] = {}

    @staticmethod
    def outcome(game: SavedGame) -> Message:
        if game.ending and (side := COMMON_SIDES.get(game.ending.reason)):
            return Message(side.heading or side.verdict)
        return _of_the_team(game, "verdict") or Teller.outcome(game)

    @staticmethod
    def crest(game: SavedGame) -> str:
        reason = Teller.crest(game)
        emblem = COMMON_SIDES[reason].emblem if reason in COMMON_SIDES else _of_the_team(game, "emblem")
        return str(emblem or reason)

    @staticmethod
    def side_of(game: SavedGame, winner: Seat) -> Text:
        """Somebody who shares in another side's win has won as their own card."""
        if game.ending is None:
            return ""
        reason, card = game.ending.reason, game.ending.cards[winner - 1]
        if reason in (VILLAGE, WOLVES):
            stored = game.setup.table.get("card_names", {})
            belongs = card not in SHIPPED or stored.get(f"{card}:side", SHIPPED[card].side) == reason
        else:
            belongs = reason == LOVERS or bool(_of_the_team(game, "verdict"))
        return card_name_in(game, reason if belongs else card)

    @staticmethod
    def played_as(game: SavedGame, seat: Seat) -> tuple[Text, Text]:
        """The side that they ended on, and the card that they were dealt."""
        assert game.ending is not None
        return _side_of_card(game, game.ending.cards[seat - 1]), card_name_in(game, game.setup.deal[seat - 1])

    def tell(self, journal: Sequence[Entry]) -> Tale:
        """A guess is left out if the death that allowed it was undone."""
        tale = super().tell(journal)
        died = {event.seat for event in self._told if isinstance(event, Died)}
        scores = score_guesses(journal, {seat: player.card for seat, player in tale.players.items()})
        for words in in_words([score for score in scores if score.seat in died]):
            self.say(Tone.QUIET, words, secret=True)
        return tale

    def say(self, tone: Tone, text: Message, secret: bool | None = None) -> None:
        """A moderator reads this while the game runs, and must not take a hidden card for public."""
        names_a_hidden_card = "{held}" in text.english and text.values["seat"] not in self._shown
        super().say(tone, text, names_a_hidden_card or secret)

    def hear(self, event: Event) -> None:
        self._told.append(event)
        if isinstance(event, Died | events.CardShown) and event.card:
            self._shown.add(event.seat)
        elif isinstance(event, events.RoleChanged):
            self._shown.discard(event.seat)
        match event:
            case PhaseBegan():
                self._end_night()
                super().hear(event)
            case events.DeckKnown():
                for card in self._own_cards:
                    self.say(Tone.QUIET, own_card_in_words(card, self.card(card.id)))
                if spare := [*(Counter(event.cards) - Counter(self.tale.game.setup.deal)).elements()]:
                    left = Message("Dealt to nobody: {cards}.")(cards=[*map(self.card, spare)])
                    self.say(Tone.QUIET, left, secret=True)
            case Died():
                self.dies(event.seat, event.cause, chapters_ago=event.cause == "night")
                self._retell(Tone.QUIET if event.cause == "left" else Tone.DEATH, event)
            case events.Ruled():
                ruling = _RULINGS[event.ruling](card=self._a(event.card) if event.card else "")
                self.say(Tone.DEED, self._of(event.seat, ruling), secret=event.to is not None)
            case events.BroughtBack():
                self.tale.players[event.seat].death = None
                self._retell(Tone.RESULT, event)
            case events.Pointed():
                self._pointed(event.votes, event.leaders)
                if self._describer.describe(event).retold:
                    self._retell(Tone.RESULT, event)
            case Voted():
                super().hear(event)
                if extra := self._describer.ballots.extra_votes(event):
                    self.say(Tone.QUIET, extra)
            case events.ElectionCounted():
                vote = Message("The village votes for its {office}.")
                self.say(Tone.DEED, vote(office=Message(self._office(event.office))))
                self._pointed(event.votes, event.leaders)
                if len(event.leaders) != 1:
                    self._retell(Tone.RESULT, event)
            case events.StepTaken():
                self.say(Tone.DEED, sentence(self.card(event.step)))
                self._pointed(event.picks, ())
            case _ if type(event) in _TONES:
                self._retell(_TONES[type(event)], event)
            case _:
                self._hear_secret(event)

    def _retell(self, tone: Tone, event: Event) -> None:
        described = self._describer.describe(event)
        if isinstance(event, events.PowerUsed) and (deed := self._stored.get(f"{event.power}:deed")):
            described = power_used(event, printable(deed), SHIPPED)
        text = described.retold or described.text
        if isinstance(event, events.OfficeGiven):
            text = text(office=self._office(event.office))
        if isinstance(event, events.ClaimMade):
            text = text(claimed=self._a(event.role))
        self.say(tone, self._of(seat, text) if (seat := getattr(event, "seat", 0)) else text)

    def _hear_secret(self, event: Event) -> None:
        """Only the recap has words for these."""
        match event:
            case events.WolvesMet() if len(event.wolves) > 1:
                self.say(Tone.DEED, Message("The wolves meet: {seats}.")(seats=event.wolves))
            case events.WolfPicked():
                self._picked(event)
            case events.SeerLooked(wolf=True):
                self._did(event.seat, Message("{seat}, {held}, looks at {other}: a wolf."), event.target)
            case events.SeerLooked():
                self._did(event.seat, Message("{seat}, {held}, looks at {other}: not a wolf."), event.target)
            case events.Informed(source=rulings.MODERATOR):
                pass  # The change of card is told.
            case events.Informed():
                told = Message("{seat}, {held}, is told: “{words}”")(words=event.words(self.card))
                self.say(Tone.RESULT, self._of(event.seat, told), secret=True)
            case events.PickBlocked():
                self._blocked(event)
            case events.Drawn():
                self.say(Tone.QUIET, Message("Lots are drawn."), secret=True)
            case events.Struck():
                self._struck(event)
            case events.RoleChanged():
                change = Message("{seat}, {held}, becomes {card}.")(card=self._a(event.card))
                self.say(Tone.RESULT, self._of(event.seat, change), secret=True)
                self.holds(event.seat, event.card)
            case Suspected():
                self._suspected_by.setdefault(event.target, []).append(event.seat)
            case events.PickWithdrawn() if event.power == SUSPECT:
                self._suspected_by[event.target].remove(event.seat)
            case events.PickWithdrawn():
                self._did(event.seat, Message("{seat}, {held}, thinks better of {other}."), event.target)
            case events.RoleFailed():
                failure = Message("The code of {card} fails, and nothing comes of it.")
                self.say(Tone.QUIET, failure(card=self._a(event.card)), secret=True)
            case _:
                super().hear(event)

    def _a(self, card: str) -> Message:
        """With its article, if it takes one."""
        if self.tale.card_name(card).english in NO_ARTICLE:
            return self.card(card)
        return with_article(self.card(card), SHIPPED[card].most if card in SHIPPED else 1)

    def _of(self, seat: Seat, text: Message) -> Message:
        return text(seat=seat, held=self._a(self.tale.players[seat].card))

    def _did(self, seat: Seat, deed: Message, target: Seat) -> None:
        self.say(Tone.DEED, self._of(seat, deed(other=target)))

    def _end_night(self) -> None:
        if len(set(self._picks.values())) > 1:
            self.say(Tone.QUIET, Message("The wolves did not agree, so the table draws between their picks."))
        suspects = {suspect: set(by) for suspect, by in self._suspected_by.items() if by}
        for suspect, by in sorted(suspects.items(), key=lambda each: (-len(each[1]), each[0])):
            suspected = Message("{seat}, {held}, is suspected by {others}.")(others=sorted(by))
            self.say(Tone.QUIET, self._of(suspect, suspected))
        self._picks, self._suspected_by = {}, {}

    def _picked(self, pick: events.WolfPicked) -> None:
        if self._picks.get(pick.seat) == pick.target:
            return
        if pick.target in self._picks.values():
            deed = Message("{seat}, {held}, agrees on {other}.")
        elif pick.seat in self._picks:
            deed = Message("{seat}, {held}, turns to {other}.")
        else:
            deed = Message("{seat}, {held}, points at {other}.")
        self._picks[pick.seat] = pick.target
        self._did(pick.seat, deed, pick.target)

    def _blocked(self, pick: events.PickBlocked) -> None:
        text = Message("{seat}, {held}, uses their power, but {help} stops it.")
        if pick.targets:
            text = Message("{seat}, {held}, picks {others}, but {help} stops it.")(others=pick.targets)
        self.say(Tone.DEED, self._of(pick.seat, text(help=self._a(pick.blocked_by))), secret=True)

    def _struck(self, blow: events.Struck) -> None:
        power = SHIPPED.powers.get(blow.power)
        what = Message("the wolves' bite") if power and power.shared else self._cause(blow.power)
        text = Message("{seat} falls to {blow}.")
        if blow.stopped_by:
            text = Message("{seat} lives through {blow}, thanks to {help}.")(
                help=self._cause(blow.stopped_by)
            )
        self.say(Tone.RESULT, text(seat=blow.seat, blow=what), secret=True)

    def _cause(self, power: str) -> Message:
        if power == rulings.MODERATOR:
            return Message("the moderator's ruling")
        ours = None if f"{power}:deed" in self._stored else SHIPPED.powers.get(power, SHIPPED.get(power))
        if ours and ours.recap_cause:
            return Message(ours.recap_cause)(card=self._a(ours.role))
        return self._a(power)

    def _office(self, office: str) -> str:
        return printable(self._stored.get(f"{office}:office", SHIPPED.office_name(office)))

    def _pointed(self, picks: Sequence[tuple[Seat, Seat]], leaders: Sequence[Seat]) -> None:
        points = Message("{seats} points at {other}.", plural="{seats} point at {other}.")
        for target in sorted({target for _, target in picks}, key=lambda seat: seat in leaders):
            voters = [seat for seat, its in picks if its == target]
            self.say(Tone.DEED, points(seats=voters, other=target, n=len(voters)))
