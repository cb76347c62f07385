"""The league is made when the host's page asks, and only that page is told where to fetch it."""

import json

from controller.storage import Store
from hardware.phones import messages as m
from tests.controller.evening.hosting import guests, refusal
from tests.controller.test_league import add_season


def test_only_the_host_gets_the_league_and_it_has_no_running_game(lobby):
    store = Store.open(None, threaded=False)
    add_season(store)
    table = lobby(store)
    host, (guest,), find = table.host_page, guests(table, "Eve"), table.sim.phones.driver.downloads.find
    assert "is not a date" in refusal(table, host, m.ShowLeague("soon"))
    table.send(guest, m.ShowLeague())
    assert host.screen.league is None

    table.send(host, m.ShowLeague("2026-09-01", id=7))
    link = host.screen.league
    view = json.loads(find(link.json)[0])
    assert (link.request, view["about"]) == (7, "3 games were played to their end. 2 games had a moderator.")
    (seers,) = (it["rows"] for it in view["tables"] if (it["kind"], it["title"]) == ("role", "Seer"))
    assert [(row["name"], row["games"], row["percent"]) for row in seers] == [("Cleo", 3, 67)]
    assert b"Ben,3,3" in find(link.csv)[0]
    assert find("/download/league.csv") is None and "download" not in repr(table.board_page.screen)
    table.send(host, m.ShowLeague("2026-09-01", id=7))
    assert host.screen.league.csv != link.csv
