"""Compares every field of every page before a kill and after the restart."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from tools.kill_test import exemptions
from tools.kill_test.laptop import HOST, MODERATOR
from tools.kill_test.moments import Moment, Place

# The prompts at which a table waits for as long as it takes, and to which a restart must come back.
_RESTING = (("join",), ("pause",), ("rematch",))
_FIRST_NIGHT = re.compile(r"The first night takes [^.]+\. Later ones take ")
_SHOWN_LETTERS = 160


class Difference(NamedTuple):
    page: str
    path: str
    before: Any
    after: Any

    @property
    def field(self) -> str:
        return re.sub(r"\[\d+]", "", self.path)

    def __str__(self) -> str:
        before, after = (repr(it)[:_SHOWN_LETTERS] for it in (self.before, self.after))
        return f"{self.path} on {self.page} was {before}, and is {after}"


def allowances(before: Moment, after: Moment) -> list[exemptions.Exemptions]:
    """What the table may have done by itself since, beyond what it always may."""
    rests = before.prompts in _RESTING and before.place is not Place.BETWEEN
    if rests and before.told == before.events:
        return []
    allowed = [] if rests or before.prompts == after.prompts else [exemptions.ASKS_AFRESH]
    if "box-count" in before.prompts:
        allowed.append(exemptions.COUNTS_AFRESH)
    if before.waits_for_phones != after.waits_for_phones:
        allowed.append(exemptions.PHONES_ARE_LOST)
    if before.night != after.night:
        allowed.append(exemptions.EYES_MOVE)
    if (before.place, before.game, after.place) == (Place.BETWEEN, 0, Place.LOBBY):
        moves = before.leavers or before.pages[HOST]["room"]["waiting"]
        return [*allowed, exemptions.BACK_TO_THE_LOBBY, *[exemptions.SEATS_CHANGE] * bool(moves)]
    if before.game and before.place is not Place.PAUSE and after.place is Place.ENDING:
        return [*allowed, exemptions.PLAYS_ON, exemptions.ENDS, *[exemptions.FINISHES] * (not after.game)]
    if (before.place, before.game, before.prompts) == (Place.ENDING, 0, ()):
        # The ending has been told. The pages get the results a second later, with the rematch menu.
        return [*allowed, *[exemptions.RESULTS_FOLLOW] * (not before.pages[HOST]["room"]["recap"])]
    if after.game == before.game and (after.told > before.told or before.told > before.events):
        return [*allowed, *[exemptions.ASKS_AFRESH] * (not rests), exemptions.PLAYS_ON]
    return allowed


def differences(
    before: Moment, after: Moment, pages: Collection[str], overlooked: Collection[str] = ()
) -> list[Difference]:
    """On these pages. `overlooked` are further fields that may differ."""
    allowed = allowances(before, after)
    if any(MODERATOR in page and page not in pages for page in before.pages):
        allowed.append(exemptions.SIGNED_OUT_EARLY)
    exempt = [field for each in (exemptions.ALWAYS, *allowed) for fields in each for field in fields]
    found = []
    for page in pages:
        if page not in after.pages:
            found.append(Difference(page, "connected", True, False))
            continue
        old, new = (_later_nights(_asides_last(_remarks_apart(it.pages[page]))) for it in (before, after))
        changes = list(_changes(old, new, "", (*exempt, *_for_sharing(old), *overlooked)))
        if exemptions.PLAYS_ON in allowed:
            changes += _shrunk(old, new, undoing=before.told > before.events)
        if exemptions.ENDS in allowed or exemptions.RESULTS_FOLLOW in allowed:
            changes += _standings_lost(old["room"], new["room"])
        if exemptions.SEATS_CHANGE in allowed:
            changes += _guests_lost(old["room"], new["room"], before.leavers)
        found += [Difference(page, *change) for change in changes if not _is_among(change[0], overlooked)]
    return found


def _for_sharing(page: Any) -> list[str]:
    """The further fields of this page that may differ."""
    shared, allowed = page.get("shared"), []
    if any(sitter["phone_of"] for sitter in page["room"]["sitters"]):
        allowed.append(exemptions.PASSED_AGAIN)
        allowed += [exemptions.CALLED_AGAIN] * page["public"]["night"]
    if shared and not page["room"]["seating"]:
        allowed.append(exemptions.COVERED_AGAIN)
    return [field for each in allowed for fields in each for field in fields]


Change = tuple[str, Any, Any]


def _is_among(path: str, fields: Iterable[str]) -> bool:
    dotted = "." + re.sub(r"\[\d+]", "", path)
    return any(dotted.endswith("." + field) for field in fields)


def _changes(old: Any, new: Any, path: str, exempt: Collection[str]) -> Iterator[Change]:
    if old == new or _is_among(path, exempt):
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _changes(old.get(key), new.get(key), f"{path}.{key}".lstrip("."), exempt)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for place, pair in enumerate(zip(old, new, strict=True)):
            yield from _changes(pair[0], pair[1], f"{path}[{place}]", exempt)
    elif isinstance(old, list) and isinstance(new, list):
        yield path, [it for it in old if it not in new] or old, [it for it in new if it not in old]
    else:
        yield path, old, new


def _remarks_apart(screen: Any) -> Any:
    """What players have said is compared as `public.log.remarks`, apart from the `news`."""
    log = screen["public"]["log"]
    apart = {"news": [it for it in log if not it["seat"]], "remarks": [it for it in log if it["seat"]]}
    return screen | {"public": screen["public"] | {"log": apart}}


def _asides_last(screen: Any) -> Any:
    """Prompts come in the order in which they opened. A page draws asides in a place of their own."""
    if not (own := screen.get("own")):
        return screen
    return screen | {"own": own | {"asks": sorted(own["asks"], key=lambda ask: ask["aside"])}}


def _later_nights(screen: Any) -> Any:
    """A table that has started again explains everything afresh, so its first night is longer."""
    if not screen.get("setup"):
        return screen
    return screen | {"setup": json.loads(_FIRST_NIGHT.sub("A night takes ", json.dumps(screen["setup"])))}


def _shrunk(old: Any, new: Any, undoing: bool) -> Iterator[Change]:
    """An undo that is on its way to the screens marks lines of the log, and takes secrets back."""
    for part, lines in old["public"]["log"].items():
        now = new["public"]["log"][part]
        if undoing:
            lines, now = ([line["text"] for line in each] for each in (lines, now))
        if lost := _missing(lines, now):
            yield f"public.log.{part}", lost, "without them"
    if (marks := _marks(old)) and (now := _marks(new)) is not None and marks != now:
        yield "own.ghost", marks, now
    if not undoing and old.get("own") and new.get("own") and _lot(old["own"]) == _lot(new["own"]):
        secrets, now = (_secret_lines(screen["own"]["secrets"]) for screen in (old, new))
        if lost := [line for line in secrets if line not in now]:
            yield "own.secrets", lost, [line for line in now if line not in secrets]


def _marks(screen: Any) -> list[int] | None:
    ghost = (screen.get("own") or {}).get("ghost")
    return [it["seat"] for it in ghost["suspects"] if it["guessed"]] if ghost else None


def _lot(own: Any) -> object:
    """Secrets are written afresh when any of this changes: the dead have only their card, and notes lapse."""
    table = own["table"]
    return (
        table["own_card"],
        table["night"],
        table["over"],
        [(it["alive"], it["plays"]) for it in table["places"]],
    )


def _secret_lines(pages: list[Any]) -> list[tuple[str, str]]:
    return [(page["title"], line) for page in pages for line in page["text"].splitlines()]


def _standings_lost(old: Any, new: Any) -> Iterator[Change]:
    """One more game at most has been played."""
    now = {row["name"]: row for row in new["standings"]}
    for row in old["standings"]:
        later = now.get(row["name"])
        if later is None or not 0 <= later["wins"] - row["wins"] <= later["games"] - row["games"] <= 1:
            yield "room.standings", row, later


def _guests_lost(old: Any, new: Any, leavers: Collection[int]) -> Iterator[Change]:
    """A bot may give way to a guest."""
    stay = [it["name"] for it in old["sitters"] if it["seat"] not in leavers and it["device"] != "bots"]
    seated = [it["name"] for it in new["sitters"] if it["device"] != "bots"]
    if _missing(stay, seated) or sorted(stay + old["waiting"]) != sorted(seated + new["waiting"]):
        yield "room.sitters", (stay, old["waiting"]), (seated, new["waiting"])


def _missing(old: list[Any], new: list[Any]) -> list[Any]:
    """Those that `new` does not have in the same order."""
    missing, start = [], 0
    for item in old:
        if item in new[start:]:
            start = new.index(item, start) + 1
        else:
            missing.append(item)
    return missing
