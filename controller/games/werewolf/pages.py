"""What a Werewolf player can read on a screen."""

from msgspec.structs import replace

from controller.games.werewolf import descriptions, night_news, table_view
from controller.games.werewolf import screen_words as words
from controller.games.werewolf.slots import PackRole, role_in
from controller.moderating.pages import GamePages
from controller.seats.pages import Page
from controller.seats.table_view import Ballot, Moment, PlaceView, TableView
from controller.wording import screens
from engine.events import Died, Event, Seat
from engine.messages import COMMA, Message, lines, listed
from engine.werewolf import events
from engine.werewolf.role import Role
from engine.werewolf.view import WerewolfView


def _is_out(view: WerewolfView) -> bool:
    """Whether the player has died or left a game that goes on. Anybody may pick up their device."""
    if not view.card or view.ending is not None:
        return False
    return not view.alive or view.seat in view.left


def _card_page(role: Role) -> Page:
    return Page(Message(role.name), table_view.card_text(role), emblem=role.id)


class WerewolfPages(GamePages[WerewolfView]):
    def secret_pages(self, seat: Seat) -> list[Page]:
        view = self.view(seat)
        if not view.card:
            return []
        if _is_out(view):
            return self._pages_of_the_dead(seat)
        role = view.roles[view.card]
        return [
            Page(screens.YOUR_CARD, lines(*self._known(view)), big=Message(role.name), emblem=role.id),
            Page(Message(role.name), table_view.card_text(role)),
        ]

    def _pages_of_the_dead(self, seat: Seat) -> list[Page]:
        """A card that all have seen may still have a last act."""
        view = self.public
        pages = [Page(screens.YOUR_CARD, words.YOU_HAVE_LEFT if seat in view.left else words.YOU_ARE_DEAD)]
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
        known += [news.words.naming(self.who) for news in reversed(view.news)]
        deeds = night_news.news_of(view, view.roles.powers)
        known += [
            night_news.sentence(view, each, self.who) for each in deeds if isinstance(each, events.PowerUsed)
        ]
        if view.dealt != view.card:
            known.append(Message("You were dealt the {card}.")(card=view.roles.named(view.dealt)))
        if isinstance(named := role_in(view.roles, view.card), PackRole):
            known.append(Message("The table calls you {spoken}.")(spoken=named.spoken))
        return known

    def look_up(self, seat: Seat) -> list[Page]:
        view = self.public
        pages = [Page(screens.PLAYERS, lines(*map(self._about, range(1, view.seats + 1))))]
        if view.claims:
            claims = (self._described(claim).text for claim in reversed(view.claims))
            pages.append(Page(Message("Claims"), lines(*claims)))
        pages.append(Page(Message("Cards in this game"), lines(*descriptions.counted(view.deck, view.roles))))
        in_play = dict.fromkeys([*view.deck, *(view.roles[card].becomes for card in view.deck)])
        return pages + [_card_page(view.roles[card]) for card in in_play if card]

    def _about(self, seat: Seat) -> Message:
        view = self.public
        facts = [] if seat in view.living else [screens.DEAD]
        facts += [view.roles.named(view.shown[seat])] if seat in view.shown else []
        return Message("{name}: {facts}")(name=self.name(seat), facts=listed(facts, COMMA, screens.ALIVE))

    def lay_out(self, view: WerewolfView) -> TableView:
        if _is_out(view):
            view = self.public
        return replace(
            super().lay_out(view),
            verdict=Message(view.roles.sides[view.ending.reason].verdict) if view.ending else "",
            own_card=table_view.face(view.card, view.roles),
            found=table_view.found(view, self.who) if view.card else "",
        )

    def moment_after(self, event: Event, before: Moment | None) -> Moment | None:
        common, told = super().moment_after(event, before), self._described(event)
        match event:
            case events.Nominated():
                return Moment("accusation", told.text, seat=event.accused, accusers=(event.seat,))
            case events.Seconded() if before:
                return replace(before, text=told.text, accusers=(*before.accusers, event.seat))
            case events.Pointed():
                ballots = tuple(Ballot(seat, "yes", at) for seat, at in event.votes)
                return Moment(
                    "vote", told.title, seat=event.hanged, ballots=ballots, carried=bool(event.hanged)
                )
            case Died() if common:
                return replace(common, title=told.title, text=told.caption)
            case events.Reprieved() | events.DayEnded():
                return Moment("news", told.text, ballots=before.ballots if before else ())
            case events.QuietNight() | events.Lapsed() | events.Announced():
                return Moment("news", told.text)
            case events.CardShown() if not (before and before.kind in ("accusation", "vote")):
                return Moment("news", told.text, seat=event.seat)
        return common

    def _described(self, event: Event) -> descriptions.Description:
        return descriptions.Describer(self.public.roles, self.public.told).describe(event).naming(self.who)

    def place(self, view: WerewolfView, seat: Seat) -> PlaceView:
        card = table_view.face(table_view.known_card(view, seat), view.roles)
        return replace(super().place(view, seat), card=card, note=table_view.note(view, seat, self.who))
