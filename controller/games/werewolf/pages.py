"""What a Werewolf player can read on a screen."""

from msgspec.structs import replace

from controller.games.werewolf import log, moments, night_news, table_view
from controller.games.werewolf import screen_words as words
from controller.games.werewolf.slots import PackRole, role_in
from controller.moderating.pages import GamePages
from controller.seats.pages import Page
from controller.seats.table_view import Moment, PlaceView, TableView
from controller.wording import screens
from engine.events import Event, Seat
from engine.werewolf.events import PowerUsed
from engine.werewolf.role import Role
from engine.werewolf.view import WerewolfView


def is_out(view: WerewolfView) -> bool:
    """Whether the player has died or left a game that goes on. Anybody may pick up their device."""
    if not view.card or view.ending is not None:
        return False
    return not view.alive or view.seat in view.left


class WerewolfPages(GamePages[WerewolfView]):
    def secret_pages(self, seat: Seat) -> list[Page]:
        view = self.view(seat)
        if not view.card:
            return []
        if is_out(view):
            return self._pages_of_the_dead(seat)
        role = view.roles[view.card]
        return [
            Page(screens.YOUR_CARD, "\n".join(self._known(view)), big=role.name, emblem=role.id),
            Page(role.name, role.text),
        ]

    def _pages_of_the_dead(self, seat: Seat) -> list[Page]:
        """A card that all have seen may still have a last act."""
        view = self.public
        pages = [Page(screens.YOUR_CARD, words.YOU_HAVE_LEFT if seat in view.left else words.YOU_ARE_DEAD)]
        if seat in view.shown:
            role = view.roles[view.shown[seat]]
            pages.append(Page(role.name, role.text, emblem=role.id))
        return pages

    def _known(self, view: WerewolfView) -> list[str]:
        """The newest first."""
        lines = [
            words.PICKED_TONIGHT.format(who=self.who(fellow), target=self.who(target))
            for picks in view.shared_picks.values()
            for fellow, target in picks.items()
            if fellow != view.seat
        ]
        lines += [news.words(self.who) for news in reversed(view.news)]
        deeds = night_news.news_of(view, view.roles.powers)
        lines += [night_news.sentence(view, each, self.who) for each in deeds if isinstance(each, PowerUsed)]
        if view.dealt != view.card:
            lines.append(words.WAS_DEALT.format(name=view.roles.name(view.dealt)))
        if isinstance(named := role_in(view.roles, view.card), PackRole):
            lines.append(words.SPOKEN_AS.format(spoken=named.spoken))
        return lines

    def look_up(self, seat: Seat) -> list[Page]:
        view = self.public
        pages = [Page(screens.PLAYERS, "\n".join(map(self._about, range(1, view.seats + 1))))]
        if view.claims:
            claims = (log.claimed(claim, view.roles, self.who) for claim in reversed(view.claims))
            pages.append(Page(words.CLAIMS, "\n".join(claims)))
        pages.append(Page(words.THE_DECK, "\n".join(log.counted(view.deck, view.roles))))
        return pages + [Page(role.name, role.text, emblem=role.id) for role in self._roles_in_play()]

    def _about(self, seat: Seat) -> str:
        view = self.public
        facts = [] if seat in view.living else [screens.DEAD]
        facts += [view.roles.name(view.shown[seat])] if seat in view.shown else []
        return f"{self.name(seat)}: {', '.join(map(str, facts)) or screens.ALIVE}"

    def _roles_in_play(self) -> list[Role]:
        roles, deck = self.public.roles, self.public.deck
        held = dict.fromkeys([*deck, *(roles[card].becomes for card in deck)])
        return [roles[card] for card in held if card]

    def lay_out(self, view: WerewolfView) -> TableView:
        if is_out(view):
            view = self.public
        return replace(
            super().lay_out(view),
            verdict=table_view.verdict(view.ending, view.roles),
            own_card=table_view.face(view.card, view.roles),
            found=table_view.found(view, self.who) if view.card else "",
        )

    def moment_after(self, event: Event, before: Moment | None) -> Moment | None:
        return moments.after(event, before, self.public.roles, self.who)

    def place(self, view: WerewolfView, seat: Seat) -> PlaceView:
        card = table_view.face(table_view.known_card(view, seat), view.roles)
        return replace(super().place(view, seat), card=card, note=table_view.note(view, seat, self.who))
