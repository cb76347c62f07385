"""Random decks and options, and random play that uses every power."""

from random import Random

from engine.chance import Chance
from engine.games import rules_for
from engine.werewolf.catalogue import SHIPPED
from engine.werewolf.deck import fault, seats_for, spare_count


def random_deck(random, seats):
    while True:
        deck = random.sample(list(SHIPPED), random.randint(2, seats - 1))
        deck += ["mason"] * ("mason" in deck)
        deck += random.choices(["villager", "werewolf"], [5, 1], k=seats + 2)
        deck = deck[: seats + spare_count(deck[:seats])]
        if not fault(deck) and seats_for(deck) == seats:
            return deck


def random_options(random, seats):
    return {
        "deck": random_deck(random, seats),
        "first_kill": random.choice(["auto", "always", "never"]),
        "reveal": random.choice(["hanged", "all", "none"]),
        "vote": random.choice(["nominate", "point"]),
        "day_limit": random.choice([0, 60]),
        "poisoned_hunter_shoots": random.random() < 0.5,
        "witch_cures_herself": random.random() < 0.5,
        "night": random.choice(["called", "together"]),
        "claims": random.random() < 0.3,
        "sheriff": random.random() < 0.4,
        "wolves_win": random.choice(["half", "half", "all"]),
    }


def random_game(seed, **fixed):
    random, chance = Random(seed), Chance(seed)
    seats = random.randint(5, 16)
    rules = rules_for("werewolf", random_options(random, seats) | fixed)
    return rules, rules.start(rules.deal(seats, chance), chance)


def move(game, random, leaving=0.005, player=None):
    """`player` is what the move is made through: the game, or a match that holds it."""
    player = player or game
    if random.random() < leaving and game.present():
        player.leave(random.choice(game.present()))
    elif game.turn is None:
        player.proceed()
    elif game.questions and random.random() < (0.97 if game.turn.kind in ("vote", "round", "talk") else 0.8):
        question = random.choice(game.questions) if random.random() < 0.3 else game.questions[0]
        seat = random.choice(question.seats)
        options = question.options_for(seat)
        player.answer(
            question.number, seat, "yes" if "no" in options and seat % 5 else random.choice(options)
        )
    else:
        player.close()
