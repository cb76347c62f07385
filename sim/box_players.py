"""Bots in the boxed game know no card: they take turns, move tracks, and let the five rounds run out."""

from random import Random

from controller.table.prompt import Prompt
from engine.events import Seat, Value
from engine.game import BACK, NO, YES
from engine.mercia.board import FIRE
from engine.mercia.view import MerciaView
from engine.view import View
from sim.plan import Plan


def choose(prompt: Prompt, seat: Seat, plan: Plan, view: View, random: Random) -> Value | None:
    assert isinstance(view, MerciaView)
    active = plan.bots != "pass"
    # What anybody may answer is left to a person, if there is one.
    spokesman = seat == 1
    match prompt.kind:
        case "box-turn":
            return NO if active and view.board.tracks[FIRE] and random.random() < 0.2 else YES
        case "box-ready":
            return YES
        case "box-menu":
            return "douse"
        case "box-count" if active and prompt.options and random.random() < 0.8 / view.seats:
            return prompt.options[0].value
        case "box-died" if spokesman:
            return NO
        case "box-tracks" if spokesman:
            return YES
        case "box-count" | "box-died" | "box-tracks":
            return None
    values = [option.value for option in prompt.options]
    return BACK if BACK in values or not values else values[0]
