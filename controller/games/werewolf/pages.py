"""What a Werewolf player can read on a screen."""

from functools import cache, cached_property
from typing import cast

from msgspec.structs import replace

from controller.games.werewolf import descriptions, night_news
from controller.games.werewolf.ballot_record import BallotRecord
from controller.games.werewolf.description import Description
from controller.games.werewolf.slots import PackRole, role_in
from controller.moderating.pages import GamePages, Who
from controller.seats.pages import Page
from controller.seats.table_view import Ballot, CardFace, Moment, PlaceView, TableView
from controller.wording import screens
from engine.events import Died, Event, Seat, Voted
from engine.messages import COMMA, NOTHING, Message, Text, lines, listed, sentences
from engine.werewolf import events
from engine.werewolf.catalogue import Roles
from engine.werewolf.game import Werewolf
from engine.werewolf.office import Office
from engine.werewolf.role import Role
from engine.werewolf.rulings import MODERATOR
from engine.werewolf.view import WerewolfView

_LOOKED = {True: Message("a wolf"), False: Message("no wolf")}
_HAS_LEFT = Message("You have left this game.")
_IS_DEAD = Message("You are dead. Give nothing away.")


def _is_out(view: WerewolfView) -> bool:
    """Whether the player has died or left a game that goes on."""
    if not view.card or view.ending is not None:
        return False
    return not view.alive or view.seat in view.left


@cache
def _card_page(role: Role) -> Page:
    return Page(Message(role.name), card_text(role), emblem=role.id)


class WerewolfPages(GamePages[WerewolfView]):
    def secret_pages(self, seat: Seat) -> list[Page]:
        view = self.view(seat)
        if not view.card:
            return []
        if _is_out(view) and seat in view.left:
            return self._pages_of_a_leaver(seat)
        is_out = _is_out(view) and not self._play.ending
        role, known = view.roles[view.card], [_IS_DEAD] if is_out else self._known(view)
        return [
            Page(screens.YOUR_CARD, lines(*known), big=Message(role.name), emblem=role.id),
            Page(Message(role.name), card_text(role)),
        ]

    def card_news(self, seat: Seat) -> int:
        """A card that a human moderator has changed since the day began, or before the first night."""
        view = self.view(seat)
        if view.night or view.ending or self._play.ending or _is_out(view):
            return 0
        if not any(news.source == MODERATOR for news in view.news):
            return 0
        latest = [
            it for it in view.this_phase() if isinstance(it, events.Informed) and it.source == MODERATOR
        ]
        return len(latest) and sum(isinstance(it, events.RoleChanged) for it in view.told)

    def _pages_of_a_leaver(self, seat: Seat) -> list[Page]:
        """Anybody may pick up their device."""
        view = self.public
        pages = [Page(screens.YOUR_CARD, _HAS_LEFT)]
        if seat in view.shown:
            pages.append(_card_page(view.roles[view.shown[seat]]))
        return pages

    def _known(self, view: WerewolfView) -> list[Message]:
        """The newest first."""
        known = [
            Message("Tonight {who} picked {target}.")(who=self.who(fellow), target=self.who(target))
            for picks in view.shared_picks.values()
            for fellow, target in picks.items()
            if fellow != view.seat
        ]
        deeds = [it for it in night_news.news_of(view, view.roles.powers) if isinstance(it, events.PowerUsed)]
        known += night_news.worded(view, [*reversed(view.news), *deeds], self.who)
        if view.dealt != view.card:
            known.append(Message("You were dealt the {card}.")(card=view.roles.named(view.dealt)))
        if (
            isinstance(named := role_in(view.roles, view.card), PackRole)
            and view.card not in self.called_by_name
        ):
            known.append(Message("The table calls you {spoken}.")(spoken=named.spoken))
        return known

    def look_up(self, seat: Seat) -> list[Page]:
        view = self.public
        pages = [Page(Message("The players"), lines(*map(self._about, range(1, view.seats + 1))))]
        if view.claims:
            claims = (self.described(claim).text for claim in reversed(view.claims))
            pages.append(Page(Message("Claims"), lines(*claims)))
        pages.append(Page(Message("Cards in this game"), lines(*descriptions.counted(view.deck, view.roles))))
        in_play = dict.fromkeys([*view.deck, *(view.roles[card].becomes for card in view.deck)])
        offices = [Page(Message(it.name), Message(it.effect), emblem=it.id) for it in self._game.offices]
        return pages + offices + [_card_page(view.roles[card]) for card in in_play if card]

    @property
    def _game(self) -> Werewolf:
        return cast(Werewolf, self._play.match.game)

    @cached_property
    def ballots(self) -> BallotRecord:
        return BallotRecord(self._play.match.history)

    def _about(self, seat: Seat) -> Message:
        view = self.public
        facts = [] if seat in view.living else [screens.DEAD]
        facts += [view.roles.named(view.shown[seat])] if seat in view.shown else []
        facts += _offices(view, seat)
        facts += [against] if (against := _against(view, seat)) else []
        return Message("{name}: {facts}")(name=self.name(seat), facts=listed(facts, COMMA, Message("alive")))

    def lay_out(self, view: WerewolfView) -> TableView:
        card = "" if _is_out(view) and view.seat in view.left else view.card
        if _is_out(view):
            view = self.public
        return replace(
            super().lay_out(view),
            verdict=Message(view.roles.sides[view.ending.reason].verdict) if view.ending else "",
            own_card=face(card, view.roles),
            found=_found(view, self.who) if view.card else "",
        )

    def moment_after(self, event: Event, before: Moment | None) -> Moment | None:
        common, told = super().moment_after(event, before), self.described(event)
        match event:
            case events.Nominated():
                return Moment("accusation", told.text, seat=event.accused, accusers=(event.seat,))
            case events.Seconded() if before:
                return replace(before, text=told.text, accusers=(*before.accusers, event.seat))
            case Voted() if common and self.ballots.is_blamed(event):
                return replace(common, title=Message("The vote is tied."))
            case events.ElectionCounted():
                ballots = tuple(Ballot(seat, "yes", at) for seat, at in event.votes)
                return Moment("news", told.title, ballots=ballots)
            case events.Pointed():
                ballots = tuple(Ballot(seat, "yes", at) for seat, at in event.votes)
                return Moment(
                    "vote", told.title, seat=event.hanged, ballots=ballots, carried=bool(event.hanged)
                )
            case Died() if common:
                return replace(common, title=told.title, text=told.caption)
            case events.Reprieved() | events.DayEnded():
                return Moment("news", told.text, ballots=before.ballots if before else ())
            case events.BroughtBack() | events.OfficeGiven() | events.Blamed() | events.VotesAgainst():
                return Moment("news", told.text, seat=event.seat)
            case events.QuietNight() | events.Lapsed() | events.Announced():
                return Moment("news", told.text)
            case events.AnotherRound() | events.TooFewToVote():
                return Moment("news", told.text)
            case events.CardShown() if not (before and before.kind in ("accusation", "vote")):
                return Moment("news", told.text, seat=event.seat)
        return common

    def described(self, event: Event) -> Description:
        view, match = self.public, self._play.match
        options = self._game.state.options
        hunted = options.kills_on(view.round, view.seats)
        describer = descriptions.Describer(view.roles, view.told, self.ballots, match.id, hunted, options)
        return describer.describe(event).naming(self.who)

    def place(self, view: WerewolfView, seat: Seat) -> PlaceView:
        card = face(_known_card(view, seat), view.roles)
        badges = tuple(_badge(view.roles.offices[id]) for id in view.weights.offices_of(seat))
        return replace(super().place(view, seat), card=card, things=badges, note=_note(view, seat, self.who))


def _badge(office: Office) -> CardFace:
    return CardFace(office.id, Message(office.name), Message(office.effect), Message("Office"))


def _offices(view: WerewolfView, seat: Seat) -> list[Message]:
    return [Message(view.roles.office_name(id)) for id in view.weights.offices_of(seat)]


def _against(view: WerewolfView, seat: Seat) -> Message:
    n = view.weights.against[seat] if seat in view.living else 0
    return Message("+{n} vote to hang", plural="+{n} votes to hang")(n=n) if n else NOTHING


@cache
def card_text(role: Role) -> Message:
    return sentences(Message(role.effect), Message(role.goal))


def face(id: str, roles: Roles) -> CardFace | None:
    if not id:
        return None
    return CardFace(id, roles.named(id), card_text(roles[id]) if id in roles else "", Message("Role"))


def _known_card(view: WerewolfView, seat: Seat) -> str:
    if view.ending and view.ending.cards:
        return view.ending.cards[seat - 1]
    if seat == view.seat:
        return view.card
    if card := view.shown.get(seat) or view.known.get(seat):
        return card
    return _only_wolf_card(view) if seat in view.wolves or view.looks.get(seat) else ""


def _only_wolf_card(view: WerewolfView) -> str:
    """The card that a seeming wolf must hold, if this deck leaves no doubt of it."""
    dealt = [view.roles[card] for card in view.deck]
    cards = {role.id for role in dealt if role.wolf or role.disguised}
    return cards.pop() if len(cards) == 1 and not any(role.becomes or role.recruits for role in dealt) else ""


def _note(view: WerewolfView, seat: Seat, who: Who) -> Text:
    if view.ending or seat not in view.living:
        return ""
    if wolves := [wolf for wolf, victim in view.picks.items() if victim == seat]:
        return Message("picked by {who}")(who=[screens.YOU if it == view.seat else who(it) for it in wolves])
    if against := _against(view, seat):
        return against
    if seat in view.ready:
        return Message("ready", context="to vote")
    if seat in view.looks:
        return _LOOKED[view.looks[seat]]
    if seat != view.seat and seat in view.wolves and not _known_card(view, seat):
        return _LOOKED[True]
    if (votes := view.weights.of(seat)) > 1:
        offices = _offices(view, seat)
        weight = Message("{offices}: {n} votes") if offices else Message("vote counts {n}")
        return weight(offices=offices, n=votes)
    return ""


def _found(view: WerewolfView, who: Who) -> Text:
    """The last thing that the nights have shown the reader."""
    told = [each for each in view.tonight if isinstance(each, events.Informed)] or view.news
    return told[-1].words(view.roles.named).naming(who) if told else Message("You are awake.")
