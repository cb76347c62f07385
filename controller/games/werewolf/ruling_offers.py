"""The rulings that a human moderator can make on a seat now, each with what would come of it."""

from controller.games.werewolf.base import WerewolfBase
from controller.games.werewolf.pages import card_text
from controller.games.werewolf.role_groups import grouped
from controller.moderating.rulings import RulingOffer
from controller.seats.table_view import CardFace
from engine.events import Seat
from engine.messages import COMMA, Message, Text, listed, sentences
from engine.werewolf import rulings
from engine.werewolf.role import DEATH
from engine.werewolf.rulings import CHANGE, KILL, REVIVE, SPARE, WITHDRAW

# By kind: the label, and what happens.
_BY_DAY = {
    KILL: (Message("Kill"), Message("{seat} dies now, and everybody is told that you have ruled it.")),
    REVIVE: (Message("Revive"), Message("{seat} is alive again, with the same card, and everybody is told.")),
    CHANGE: (Message("Change the card"), Message("{seat} gets the new card now, and nobody else is told.")),
}
_AT_NIGHT = {
    KILL: (Message("Kill tonight"), Message("{seat} is found dead in the morning, like any other victim.")),
    SPARE: (Message("Spare tonight"), Message("Nothing that strikes {seat} tonight kills them.")),
    REVIVE: (Message("Revive"), Message("{seat} is alive again from the morning, when everybody is told.")),
    CHANGE: (
        Message("Change the card"),
        Message("{seat} gets the new card in the morning, and nobody else is told."),
    ),
    WITHDRAW: (Message("Take back"), Message("What you have ruled on {seat} tonight does not happen.")),
}
_DROPS_THE_VOTE = Message("Any accusation or vote that is under way is dropped.")
_LAST_ACT = Message("Their card gives them a last act.")
_ON_DYING = Message("Their death may matter to their card, which says:")
_HANDS_ON = Message("They must give up their badge.")
_GRIEF = Message("{other} dies of grief.")
_STILL_GRIEVES = Message("They still die of grief if {other} dies.")
_STAYS_DEAD = Message("{other}, whom they love, is not revived with them.")
_CARD_IS_KNOWN = Message("Everybody has seen their card.")
_HAS_LOOKED = Message("As a ghost, they have looked at every card and pick.")
_MAY_LOOK = Message("As a ghost they may look at every card and pick, but they have not yet.")
_CALLED = Message("If the card has a call, the table makes it from the next night on.")
_NO_WIN_YET = Message("The table looks for a winner at the next death or morning.")
_SHARES = Message("They share a phone, so you must have them look at it.")
_NO_SCREEN = Message("They have no screen, so you must tell them.")


_WAITING = {
    KILL: Message("to be killed by your ruling"),
    SPARE: Message("spared tonight"),
    REVIVE: Message("to be revived"),
    CHANGE: Message("to become: {card}"),
}


def marks_of(moderator: WerewolfBase, seat: Seat) -> Text:
    """What the moderator would otherwise have to remember of this seat."""
    state, named, view = moderator.game.state, moderator.roles.named, moderator.view(seat)
    marks = [_WAITING[kind](card=card and named(card)) for kind, card in rulings.waiting(state, seat).items()]
    if seat in state.lovers:
        marks += [Message("loves {who}")(who=moderator.who(it)) for it in state.lovers if it != seat]
    if view.card != view.dealt:
        marks.append(Message("was dealt: {card}")(card=named(view.dealt)))
    return listed(marks, COMMA, empty="")


class RulingOffers:
    def __init__(self, moderator: WerewolfBase, seat: Seat) -> None:
        self._moderator, self._seat, self._game = moderator, seat, moderator.game

    def all(self) -> tuple[RulingOffer, ...]:
        allowed = (kind for kind in rulings.RULINGS if not rulings.objection(self._game, kind, self._seat))
        return tuple(map(self._offer, allowed))

    def _offer(self, kind: str) -> RulingOffer:
        state = self._game.state
        waits = state.night or (kind != CHANGE and rulings.waits_for_morning(state))
        label, what = (_AT_NIGHT if waits else _BY_DAY)[kind]
        more = self._also(kind) + [_DROPS_THE_VOTE] * (not waits and kind != CHANGE)
        sentence = sentences(what(seat=self._seat), *more).naming(self._moderator.who)
        return RulingOffer(kind, label, sentence, self._cards() if kind == CHANGE else ())

    def _also(self, kind: str) -> list[Text]:
        moderator, state, seat = self._moderator, self._game.state, self._seat
        beloved = [each for each in state.lovers if each != seat and seat in state.lovers]
        living = [each for each in beloved if each in state.living]
        if kind == KILL:
            powers = moderator.roles.powers_of[state.cards[seat - 1]]
            last_act = any(power.when is DEATH for power in powers)
            role = moderator.game.moot.role(seat)
            return [
                *(_GRIEF(other=each) for each in living),
                *[_LAST_ACT] * last_act,
                *[sentences(_ON_DYING, card_text(role))] * ("dies" in role.hooks),
                *[_HANDS_ON] * (seat in state.offices.values()),
            ]
        if kind == SPARE:
            return [_STILL_GRIEVES(other=each) for each in living]
        if kind == REVIVE:
            parted = [_STAYS_DEAD(other=each) for each in beloved if each not in living]
            return [*parted, *[_CARD_IS_KNOWN] * (seat in moderator.public.shown), self._as_a_ghost()]
        if kind == CHANGE:
            return [_CALLED, *[_NO_WIN_YET] * (not state.night), self._how_they_learn()]
        return []

    def _how_they_learn(self) -> Text:
        roster, seat = self._moderator.roster, self._seat
        if seat in roster.sharing.sharers():
            return _SHARES
        return _NO_SCREEN if seat in roster.without_device or not roster.kind_at(seat).has_screen else ""

    def _as_a_ghost(self) -> Text:
        if self._seat in self._moderator.match.looked:
            return _HAS_LOOKED
        return _MAY_LOOK if self._game.state.options.ghosts == "see" else ""

    def _cards(self) -> tuple[CardFace, ...]:
        """The `kind` of each is the title of its group."""
        roles, held = self._moderator.roles, self._game.state.cards[self._seat - 1]
        return tuple(
            CardFace(role.id, Message(role.name), card_text(role), title)
            for title, members in grouped(roles).items()
            for role in members
            if role.id != held
        )
