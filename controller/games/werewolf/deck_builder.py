"""Building a Werewolf deck, with the bots' odds for it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import msgspec
from msgspec.structs import asdict

from controller.games.werewolf.deck_balance import Findings, Job, changed
from controller.games.werewolf.deck_worker import Worker
from controller.games.werewolf.own_cards import checked_card, id_for, own_cards_in
from controller.games.werewolf.pages import card_text
from controller.games.werewolf.role_groups import grouped
from controller.moderating.choices import Choices
from controller.seats.deck_view import CardGroup, DeckCard, DeckView, Odds, OwnCardView, Preset
from controller.seats.table_view import CardFace
from controller.wording.screens import sentence
from engine.errors import BadInput
from engine.messages import Message, Text, sentences
from engine.rules import OWN_CARDS_OPTION, read_options
from engine.werewolf.catalogue import Roles, roles_in
from engine.werewolf.deck import CLASSIC, FILLER, SEATS, presets_beside, resolve, roles_at, spare_count
from engine.werewolf.own_cards import OwnCard, with_own_cards
from engine.werewolf.role import Role
from engine.werewolf.sides import VILLAGE, WOLVES
from engine.werewolf.state import Options

MOST_KEPT = 200
# Options that change nothing for bots.
_NO_MATTER = ("deck", "night", "day_limit", "claims", "call_dead_seer")
WORKING = Message("The bots are trying this deck…")
NO_ODDS = Message("The bots' odds could not be worked out. The deck can still be played.")
CANNOT_JUDGE = Message("There are no odds, since bots cannot judge a card on which the moderator rules.")
_LOPSIDED = {
    VILLAGE.id: Message(
        "Lopsided: the village wins {percent}% of the bots' games, and the wolves {wolves}%."
    ),
    WOLVES.id: Message("Lopsided: the wolves win {percent}% of the bots' games, and the village {village}%."),
}


class WerewolfDeckBuilder:
    """A `DeckBuilder`. The deck is the `deck` option of `choices`, so it is remembered as they are."""

    def __init__(
        self,
        choices: Choices,
        seats: Callable[[], int],
        on_change: Callable[[], None],
        start: Callable[[Job, Callable[[], None]], Worker] = Worker,
    ) -> None:
        self._choices, self._count_seats, self._on_change, self._start = choices, seats, on_change, start
        self._packs = choices.cards.packs
        # The own cards as they were last stored, and every role with them. A view asks for it often.
        self._catalogue: tuple[object, Roles] = None, roles_in(choices.cards)
        self._working: tuple[bytes, Worker] | None = None
        self._kept: dict[bytes, Findings] = {}

    def view(self) -> DeckView:
        option, named, seats = self._option, self._named(), self._seats
        fault, findings, presets = self._fault(), self._findings(), presets_beside(self._roles)
        return DeckView(
            seats=seats,
            spare=spare_count(named, self._roles),
            cards=tuple(self._card(role, named) for role in self._roles.values()),
            presets=tuple(Preset(id, each.name, each.text) for id, each in presets.items()),
            preset=option[0] if len(option) == 1 and option[0] in presets else "",
            odds=tuple(Odds(self._side(side), part) for side, part in _percents(findings.wins).items()),
            odds_note="" if fault else CANNOT_JUDGE if self._has_own_cards else _note(findings),
            night="" if fault else self._choices.night_line(self._seats),
            fault=fault,
            warning=self._warning(findings),
            advice=self._advice(findings),
            saved=self._choices.saved_decks(),
            own_cards=tuple(OwnCardView(**asdict(card)) for card in self._own_cards),
            groups=tuple(
                CardGroup(title, tuple(role.id for role in members))
                for title, members in grouped(self._roles).items()
            ),
        )

    def change(self, card: str, by: int) -> None:
        named = self._named()
        if card in self._roles and by:
            offer = self._card(self._roles[card], named)
            if offer.can_add if by > 0 else offer.can_remove:
                self._choose(changed(named, card, by, self._roles))

    def use(self, preset: str) -> None:
        if preset in presets_beside(self._roles):
            self._choices.pick("deck", preset)

    def take_advice(self) -> None:
        if advice := self._findings().advice:
            self.change(advice.role, advice.by)

    def put_own_card(self, card: OwnCardView) -> None:
        id = id_for(card.id, self._own_cards)
        taken = [role.name for role in self._roles.values() if role.id != id]
        new = checked_card(id, card.name, card.side, card.text, card.call, taken)
        self._keep_own_cards([*(each for each in self._own_cards if each.id != id), new])
        if not card.id:
            self._choose([*self._named(), id])

    def delete_own_card(self, id: str) -> None:
        if id in (card.id for card in self._own_cards):
            self.change(id, -1)
            self._keep_own_cards([each for each in self._own_cards if each.id != id])

    def close(self) -> None:
        if self._working is not None:
            key, worker = self._working
            worker.stop()
            if worker.findings.done and worker.findings.wins:
                self._kept = dict([*self._kept.items(), (key, worker.findings)][-MOST_KEPT:])
            self._working = None

    def _keep_own_cards(self, cards: Sequence[OwnCard]) -> None:
        stored = [asdict(card) for card in sorted(cards, key=lambda card: card.id)]
        self._choices.choose_all({OWN_CARDS_OPTION: stored})

    @property
    def _own_cards(self) -> tuple[OwnCard, ...]:
        """With those that have been taken out of the deck."""
        return own_cards_in(self._choices.values)

    @property
    def _has_own_cards(self) -> bool:
        return OWN_CARDS_OPTION in self._choices.rule_options()

    @property
    def _roles(self) -> Roles:
        if (stored := self._choices.values.get(OWN_CARDS_OPTION)) is not self._catalogue[0]:
            self._catalogue = stored, with_own_cards(roles_in(self._choices.cards), self._own_cards)
        return self._catalogue[1]

    @property
    def _seats(self) -> int:
        return min(max(self._count_seats(), SEATS[0]), SEATS[-1])

    @property
    def _option(self) -> tuple[str, ...]:
        given = {"deck": self._choices.values.get("deck", CLASSIC)}
        return read_options(Options, self._choices.kit.id, given).deck

    def _named(self) -> list[str]:
        """The roles besides Villagers, without any whose pack has gone."""
        return roles_at(self._option, self._seats, self._roles)

    def _choose(self, named: Sequence[str]) -> None:
        self._choices.choose("deck", ",".join(sorted(named, key=list(self._roles).index)) or FILLER)

    def _fault(self) -> Text:
        try:
            resolve(self._option, self._seats, self._roles)
        except BadInput as fault:
            return sentence(fault.message)
        return ""

    def _findings(self) -> Findings:
        if self._fault() or self._has_own_cards:
            self.close()
            return Findings()
        options = {name: it for name, it in self._choices.rule_options().items() if name not in _NO_MATTER}
        job = Job(tuple(sorted(resolve(self._option, self._seats, self._roles))), options, self._packs)
        key = msgspec.json.encode(job, order="sorted")
        if self._working is None or self._working[0] != key:
            self.close()
            if key in self._kept:
                return self._kept[key]
            self._working = key, self._start(job, self._on_change)
        return self._working[1].findings

    def _card(self, role: Role, named: list[str]) -> DeckCard:
        side = Message("On their own") if role.side == role.id else self._side(role.side)
        face = CardFace(role.id, Message(role.name), card_text(role), side)
        if role.id == FILLER:
            return DeckCard(face, max(0, self._room(named)), can_add=False, can_remove=False)
        count = named.count(role.id)
        fits = self._room(changed(named, role.id, 1, self._roles)) >= 0
        return DeckCard(
            face, count, can_add=fits and count < role.most, can_remove=count > 0, note=_needs(role)
        )

    def _room(self, named: Sequence[str]) -> int:
        """How many cards these roles leave for Villagers."""
        return self._seats + spare_count(named, self._roles) - len(named)

    def _side(self, side: str) -> Text:
        return Message(self._roles.sides[side].name)

    def _warning(self, findings: Findings) -> Text:
        if not (side := findings.favoured):
            return ""
        warning = _LOPSIDED.get(side, Message("Lopsided: {percent}% of the bots' games go to the {side}."))
        percents = _percents(findings.wins)
        warning = warning(side=self._side(side), percent=percents[side])
        warning = warning(village=percents[VILLAGE], wolves=percents[WOLVES])
        if findings.advice:
            return warning
        if findings.done:
            return sentences(warning, Message("No one change would even it."))
        return sentences(warning, Message("Looking for a change that would even it…"))

    def _advice(self, findings: Findings) -> Text:
        if (advice := findings.advice) is None:
            return ""
        percents, count = _percents(advice.wins), abs(advice.by)
        if count > 1:
            add, take_out = Message("Add {n} {card}"), Message("Take out the {card}", context="several")
        elif self._roles[advice.role].most == 1:
            add, take_out = Message("Add the {card}"), Message("Take out the {card}")
        else:
            add, take_out = Message("Add one {card}"), Message("Take out one {card}")
        change = (add if advice.by > 0 else take_out)(n=count, card=self._roles.named(advice.role, count))
        said = Message("{change}: village {village}%, wolves {wolves}%, in {n} games")
        return said(
            change=change, n=sum(advice.wins.values()), village=percents[VILLAGE], wolves=percents[WOLVES]
        )


def _needs(role: Role) -> Text:
    return Message("It needs a pod or a phone at every seat.") if role.needs_screens else ""


def _note(findings: Findings) -> Message:
    if games := sum(findings.wins.values()):
        return Message("The bots' odds, from {n} games. People play otherwise.")(n=games)
    return NO_ODDS if findings.done else WORKING


def _percents(wins: Mapping[str, int]) -> dict[str, int]:
    """They add up to 100. The village and the wolves come first, and any other side only with 1% or more."""
    if not (games := sum(wins.values())):
        return {}
    shares = Counter(
        {side: 100 * wins.get(side, 0) // games for side in (VILLAGE.id, WOLVES.id, *sorted(wins))}
    )
    by_remainder = sorted(wins, key=lambda side: -(100 * wins[side] % games))
    shares.update(by_remainder[: 100 - shares.total()])
    return {side: share for side, share in shares.items() if share or side in (VILLAGE, WOLVES)}
