"""The league as the host's page fetches it. It is too large to go in a screen."""

from typing import Literal

import msgspec

from engine.messages import Text


class LeagueLink(msgspec.Struct, frozen=True):
    """The paths of the league that was last asked for. `request` is the `id` that it was asked for with."""

    request: int
    json: str
    csv: str


class LeagueRow(msgspec.Struct, frozen=True):
    """Only a table of `all` games says how many had a moderator, and how often this player was one."""

    name: str
    games: int
    wins: int
    percent: int
    moderated: int
    as_moderator: int


class LeagueTable(msgspec.Struct, frozen=True):
    kind: Literal["all", "side", "role"]
    title: Text
    rows: tuple[LeagueRow, ...]


class LeagueView(msgspec.Struct, frozen=True):
    """`about` says how many games count."""

    about: Text
    tables: tuple[LeagueTable, ...]
