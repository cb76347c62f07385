from fractions import Fraction

import pytest

from tools import odds_sweep
from tools.exact_odds import Seer, village_wins
from tools.odds_sweep import Cards, village_share, wrong_steps
from wolfmoot.odds.tally import Rate


def test_at_eight_seats_a_wolf_costs_the_village_and_a_seer_and_a_doctor_help_it():
    three, two, plain, both = (
        village_share(150, 4, 8, str(cards)).share
        for cards in (
            Cards(3, True, False),
            Cards(2, True, False),
            Cards(2, False, False),
            Cards(2, True, True),
        )
    )
    assert three < 0.25
    assert max(three, plain) < two < both


def test_a_step_fails_only_if_it_goes_the_wrong_way_by_more_than_chance():
    def faults(two, three):
        return list(
            wrong_steps(
                {Cards(2, True, False): Rate.of(two, 600), Cards(3, True, False): Rate.of(three, 600)}
            )
        )

    assert faults(0.44, 0.2) == faults(0.44, 0.46) == []
    assert faults(0.3, 0.48) == [
        "werewolf,werewolf,seer gives 30%, but werewolf,werewolf,werewolf,seer gives 48%"
    ]


@pytest.mark.parametrize("check", odds_sweep.CHECKS)
def test_each_check_prints_a_row_for_each_size(check, capsys):
    odds_sweep.main([check, "--games", "2", "--seats", "7", "--jobs", "1"])
    assert any(line.split()[0] == "7" for line in capsys.readouterr().out.splitlines())


def test_a_lopsided_preset_fails_the_run(monkeypatch, capsys):
    monkeypatch.setattr(odds_sweep, "village_share", lambda *_: Rate.of(0.2, 600))
    assert odds_sweep.main(["presets", "--seats", "9", "--jobs", "1"]) == 1
    assert "FAILED: at 9 seats, starter gives 20%" in capsys.readouterr().out


def test_without_a_seer_the_exact_odds_are_those_of_random_play():
    wolves_win = [1 - village_wins(seats, 2, Seer.NONE) for seats in (7, 8, 9, 12)]
    assert wolves_win == [Fraction(27, 35), Fraction(27, 35), Fraction(221, 315), Fraction(449, 693)]


def test_five_seats_with_one_wolf_and_a_seer_come_out_as_by_hand():
    # The look finds the wolf 1 time in 4. If not, the hanging does 1 time in 3. If not, the Seer, a cleared
    # Villager and an unknown one face the night. Only biting the Seer helps the wolf: to a coin's toss.
    by_the_first_day = Fraction(1, 4) + Fraction(3, 4) * Fraction(1, 3)
    assert village_wins(5, 1, Seer.KNOWN) == by_the_first_day + (1 - by_the_first_day) * Fraction(1, 2)
    assert village_wins(5, 1, Seer.HIDDEN) == by_the_first_day + (1 - by_the_first_day) * Fraction(5, 6)
