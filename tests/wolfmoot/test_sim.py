import json
from pathlib import Path

import pytest

from controller.config.settings import Settings, load_settings
from controller.games.registry import kit_for
from controller.moderating.choices import Choices
from controller.storage import Store
from engine.catalogues import NO_PACKS
from engine.errors import BadInput
from engine.werewolf.pack_format import ROLE_TEMPLATE
from sim import headless
from sim.plan import Plan
from sim.table import SimTable
from wolfmoot.cli import main
from wolfmoot.sim_flags import Flags, make_plan

WOLVES = "werewolf,werewolf,seer,villager,villager"
MERCIA = "knight:werewolf,bishop:cultist,priest:cultist,artist:sinner,noble:arsonist"
FIELDS = {
    "say": {"text"}, "lamps": {"lit"}, "screen": {"seat", "text", "crc"}, "key": {"seat", "key"},
    "tag": {"uid"}, "phase": {"name"}, "end": {"winners"},
}  # fmt: skip


def traced(path, *flags):
    assert main(["sim", "--headless", "--trace", str(path), *flags]) == 0
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def test_the_trace_keeps_to_its_contract_and_a_seed_gives_it_again(tmp_path, capsys):
    flags = ("--table", "pods", "--seats", "6", "--seed", "5")
    trace = traced(tmp_path / "one", *flags)
    assert trace == traced(tmp_path / "two", *flags)
    assert {record["kind"] for record in trace} == FIELDS.keys()
    assert all(record.keys() - {"t", "kind"} == FIELDS[record["kind"]] for record in trace)
    times = [record["t"] for record in trace]
    assert times == sorted(times) and all(type(time) is int for time in times)
    end = next(place for place, record in enumerate(trace) if record["kind"] == "end")
    assert any("The wolves were" in record.get("text", "") for record in trace[end:])
    assert "Night falls on the village" in capsys.readouterr().out


def test_a_fresh_seed_is_printed_and_until_leaves_the_game_to_resume(tmp_path, capsys):
    data = ("--data", str(tmp_path / "data"))
    first = traced(
        tmp_path / "one", "--deal", " Werewolf, WEREWOLF;seer,villager,villager", "--until", "100", *data
    )
    assert "seed" in capsys.readouterr().out.lower()
    assert first[-1]["t"] <= 100_000 and not any(record["kind"] == "end" for record in first)
    (end,) = [record for record in traced(tmp_path / "two", "--resume", *data) if record["kind"] == "end"]
    assert end["winners"] in ([1, 2], [3, 4, 5])


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--seats 4", "5 to 40 seats, not 4"),
        ("--seats 17", "5 to 16 seats, not 17; use --table phones"),
        ("--seats 17 --table phones,pods", "5 to 16 seats, not 17"),
        ("--seats 17 --table phones --game mercia", "5 to 16 seats, not 17"),
        ("--seats 41 --table phones", "5 to 40 seats, not 41"),
        ("--seats nine", "--seats"),
        ("--game chess", "chess"),
        ("--game mercia --table buttons", "private screen"),
        ("--bots pass", "--until"),
        ("--until -1", "--until"),
        ("--until nan", "--until"),
        ("--until 1e308", "--until"),
        ("--humans 2", "only bots"),
        ("--phones 0", "1 to 9"),
        ("--phones 8 --seats 7", "1 to 7"),
        ("--phones 2 --table pods,phones", "phones alone"),
        ("--resume", "no unfinished game"),
        (f"--deal {WOLVES} --seats 6", "5 cards"),
        (f"--deal {WOLVES},werewolf", "3 wolves among 6"),
        (f"--deal {WOLVES},wich", "did you mean 'witch'"),
        (f"--deal {WOLVES},witch --option deck=classic", "sets its own deck"),
        (f"--game mercia --deal {WOLVES}", "villager:secret"),
        (f"--game mercia --deal {MERCIA},jester:cultist", "Cultist too many"),
        ("--option first_kill=sometimes", "auto or"),
        ("--option phantoms", "NAME=VALUE"),
        ("--option phantoms=true", "no option"),
        ("--option first_kill=never --option first-kill=auto", "given twice"),
        ("--dealing table", "--table pods"),
        (f"--deal {WOLVES},villager,alpha", "The Alpha needs a pod or a phone at every seat: use --table"),
        ("--table buttons --option night=together", "at every seat: use --table"),
        ("--option deck=werewolf,sleuth", "no card 'sleuth'"),
        ("--trace no/such/folder/trace", "cannot write the trace"),
        ("--pack no-such-pack.py", "no-such-pack.py"),
    ],
)
def test_bad_flags_exit_2_and_name_the_cause(flags, cause, capsys):
    assert main(["sim", "--headless", *flags.split()]) == 2
    said = capsys.readouterr().err
    assert cause in said and "Traceback" not in said


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_trace_that_cannot_be_written_stops_the_run_with_a_message(capsys):
    assert main(["sim", "--headless", "--trace", "/dev/full"]) == 2
    assert "cannot write the trace" in capsys.readouterr().err


@pytest.mark.parametrize(("game", "kinds"), [("werewolf", "buttons,pods"), ("mercia", "pods")])
def test_a_mixed_table_in_the_settings_has_boxes_and_pods_if_the_game_allows(game, kinds, tmp_path):
    (tmp_path / "settings.toml").write_text('table = "mixed"')
    flags = ["--game", game, "--seats", "5", "--until", "150", "--data", str(tmp_path)]
    assert main(["sim", "--headless", "--seed", "1", *flags]) == 0
    with Store.open(tmp_path, threaded=False) as store:
        assert store.latest().setup.table["kind"] == kinds


def test_resume_refuses_flags_that_it_could_only_ignore(tmp_path, capsys):
    flags = ["sim", "--headless", "--data", str(tmp_path)]
    assert main([*flags, "--until", "120"]) == 0
    assert main([*flags, "--resume", "--option", "first_kill=never"]) == 2
    assert "leave out" in capsys.readouterr().err


def test_off_a_pi_run_says_what_is_missing_and_points_to_sim(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("hardware.pi.MODEL", tmp_path / "model")
    assert main(["run", "--data", str(tmp_path)]) == 2
    said = capsys.readouterr().err
    assert "not a Raspberry Pi" in said and "wolfmoot sim" in said


@pytest.fixture
def with_template(tmp_path):
    (tmp_path / "my-roles.py").write_text(ROLE_TEMPLATE, encoding="utf-8")
    return ["sim", "--headless", "--seed", "1", "--pack", str(tmp_path / "my-roles.py")]


def test_a_deal_with_a_packs_role_that_needs_screens_is_refused_before_a_word(with_template, capsys):
    deal = "werewolf,werewolf,doctor,sleuth,villager,villager,villager"
    assert main([*with_template, "--deal", deal]) == 2
    why = "wolfmoot: The Sleuth needs a pod or a phone at every seat: use --table pods or phones\n"
    assert capsys.readouterr() == ("", why)


def test_an_option_can_name_a_packs_card_and_gets_the_pods_that_it_needs(with_template, tmp_path):
    flags = [
        "--option",
        "deck=werewolf,sleuth",
        "--seats",
        "5",
        "--until",
        "100",
        "--data",
        str(tmp_path / "d"),
    ]
    assert main([*with_template, *flags]) == 0
    with Store.open(tmp_path / "d", threaded=False) as store:
        setup = store.latest().setup
    assert "sleuth" in setup.deal and setup.table["kind"] == "pods"


def remember(folder, name, value):
    """As the window's start screen does."""
    with Store.open(folder, threaded=False) as store:
        Choices(kit_for("werewolf"), load_settings(folder), store).choose(name, value)


@pytest.mark.parametrize("until", [(), ("--until", "9000")])
@pytest.mark.parametrize(
    ("name", "value", "table", "cause"),
    [
        ("night", "together", "buttons", "A night together needs a pod"),
        ("deck", "werewolf,alpha", "buttons,phones", "The Alpha needs a pod"),
        ("deck", "werewolf,seer,witch,doctor,hunter,cupid", "phones", "too many for 5 seats"),
        ("deck", "werewolf,sleuth", "pods", "no card 'sleuth'"),
    ],
)
def test_a_remembered_choice_that_bars_the_game_ends_the_run(
    name, value, table, cause, until, tmp_path, capsys
):
    remember(tmp_path, name, value)
    assert main(["sim", "--headless", "--seats", "5", "--table", table, "--data", str(tmp_path), *until]) == 2
    out, err = capsys.readouterr()
    assert cause in err.splitlines()[-1] and "--option" in err and len(out.splitlines()) < 40


@pytest.mark.parametrize("settings", ["", '[werewolf]\ndeck = "classic"'])
def test_a_deal_stands_above_a_remembered_deck(settings, tmp_path):
    (tmp_path / "settings.toml").write_text(settings, encoding="utf-8")
    remember(tmp_path, "deck", "potions")
    assert main(["sim", "--headless", "--deal", WOLVES, "--data", str(tmp_path)]) == 0


def test_a_deal_that_the_table_never_accepts_ends_the_run():
    table = SimTable(Plan(seats=5, deal=tuple(WOLVES.split(","))), Store.open(None, threaded=False))
    table.settings = Settings(rules={"werewolf": {"deck": ("potions",)}})
    with pytest.raises(BadInput, match="refused the deal"):
        headless.play(table, until_ms=3_600_000)


def test_a_game_that_never_ends_is_given_up_with_a_message(monkeypatch, capsys):
    monkeypatch.setattr(headless, "LONGEST_MS", 100_000)
    assert main(["sim", "--headless", "--seed", "1"]) == 2
    assert "had not ended" in capsys.readouterr().err


def test_a_game_that_the_table_will_not_resume_ends_the_run(tmp_path):
    assert main(["sim", "--headless", "--table", "pods", "--until", "200", "--data", str(tmp_path)]) == 0
    with Store.open(tmp_path, threaded=False) as store:
        with pytest.raises(BadInput, match="cannot go on at this table"):
            headless.play(SimTable(Plan(table="buttons", resume=True), store), until_ms=3_600_000)
        assert store.unfinished()


def test_a_game_on_shared_phones_resumes_on_them_and_never_in_the_window(tmp_path, capsys):
    data = ["sim", "--data", str(tmp_path)]
    assert main([*data, "--headless", "--seats", "5", "--phones", "2", "--seed", "1", "--until", "120"]) == 0
    assert main([*data, "--headless", "--resume", "--phones", "3"]) == 2
    assert "has --phones 2" in capsys.readouterr().err
    with Store.open(tmp_path, threaded=False) as store:
        for in_the_window in (Flags(phones=2), Flags(resume=True)):
            with pytest.raises(BadInput, match="add --headless"):
                make_plan(in_the_window, Settings(), NO_PACKS, store)
    assert main([*data, "--headless", "--resume", "--until", "60"]) == 0
    assert "Pass the phones to Ada (seat one) and Dev (seat four)." in capsys.readouterr().out
