"""The part of the host's page that chooses the game, its options, its deck and the bots."""

from collections.abc import Callable

from controller.evening.guest_list import GuestList
from controller.evening.next_game import NextGame
from controller.evening.rotation import Rotation
from controller.games.registry import GAMES, kit_for
from controller.moderating.choices import SET_THE_NIGHT, OptionValue
from controller.moderating.parts import TableParts
from controller.seats.deck_view import DeckBuilder, DeckView, OwnCardView, Preset
from controller.seats.phone_screens import GameChoice, GameSetup, OptionChoice
from controller.wording import phones as words
from controller.wording.night_lengths import NightLengths
from engine.errors import BadInput
from engine.messages import Message, Text, sentences
from hardware.phones import messages as m

# These make the most difference to an evening.
FIRST_OPTIONS = ("dealing", "night", "pace")

_PUT_ASIDE = Message("The deck that you had was not saved, so it has been kept under Saved decks.")
_DEAL_IS_FIXED = Message("These cards come from --deal. To change them, start the table again.")


class SetupForm:
    """Its methods raise BadInput, with a sentence for the host."""

    def __init__(
        self, parts: TableParts, guests: GuestList, next_game: NextGame, on_change: Callable[[], None]
    ) -> None:
        self._roster, self._narrator = parts.roster, parts.narrator
        self._guests, self._next_game, self._on_change = guests, next_game, on_change
        self._rotation = Rotation(parts.roster, guests)
        self._builders: dict[str, DeckBuilder] = {}

    def view(self) -> GameSetup:
        next_game, say = self._next_game, self._narrator.caption_of
        bots, obstacle = len(self._guests.bots), next_game.obstacle()
        builder = self._builder()
        names = sorted(next_game.offered(), key=lambda name: name not in FIRST_OPTIONS)
        nights = next_game.choices.night_lengths(next_game.seats)
        return GameSetup(
            games=tuple(
                GameChoice(kit.id, kit.title, kit.guide.blurb, kit.guide.emblem) for kit in GAMES.values()
            ),
            game=next_game.game,
            options=tuple(self._option(name, nights) for name in names if not builder or name != "deck"),
            night=say(next_game.night_line()),
            deck=self._deck(builder) if builder else None,
            bots=bots,
            most_bots=self._guests.most_bots,
            warning=say(next_game.warning()) if next_game.has_enough_players else "",
            obstacle=obstacle.reason if obstacle else "",
            watchers=self._rotation.who_watches(kit_for(next_game.game).title),
            can_rotate=self._rotation.can_rotate,
        )

    def set_game(self, game: str) -> None:
        if game not in GAMES:
            raise BadInput(words.NO_SUCH_CHOICE)
        self.close()
        self._next_game.choose(game)
        self._guests.seat_waiting()

    def set_option(self, name: str, place: int) -> None:
        values = self._next_game.offered().get(name, ())
        if not 0 <= place < len(values):
            raise BadInput(words.NO_SUCH_CHOICE)
        self._next_game.choices.pick(name, values[place])

    def change_deck(self, change: m.DeckMessage) -> Text:
        """Return what to tell the host."""
        if (builder := self._builder()) is None:
            raise BadInput(words.NO_SUCH_CHOICE)
        if "deck" in self._next_game.fixed:
            raise BadInput(_DEAL_IS_FIXED)
        choices = self._next_game.choices
        before = choices.decks.all()
        match change:
            case m.SaveDeck(name, over):
                options = choices.deck_to_save(self._next_game.seats)
                saved = choices.decks.save_over(over, options) if over else choices.decks.save(name, options)
                return Message("{name} is saved, with its house rules.")(name=saved.name)
            case m.DeleteDeck(id):
                choices.decks.delete(id)
            case m.UseDeck(id):
                choices.use_saved_deck(id)
            case m.PutOwnCard(name, side, text, call, id):
                builder.put_own_card(OwnCardView(id, name, side, text, call))
            case m.DeleteOwnCard(id):
                builder.delete_own_card(id)
            case m.ChangeDeck(card, by) if card:
                builder.change(card, by)
            case m.ChangeDeck(preset=preset) if preset:
                builder.use(preset)
            case _:
                builder.take_advice()
        return _PUT_ASIDE if any(deck not in before for deck in choices.decks.all()) else ""

    def close(self) -> None:
        """Nobody is looking, so no odds need be worked out."""
        for builder in self._builders.values():
            builder.close()

    def _deck(self, builder: DeckBuilder) -> DeckView:
        view = builder.view()
        is_fixed = "deck" in self._next_game.fixed
        fixed = Preset("deal", Message("The rehearsal's cards"), _DEAL_IS_FIXED)
        return view.fixed(fixed) if is_fixed else view

    def _builder(self) -> DeckBuilder | None:
        next_game, kit = self._next_game, kit_for(self._next_game.game)
        if kit.deck_builder and kit.id not in self._builders:
            self._builders[kit.id] = kit.deck_builder(
                next_game.choices, lambda: next_game.seats, self._on_change
            )
        return self._builders.get(kit.id)

    def _option(self, name: str, nights: NightLengths | None) -> OptionChoice:
        next_game = self._next_game
        values, now = next_game.offered()[name], next_game.value(name)
        return OptionChoice(
            name,
            next_game.choices.title(name),
            tuple(self._value(name, value, nights) for value in values),
            values.index(now) if now in values else -1,
        )

    def _value(self, name: str, value: OptionValue, now: NightLengths | None) -> Text:
        """The page gives one length for a night, so another value says only which way it would move that."""
        next_game = self._next_game
        text = self._narrator.caption_of(next_game.choices.line(name, value))
        if name not in SET_THE_NIGHT:
            return text
        then = next_game.choices.night_lengths(next_game.seats, **{name: value})
        if not (now and then) or now.later == then.later:
            return text
        return sentences(text, words.LONGER_NIGHTS if then.later > now.later else words.SHORTER_NIGHTS)
