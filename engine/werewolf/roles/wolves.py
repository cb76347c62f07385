"""The roles of the wolves' side, and the pack's own turns."""

from collections.abc import Sequence

from engine.events import Seat
from engine.werewolf.moot import Moot
from engine.werewolf.role import Call, Hour, Public, Role
from engine.werewolf.sides import WOLVES


class _PackCall(Call):
    sleep = "Werewolves, close your eyes."
    hour = Hour.HUNT

    def wakes(self, game: Moot) -> Sequence[Seat]:
        return game.wolves


class Meet(_PackCall):
    id = "meet"
    name = "Wolves"
    call = "Werewolves, open your eyes, and find each other. Nobody dies tonight."

    def possible(self, public: Public) -> bool:
        return not public.kills


class Hunt(_PackCall):
    name = "Wolves"
    call = "Werewolves, open your eyes, and choose your victim."
    title = "Kill whom?"
    deed = "picks {who}"
    result = "You pick {who} to die."
    shared = True
    needs_kill = True

    def possible(self, public: Public) -> bool:
        return public.wolves

    def targets(self, game: Moot, me: Seat) -> Sequence[Seat]:
        return game.prey

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        game.bite(target)


class Werewolf(Role):
    name = "Werewolf"
    plural = "Werewolves"
    summary = "The Werewolves kill one player each night."
    effect = "Each night, the wolves choose a victim together. By day, pass for a villager."
    goal = "You win when the wolves are as many as everyone else."
    side = WOLVES
    wolf = True
    most = 12
    playing_cards = (
        *(f"the Jack of {suit}" for suit in ("Hearts", "Diamonds", "Clubs", "Spades")),
        *("the Ten of Hearts", "the Ten of Diamonds", "the Nine of Hearts"),
    )
    weight = -6


class _Wolf(Role):
    goal = Werewolf.goal
    side = WOLVES
    wolf = True


class Revenge(Hunt):
    name = "Revenge"
    call = "Werewolves, open your eyes. If your cub has just died, choose a second victim."
    title = "Revenge on whom?"
    deed = "picks {who} in revenge"
    result = "You pick {who} in revenge."

    def possible(self, public: Public) -> bool:
        return public.wolves and public.may_have_just_died(self.role)

    def offered(self, game: Moot, me: Seat) -> bool:
        return any(game.recall(cub, "avenged on night") == game.round for cub in game.dealt(self.role))


class WolfCub(_Wolf):
    name = "Wolf Cub"
    summary = "The Wolf Cub is a wolf. On the night after it dies, the pack bites twice."
    effect = "You are a wolf, and hunt with the pack. On the night after you die, it bites a second player."
    calls = (Revenge(),)
    playing_cards = ("the Nine of Diamonds",)
    weight = -7

    def dies(self, game: Moot, me: Seat) -> None:
        game.remember(me, "avenged on night", game.round + 1)


class Alpha(_Wolf):
    name = "Alpha"
    summary = "The Alpha is a wolf who may, once, turn a victim into a wolf."
    effect = (
        "You are a wolf, and hunt with the pack. Once, you may make the night's bite turn its victim "
        "into a wolf, if it would have killed."
    )
    call = "Alpha, open your eyes, and choose whether tonight's bite turns its victim."
    title = "Turn the victim?"
    yes_label = "Turn them"
    deed = "makes the bite one that turns"
    result = "You make tonight's bite one that turns."
    picks = 0
    optional = True
    uses = 1
    hour = Hour.HUNT
    needs_kill = True
    recruits = 1
    needs_screens = True
    playing_cards = ("the Ace of Diamonds",)
    weight = -9

    def act(self, game: Moot, me: Seat) -> None:
        game.turn_victim("werewolf")


class SlyWolf(_Wolf):
    name = "Sly Wolf"
    plural = "Sly Wolves"
    summary = "The Sly Wolf is a wolf whom the Seer takes for innocent."
    effect = "You are a wolf, and hunt with the pack. The Seer takes you for no wolf."
    disguised = True
    playing_cards = ("the Eight of Diamonds",)
    weight = -7


class GreatWolf(_Wolf):
    name = "Great Wolf"
    plural = "Great Wolves"
    summary = "The Great Wolf is a wolf who may bite a second player, until a wolf dies."
    effect = "You are a wolf, and hunt with the pack. While no wolf has died, you may also bite alone."
    call = "Great Wolf, open your eyes. If no wolf has died, you may choose a second victim."
    title = "Bite whom as well?"
    deed = "bites {who}, alone"
    result = "You bite {who} as well."
    recap_cause = "{card}'s bite"
    optional = True
    hour = Hour.HUNT
    needs_kill = True
    weight = -9

    def possible(self, public: Public) -> bool:
        return public.may_live(self.id) and not public.wolf_shown_dead

    def offered(self, game: Moot, me: Seat) -> bool:
        return all(game.alive(seat) for seat in game.seats if game.role(seat).wolf)

    def targets(self, game: Moot, me: Seat) -> Sequence[Seat]:
        """The pack's victim too, since in a night together that is not yet known."""
        return [seat for seat in game.living if seat not in game.wolves]

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        game.bite(target)


class Minion(Role):
    name = "Minion"
    summary = "The Minion knows the wolves and wins with them, but they do not know the Minion."
    effect = "You are no wolf, but you know the wolves. They do not know you."
    call = "Minion, open your eyes, and see who the wolves are."
    ring = "The lights are the wolves."
    side = WOLVES
    hour = Hour.MEET
    first_night_only = True
    playing_cards = ("the Seven of Diamonds",)
    weight = -3

    def wake(self, game: Moot, me: Seat) -> None:
        if len(game.wolves) == 1:
            game.tell(me, "The wolf is {who}.", game.wolves, card="werewolf")
        else:
            game.tell(me, "The wolves are {who}.", game.wolves, card="werewolf")


class Sorcerer(Role):
    name = "Sorcerer"
    summary = "The Sorcerer wins with the wolves, and searches each night for the Seer."
    effect = "You are no wolf, and know none. Each night, learn whether one other player is the Seer."
    call = "Sorcerer, open your eyes, and choose a player to test."
    ring = "A flashing light is the Seer. A steady light is not."
    title = "Test whom?"
    deed = "tests {who}"
    result = "You test {who}."
    side = WOLVES
    playing_cards = ("the Six of Diamonds",)
    weight = -2

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        if game.role(target).id == "seer":
            game.tell(me, "{who} is the Seer.", [target], yes=True, card="seer")
        else:
            game.tell(me, "{who} is not the Seer.", [target], yes=False)


class Hag(Role):
    name = "Hag"
    summary = "The Hag wins with the wolves, and each night makes one player's pick come to nothing."
    effect = (
        "You are no wolf, and know none. Each night, hex another player, but never the same one twice "
        "running. Their own pick that night comes to nothing."
    )
    call = "Hag, open your eyes, and choose a player to hex."
    title = "Hex whom?"
    deed = "hexes {who}"
    result = "You hex {who}."
    side = WOLVES
    hour = Hour.HEX
    needs_screens = True
    weight = -2

    def targets(self, game: Moot, me: Seat) -> Sequence[Seat]:
        return [seat for seat in game.others(me) if seat != game.recall(me, f"hexed {game.round - 1}")]

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        game.block(target)
        game.remember(me, f"hexed {game.round}", target)


class Traitor(Role):
    name = "Traitor"
    summary = "The Traitor wins with the wolves, and becomes one when the last wolf dies."
    effect = "You are no wolf, and know none. When no wolf is left alive, you become one."
    call = "Traitor, open your eyes, and see whether you have turned."
    ring = "If your light flashes, you now wake as a wolf."
    side = WOLVES
    hour = Hour.NEWS
    becomes = "werewolf"
    playing_cards = ("the Five of Diamonds",)
    weight = -4

    def possible(self, public: Public) -> bool:
        return public.may_live(self.id) and public.pack_may_have_died

    def wake(self, game: Moot, me: Seat) -> None:
        game.tell_if_turned(me)

    def changes(self, game: Moot, me: Seat) -> None:
        if not game.wolves:
            game.change_role(me, self.becomes)
