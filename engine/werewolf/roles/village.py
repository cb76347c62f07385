"""The roles that start on the village's side."""

from collections.abc import Sequence

from engine.events import Seat
from engine.werewolf.moot import Moot
from engine.werewolf.role import DAY, DEATH, Call, Hour, Power, Public, Role


class Villager(Role):
    name = "Villager"
    summary = "A Villager has no power but a vote."
    effect = "You have no power at night. By day, find the wolves and vote them out."
    most = 39
    playing_cards = ("black number cards",)


class Look(Power):
    id = "seer"
    name = "Look"
    title = "Look at whom?"
    deed = "looks at {who}"
    result = "You look at {who}."

    def offered(self, game: Moot, me: Seat) -> bool:
        return game.role(me).finds_wolves

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        game.look(me, target)


class Seer(Role):
    name = "Seer"
    summary = "The Seer learns each night whether one player is a wolf."
    effect = "Each night, choose another player and learn whether they are a wolf."
    call = "Now the Seer. Open your eyes, and choose a player to look at."
    sleep = "The Seer sleeps. Close your eyes."
    ring = "A flashing light is a wolf. A steady light is not."
    finds_wolves = True
    powers = (Look(),)
    playing_cards = ("the Queen of Spades",)
    weight = 5


class Doctor(Role):
    name = "Doctor"
    summary = "The Doctor protects one player each night, but never the same one twice running."
    effect = (
        "Each night, protect one player from attack. It may be yourself, "
        "but never the same player two nights running."
    )
    call = "Doctor, open your eyes, and choose a player to protect."
    title = "Protect whom?"
    deed = "protects {who}"
    result = "You protect {who} tonight."
    hour = Hour.GUARD
    needs_kill = True
    playing_cards = ("the King of Hearts",)
    weight = 3

    def targets(self, game: Moot, me: Seat) -> Sequence[Seat]:
        return [seat for seat in game.living if seat != game.recall(me, f"patient {game.round - 1}")]

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        game.protect(target)
        game.remember(me, f"patient {game.round}", target)


class Cure(Power):
    name = "Cure"
    title = "Cure whom?"
    deed = "cures {who}"
    result = "You cure {who}."
    recap_cause = "{card}'s cure"
    optional = True
    uses = 1

    def targets(self, game: Moot, me: Seat) -> Sequence[Seat]:
        return [seat for seat in game.bitten if seat != me or game.options.witch_cures_herself]

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        game.cure(target)


class Poison(Power):
    name = "Poison"
    title = "Poison whom?"
    deed = "poisons {who}"
    result = "You poison {who}."
    recap_cause = "{card}'s poison"
    optional = True
    uses = 1

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        game.kill(target)


class Witch(Role):
    name = "Witch"
    plural = "Witches"
    summary = "The Witch has one cure for a bite, and one poison."
    effect = (
        "You have one cure and one poison for the whole game. While you have the cure, you learn whom "
        "the wolves picked, and may save them. The poison kills any other player."
    )
    call = "Witch, open your eyes."
    ring = "While you have the cure, the light stands on the victim of the wolves."
    hour = Hour.MEND
    needs_kill = True
    powers = (Cure(), Poison())
    playing_cards = ("the Queen of Clubs",)
    weight = 4

    def wake(self, game: Moot, me: Seat) -> None:
        if not game.used(me, "cure"):
            game.tell(me, "On night {n}, the wolves picked {who}.", game.bitten, n=game.round)


class Hunter(Role):
    name = "Hunter"
    summary = "The Hunter, on dying, may shoot one player."
    effect = "When you die, your card is shown, and you may shoot one player."
    title = "Shoot whom?"
    deed = "shoots {who}"
    when = DEATH
    optional = True
    shown_at_death = True
    playing_cards = ("the King of Clubs",)
    weight = 2

    def offered(self, game: Moot, me: Seat) -> bool:
        return game.options.poisoned_hunter_shoots or not game.died_of(me, "poison")

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        game.kill(target)


class Lovers(Call):
    name = "Lovers"
    call = "Lovers, open your eyes, and see whom you love."
    ring = "If two lights are lit, those two are the lovers."
    hour = Hour.BIND
    first_night_only = True
    roll_call = True

    def wakes(self, game: Moot) -> Sequence[Seat]:
        return game.lovers

    def wake(self, game: Moot, me: Seat) -> None:
        beloved = [seat for seat in game.lovers if seat != me]
        game.tell(me, "You love {who}. If one of you dies, so does the other.", beloved)


class Cupid(Role):
    name = "Cupid"
    summary = "Cupid makes two players lovers. If one dies, so does the other."
    effect = (
        "On the first night, make two players lovers. You may be one. When one dies, the other dies of "
        "grief. Lovers of different sides win by being the last two alive."
    )
    call = "Cupid, open your eyes, and choose two lovers, one after the other."
    title = "Who falls in love?"
    deed = "makes lovers of {who}"
    result = "You make lovers of {who}."
    picks = 2
    hour = Hour.BIND
    first_night_only = True
    calls = (Lovers(),)
    playing_cards = ("the Ace of Hearts",)
    weight = -1

    def targets(self, game: Moot, me: Seat) -> Sequence[Seat]:
        return game.living

    def act(self, game: Moot, me: Seat, one: Seat, other: Seat) -> None:
        game.make_lovers(one, other)


class Mason(Role):
    name = "Mason"
    summary = "The Masons know each other."
    effect = "On the first night, you learn who the other Masons are."
    call = "Masons, open your eyes, and see each other."
    sleep = "Masons, close your eyes."
    hour = Hour.MEET
    first_night_only = True
    fewest = 2
    most = 3
    playing_cards = ("the Two of Hearts", "the Two of Diamonds", "the Three of Hearts")
    weight = 1

    def wake(self, game: Moot, me: Seat) -> None:
        others = [seat for seat in game.holding(self.id) if seat != me]
        if not others and self.id in game.spare:
            game.tell(me, "No other player is a Mason.")
        elif len(others) == 1:
            game.tell(me, "The other Mason is {who}.", others, card=self.id)
        else:
            game.tell(me, "The other Masons are {who}.", others, card=self.id)


class Prince(Role):
    name = "Prince"
    summary = "The Prince survives the first vote to hang them."
    effect = "The first time that a vote would hang you, your card is shown and you live."
    playing_cards = ("the King of Diamonds",)
    weight = 2

    def survives_vote(self, game: Moot, me: Seat) -> bool:
        if game.recall(me, "spared"):
            return False
        game.remember(me, "spared")
        game.show_card(me)
        return True


class Mayor(Role):
    name = "Mayor"
    summary = "The Mayor may show their card by day, and then votes twice."
    effect = "By day, you may show your card. From then on, your vote counts twice."
    title = "Show your card, and vote twice?"
    yes_label = "Show my card"
    deed = "takes office, and now votes twice"
    when = DAY
    picks = 0
    uses = 1
    any_time = True
    playing_cards = ("the Queen of Diamonds",)
    weight = 2

    def act(self, game: Moot, me: Seat) -> None:
        game.show_card(me, votes=2)


class Gunner(Role):
    name = "Gunner"
    summary = "The Gunner may shoot one player by day, once."
    effect = "Once, by day, you may show your card and shoot another player. The day goes on."
    title = "Shoot whom?"
    deed = "shoots {who}"
    when = DAY
    uses = 1
    playing_cards = ("the Ace of Clubs",)
    weight = 3

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        game.show_card(me)
        game.kill(target)


class Elder(Role):
    name = "Elder"
    summary = "The Elder survives the first bite."
    effect = "You survive the first bite that would kill you. Nobody is told, not even you."
    playing_cards = ("the Eight of Hearts",)
    weight = 1

    def survives_bite(self, game: Moot, me: Seat) -> bool:
        scarred = game.recall(me, "scarred")
        game.remember(me, "scarred")
        return not scarred


class Apprentice(Role):
    name = "Apprentice"
    summary = "The Apprentice becomes the Seer when the Seer is gone."
    effect = "From the first nightfall at which no Seer lives, you are the Seer."
    call = "Apprentice, open your eyes. If you are the Seer now, choose a player to look at."
    ring = "If the ring stays dark, the Seer lives. A flashing light is a wolf. A steady light is not."
    becomes = "seer"
    powers = (Look(),)
    playing_cards = ("the Seven of Hearts",)
    weight = 2

    def possible(self, public: Public) -> bool:
        died_as_seer = public.dead.count(self.becomes) > public.deck.get(self.becomes, 0)
        may_live = public.cards_may_be_copied or (public.may_live(self.id) and not died_as_seer)
        return may_live and public.may_be_gone(self.becomes)

    def nightfall(self, game: Moot, me: Seat) -> None:
        if not game.holding(self.becomes):
            game.change_role(me, self.becomes)


class Fox(Role):
    name = "Fox"
    plural = "Foxes"
    summary = "The Fox learns each night whether a wolf is among three neighbours, until the answer is no."
    effect = (
        "Each night, choose a player, and learn whether a wolf is among them and their two living "
        "neighbours. After a no, you lose this power."
    )
    call = "Fox, open your eyes, and choose where to sniff."
    ring = "Flashing lights mean a wolf among those three. Steady lights mean none."
    title = "Sniff round whom?"
    deed = "sniffs round {who}"
    result = "You sniff round {who}."
    playing_cards = ("the Six of Hearts",)
    weight = 3

    def offered(self, game: Moot, me: Seat) -> bool:
        return not game.recall(me, "lost the scent")

    def targets(self, game: Moot, me: Seat) -> Sequence[Seat]:
        return game.living

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        three = game.with_neighbours(target)
        if any(game.seems_wolf(seat) for seat in three):
            game.tell(me, "There is a wolf among {who}.", three, yes=True)
        else:
            game.tell(me, "There is no wolf among {who}. Your power is gone.", three, yes=False)
            game.remember(me, "lost the scent")


class Outcast(Role):
    name = "Outcast"
    summary = "The Outcast is innocent, but the Seer sees a wolf."
    effect = "You are no wolf, but the Seer takes you for one."
    disguised = True
    playing_cards = ("the Five of Hearts",)
    weight = -1


class Cursed(Role):
    name = "Cursed"
    plural = "Cursed"
    summary = "The Cursed, if bitten, becomes a wolf."
    effect = "A bite that would kill you makes you a wolf instead, and you then win with the wolves."
    call = "Cursed, open your eyes, and see whether you have turned."
    ring = "If your light flashes, you are a wolf now, and wake with the pack."
    hour = Hour.NEWS
    becomes = "werewolf"
    playing_cards = ("the Four of Hearts",)
    weight = -2

    def possible(self, public: Public) -> bool:
        return public.night > 1 and public.may_live(self.id)

    def wake(self, game: Moot, me: Seat) -> None:
        game.tell_if_turned(me)

    def survives_bite(self, game: Moot, me: Seat) -> bool:
        game.change_role(me, self.becomes)
        return True


class WildChild(Role):
    name = "Wild Child"
    plural = "Wild Children"
    summary = "The Wild Child picks a player, and becomes a wolf when that player dies."
    effect = (
        "On the first night, choose another player. When they die, you become a wolf, "
        "hunt with the pack, and win with it."
    )
    call = "Wild Child, open your eyes, and choose the player whom you look up to."
    title = "Look up to whom?"
    deed = "looks up to {who}"
    result = "You look up to {who}."
    hour = Hour.CHOOSE
    first_night_only = True
    becomes = "werewolf"
    playing_cards = ("the Queen of Hearts",)
    weight = -3

    def act(self, game: Moot, me: Seat, target: Seat) -> None:
        game.remember(me, "model", target)
        game.tell(me, "You become a wolf when {who} dies.", [target])

    def changes(self, game: Moot, me: Seat) -> None:
        if (model := game.recall(me, "model")) and not game.alive(model):
            game.change_role(me, self.becomes)
