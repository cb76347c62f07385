"""The recap as one HTML file. It has no script, and fetches nothing."""

from html import escape
from itertools import groupby
from pathlib import Path
from string import Template

from controller.art import BACK, emblem
from controller.games.registry import teller_for
from controller.recap.tale import Card, Chapter, Moment, Player, Tale, Who, in_a_sentence, printable
from controller.wording import screens
from engine.messages import ENGLISH, Language, Message, Text
from wolfmoot.recap.retell import NOTHING_HAPPENS, date, title

_TEMPLATE = Path(__file__).with_name("page.html")
_HEADINGS = {
    "who_was_who": Message("Who was who"),
    "timeline_title": Message("Timeline"),
    "key": Message(
        "A line is a life, red for a werewolf. An emblem is a card dealt or traded. ✕ died, ↪ left, ★ won."
    ),
    "night_by_night": Message("Night by night"),
    "told_by": Message("Told by Wolfmoot"),
}
_SEATS = Message("{n} seat", plural="{n} seats")
_TRACK = Message("{n} of {length}")
_WON = Message("Won")
_SECRET = Message("secret")


class Page:
    def __init__(self, tale: Tale, language: Language = ENGLISH) -> None:
        self._tale, self._language = tale, language
        self._emblems: list[str] = []
        # Chapter 0 is the deal, which has no column in the timeline.
        self._phases = list(enumerate(tale.chapters))[1:]

    def html(self) -> str:
        tale, game = self._tale, self._tale.game
        winners = [self._name(seat) for seat, player in tale.players.items() if player.won]
        facts: list[Text] = [Message("Game {n}")(n=game.id), date(game), _SEATS(n=len(tale.players))]
        if (last := tale.chapters[-1]).number:
            facts.append(Message("ended on {when}")(when=in_a_sentence(last.night, last.number)))
        parts = {
            **{name: self._safe(heading) for name, heading in _HEADINGS.items()},
            "language": self._language.code,
            "title": self._safe(title(game)),
            "outcome": self._safe(teller_for(game).outcome(game)),
            "facts": " · ".join(self._safe(fact).replace(" ", "&nbsp;") for fact in facts),
            "winners": ", ".join(winners),
            "crest": self._emblem(teller_for(game).crest(game) or BACK),
            "cast": "\n".join(map(self._player, tale.players.values())),
            "timeline": self._timeline(),
            "chapters": "\n".join(
                self._chapter(index, chapter)
                for index, chapter in enumerate(tale.chapters)
                if chapter.number or chapter.moments
            ),
        }
        symbols = "\n".join(_symbol(number, card) for number, card in enumerate(self._emblems))
        return Template(_TEMPLATE.read_text(encoding="utf-8")).substitute(parts, symbols=symbols)

    def _name(self, seat: int) -> str:
        return f"<bdi>{self._safe(self._tale.name(seat))}</bdi>"

    def _emblem(self, card: str) -> str:
        if card not in self._emblems:
            self._emblems.append(card)
        return f'<svg class="emblem" aria-hidden="true"><use href="#e{self._emblems.index(card)}"/></svg>'

    def _player(self, player: Player) -> str:
        cards = " → ".join(self._safe(self._tale.card_name(card)) for _, card in player.cards)
        notes = (
            [self._safe(screens.SEAT(number=player.seat))]
            if isinstance(self._tale.name(player.seat), str)
            else []
        )
        notes += [
            self._safe(self._tale.card_name(card)) for card in (player.villager, player.phantom) if card
        ]
        won = f" · <em>{self._safe(_WON)}</em>" if player.won else ""
        return (
            f'<li class="{"won" if player.won else ""} {"dead" if player.death else ""}">'
            f"{self._emblem(player.card or player.villager or BACK)}<div>"
            f'<h3>{self._name(player.seat)}</h3><p class="card">{cards}</p><p>{" · ".join(notes)}</p>'
            f"<p>{self._safe(self._tale.fate(player))}{won}</p></div></li>"
        )

    def _timeline(self) -> str:
        heads = "".join(self._head(index, chapter) for index, chapter in self._phases)
        star = f'<span role=img aria-label="{self._safe(_WON)}">★</span>'
        rows = "\n".join(
            f'<tr class="{"won" if player.won else ""}"><th scope="row">{self._name(player.seat)}</th>'
            + f"<td>{self._small(player.cards[0][1] if player.cards else player.villager)}</td>"
            + "".join(self._cell(player, index, chapter) for index, chapter in self._phases)
            + f"<td>{star if player.won else ''}</td></tr>"
            for player in self._tale.players.values()
        )
        crowded = "crowded" if len(self._phases) > 12 else ""
        return f'<table class="{crowded}"><tr><td></td><td></td>{heads}<td></td></tr>\n{rows}</table>'

    def _head(self, index: int, chapter: Chapter) -> str:
        """A narrow page shows only the first letter, and the number."""
        word = self._language.text(Message("Night") if chapter.night else Message("Day"))
        name = self._safe(chapter.name)
        return (
            f'<th scope="col" class="{_time(chapter)}"><a href="#c{index}" title="{name}">'
            f"{escape(word[0])}<span>{escape(word[1:])} </span>{chapter.number}</a></th>"
        )

    def _cell(self, player: Player, index: int, chapter: Chapter) -> str:
        died = max(1, player.death[0]) if player.death else len(self._tale.chapters)
        held = [card for since, card in player.cards if since <= index]
        traded = any(since == index for since, _ in player.cards[1:])
        mark = ""
        if index == died:
            sign = "↪" if player.death and player.death[1] == "left" else "✕"
            mark = f'<i class="end" title="{self._safe(self._tale.fate(player))}">{sign}</i>'
        elif held and index < died and traded:
            mark = self._small(held[-1])
        life = "last" if index == died else "lives" if index < died else ""
        wolf = "wolf" if held[-1:] == ["werewolf"] else ""
        return f'<td class="{_time(chapter)} {life} {wolf}">{mark}</td>'

    def _small(self, card: str) -> str:
        return f'<i title="{self._safe(self._tale.card_name(card))}">{self._emblem(card)}</i>'

    def _chapter(self, index: int, chapter: Chapter) -> str:
        moments = "\n".join(self._moment(moment, chapter) for moment in chapter.moments)
        counted = " counted" if any(moment.label for moment in chapter.moments) else ""
        names = self._tale.track_names
        tracks = "".join(
            f'<li class="{track}">{self._safe(names[track])} '
            f'<span role="img" aria-label="{self._safe(_TRACK(n=value, length=length))}">'
            f"{'<b></b>' * value}{'<i></i>' * (length - value)}</span></li>"
            for track, (value, length) in chapter.tracks.items()
        )
        return (
            f'<article id="c{index}" class="{_time(chapter)}{counted}"><h3>{self._safe(chapter.name)}</h3>'
            f"<ol>{moments or f'<li class=quiet>{self._safe(NOTHING_HAPPENS)}</li>'}</ol>"
            + (f'<ul class="tracks">{tracks}</ul>' if tracks and chapter.number else "")
            + "</article>"
        )

    def _moment(self, moment: Moment, chapter: Chapter) -> str:
        label = f'<span class="label">{self._safe(moment.label)}</span> ' if moment.label else ""
        secret = (
            f' <span class="secret">{self._safe(_SECRET)}</span>'
            if moment.secret and not chapter.night
            else ""
        )
        return f'<li class="{moment.tone}">{label}{self._words(moment.text)}{secret}</li>'

    def _words(self, message: Message) -> str:
        runs = groupby(self._language.pieces(self._tale.with_names(message)), lambda piece: piece.mark)
        return "".join(self._marked("".join(piece.text for piece in run), mark) for mark, run in runs)

    def _marked(self, text: str, mark: object) -> str:
        if isinstance(mark, Who):
            return f"<bdi>{self._safe(text)}</bdi>"
        return f'<span class="card">{self._safe(text)}</span>' if isinstance(mark, Card) else self._safe(text)

    def _safe(self, text: Text) -> str:
        return escape(printable(self._language.text(text)))


def _time(chapter: Chapter) -> str:
    return "night" if chapter.night else "day"


def _symbol(number: int, card: str) -> str:
    paths = []
    for shape in emblem(card):
        points = " ".join(f"{x * 500:.0f} {y * 500:.0f}" for x, y in shape.points)
        paths.append(f'<path fill="var(--{shape.tone})" d="M{points}z"/>')
    return f'<symbol id="e{number}" viewBox="-70 -70 640 640">{"".join(paths)}</symbol>'
