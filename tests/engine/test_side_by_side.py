from engine.side_by_side import run_side_by_side


def test_the_commonest_kind_of_step_goes_first_and_every_game_is_played_to_its_end():
    taken = []

    def game(name, *kinds):
        for kind in kinds:
            yield kind
            taken.append((name, kind))

    run_side_by_side([game("a", "vote", False), game("b", False), game("c", False, "vote")])
    assert taken == [("b", False), ("c", False), ("a", "vote"), ("c", "vote"), ("a", False)]
