"""The recap as one HTML file. It has no script, and fetches nothing."""

from html import escape
from itertools import groupby
from pathlib import Path
from string import Template

from controller.art import BACK, emblem
from controller.games.registry import teller_for
from controller.recap.tale import Card, Chapter, Moment, Player, Tale, Who, printable
from engine.messages import ENGLISH, Message, Text
from wolfmoot.recap.retell import date, outcome, title

_TEMPLATE = Path(__file__).with_name("page.html")


class Page:
    def __init__(self, tale: Tale) -> None:
        self._tale = tale
        self._emblems: list[str] = []
        # Chapter 0 is the deal, which has no column in the timeline.
        self._phases = list(enumerate(tale.chapters))[1:]

    def html(self) -> str:
        tale, game = self._tale, self._tale.game
        winners = [self._name(seat) for seat, player in tale.players.items() if player.won]
        facts = [f"Game {game.id}", date(game), f"{len(tale.players)} seats"]
        facts += [f"ended on {_safe(game.phase)}"] if game.phase else []
        parts = {
            "title": _safe(title(game)),
            "outcome": _safe(outcome(game)),
            "facts": " · ".join(fact.replace(" ", "&nbsp;") for fact in facts),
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
        return f"<bdi>{_safe(self._tale.name(seat))}</bdi>"

    def _emblem(self, card: str) -> str:
        if card not in self._emblems:
            self._emblems.append(card)
        return f'<svg class="emblem" aria-hidden="true"><use href="#e{self._emblems.index(card)}"/></svg>'

    def _player(self, player: Player) -> str:
        cards = " → ".join(_safe(self._tale.card_name(card)) for _, card in player.cards)
        notes = [f"Seat {player.seat}"] if isinstance(self._tale.name(player.seat), str) else []
        notes += [_safe(self._tale.card_name(card)) for card in (player.villager, player.phantom) if card]
        return (
            f'<li class="{"won" if player.won else ""} {"dead" if player.death else ""}">'
            f"{self._emblem(player.card or player.villager or BACK)}<div>"
            f'<h3>{self._name(player.seat)}</h3><p class="card">{cards}</p><p>{" · ".join(notes)}</p>'
            f"<p>{self._tale.fate(player)}{' · <em>Won</em>' if player.won else ''}</p></div></li>"
        )

    def _timeline(self) -> str:
        heads = "".join(
            f'<th scope="col" class="{_time(chapter)}"><a href="#c{index}" title="{chapter.name}">'
            f"{str(chapter.name)[0]}<span>{str(chapter.name)[1:].split()[0]} </span>{chapter.number}</a></th>"
            for index, chapter in self._phases
        )
        rows = "\n".join(
            f'<tr class="{"won" if player.won else ""}"><th scope="row">{self._name(player.seat)}</th>'
            + f"<td>{self._small(player.cards[0][1] if player.cards else player.villager)}</td>"
            + "".join(self._cell(player, index, chapter) for index, chapter in self._phases)
            + f"<td>{'<span role=img aria-label=Won>★</span>' if player.won else ''}</td></tr>"
            for player in self._tale.players.values()
        )
        crowded = "crowded" if len(self._phases) > 12 else ""
        return f'<table class="{crowded}"><tr><td></td><td></td>{heads}<td></td></tr>\n{rows}</table>'

    def _cell(self, player: Player, index: int, chapter: Chapter) -> str:
        died = max(1, player.death[0]) if player.death else len(self._tale.chapters)
        held = [card for since, card in player.cards if since <= index]
        traded = any(since == index for since, _ in player.cards[1:])
        mark = ""
        if index == died:
            sign = "↪" if player.death and player.death[1] == "left" else "✕"
            mark = f'<i class="end" title="{self._tale.fate(player)}">{sign}</i>'
        elif held and index < died and traded:
            mark = self._small(held[-1])
        life = "last" if index == died else "lives" if index < died else ""
        wolf = "wolf" if held[-1:] == ["werewolf"] else ""
        return f'<td class="{_time(chapter)} {life} {wolf}">{mark}</td>'

    def _small(self, card: str) -> str:
        return f'<i title="{_safe(self._tale.card_name(card))}">{self._emblem(card)}</i>'

    def _chapter(self, index: int, chapter: Chapter) -> str:
        moments = "\n".join(self._moment(moment, chapter) for moment in chapter.moments)
        counted = " counted" if any(moment.label for moment in chapter.moments) else ""
        names = self._tale.track_names
        tracks = "".join(
            f'<li class="{track}">{names[track]} <span role="img" aria-label="{value} of {length}">'
            f"{'<b></b>' * value}{'<i></i>' * (length - value)}</span></li>"
            for track, (value, length) in chapter.tracks.items()
        )
        return (
            f'<article id="c{index}" class="{_time(chapter)}{counted}"><h3>{chapter.name}</h3>'
            f"<ol>{moments or '<li class=quiet>Nothing happens.</li>'}</ol>"
            + (f'<ul class="tracks">{tracks}</ul>' if tracks and chapter.number else "")
            + "</article>"
        )

    def _moment(self, moment: Moment, chapter: Chapter) -> str:
        label = f'<span class="label">{moment.label}</span> ' if moment.label else ""
        secret = ' <span class="secret">secret</span>' if moment.secret and not chapter.night else ""
        return f'<li class="{moment.tone}">{label}{self._words(moment.text)}{secret}</li>'

    def _words(self, message: Message) -> str:
        runs = groupby(ENGLISH.pieces(self._tale.with_names(message)), lambda piece: piece.mark)
        return "".join(_marked("".join(piece.text for piece in run), mark) for mark, run in runs)


def _marked(text: str, mark: object) -> str:
    if isinstance(mark, Who):
        return f"<bdi>{_safe(text)}</bdi>"
    return f'<span class="card">{_safe(text)}</span>' if isinstance(mark, Card) else _safe(text)


def _safe(text: Text) -> str:
    return escape(printable(str(text)))


def _time(chapter: Chapter) -> str:
    return "night" if chapter.night else "day"


def _symbol(number: int, card: str) -> str:
    paths = []
    for shape in emblem(card):
        points = " ".join(f"{x * 500:.0f} {y * 500:.0f}" for x, y in shape.points)
        paths.append(f'<path fill="var(--{shape.tone})" d="M{points}z"/>')
    return f'<symbol id="e{number}" viewBox="-70 -70 640 640">{"".join(paths)}</symbol>'
