"""What `wolfmoot enroll` does."""

from collections.abc import Mapping
from pathlib import Path

from controller.config.packs import load_packs
from controller.config.settings import data_folder, load_settings
from controller.config.tag_list import count_tags, import_tags, tags_as_csv
from controller.evening.enrol import Enrolment
from controller.evening.wanted_cards import Wanted
from controller.games.registry import DEFAULT_GAME, all_decks, all_tagged_cards, kit_for
from controller.moderating.decks import card_in
from controller.moderating.parts import TableParts
from controller.storage import Store, Tag
from controller.storage.files import ASIDE_PREFIX
from engine.errors import BadInput
from wolfmoot.console import Captions, counted, show_warnings
from wolfmoot.deck_flags import cards_of
from wolfmoot.outputs import check_outputs, open_store, write_output


class TagJobs:
    def __init__(self, data: Path | None, sim: bool, game: str | None) -> None:
        show_warnings()
        self._folder, self._sim, self._deck = data_folder(data, sim=sim), sim, game and _deck_of(game)
        self._game, self._settings = game, load_settings(self._folder)
        self._cards = load_packs(self._settings.packs)
        self._known = all_tagged_cards(self._cards)

    def export(self, path: Path) -> None:
        check_outputs({"--export": path}, data=self._folder)
        with Store.open(self._folder, threaded=True) as store:
            tags = store.tags
        was_damaged = store.damaged or any(self._folder.glob(f"{ASIDE_PREFIX}*"))
        cause = f"the table's file in {self._folder} was damaged, and " * was_damaged
        if store.damaged and not tags:
            raise BadInput(f"nothing was written to {path}: {cause}no tag could be read from it")
        if (was_damaged or not tags) and (held := count_tags(path)) > len(tags):
            raise BadInput(
                f"{path} has been left alone: it has {held} tags, while {cause}the table has {len(tags)}. "
                "Put them back with --import, or export to another file"
            )
        # It tells every card by its tag.
        write_output(path, tags_as_csv(tags), secret=True)
        print(f"Wrote {len(tags)} tags to {path}")

    def import_(self, path: Path) -> None:
        tags = import_tags(path, {card: max(facts.copies, facts.most) for card, facts in self._known.items()})
        with open_store(self._folder, "the tags", threaded=True) as store:
            store.set_tags(tags)
        print(f"Read {len(tags)} tags. {self._tally(store.tags)}")

    def forget(self, written: str) -> None:
        """Forget the tags of a card, or of a whole deck, as `werewolf/`."""
        deck = written.strip().lower().removesuffix("/") if written.strip().endswith("/") else ""
        if deck and deck not in all_decks():
            raise BadInput(f"there is no deck {deck!r}; write {'/ or '.join(all_decks())}/")
        card = "" if deck else self._card(written)
        with open_store(self._folder, "the change", threaded=True) as store:
            uids = [uid for uid, tag in store.tags.items() if tag.card == card or card_in(deck, tag)]
            store.forget_tags(uids)
        print(f"Forgot {counted(len(uids), 'tag')}. {self._tally(store.tags)}")

    def wanted(self, deck: str, most_seats: int | None) -> Wanted:
        return cards_of(
            self._game or DEFAULT_GAME, deck, most_seats, self._settings, self._cards, self._folder
        )

    def use_reader(
        self, replace: str | None, identify: bool, wanted: Wanted | None, find_parts: bool
    ) -> None:
        lost = replace and self._card(replace)

        async def flow(parts: TableParts) -> None:
            enrolment = Enrolment(parts, self._cards)
            if lost:
                await enrolment.replace(lost)
            elif identify:
                await enrolment.identify()
            else:
                await (enrolment.teach(self._deck, wanted) if self._deck else enrolment.menu())
            print(self._tally(parts.store.tags))

        if self._sim:
            from sim.builder import run_with_builder

            with open_store(self._folder, "the tags", threaded=False) as store:
                has_spares = bool(wanted) and not lost
                run_with_builder(
                    store, self._settings, self._cards, Captions(essential=True), flow, has_spares
                )
        else:
            from wolfmoot.real_reader import run_with_reader

            run_with_reader(self._folder, self._settings, flow, find_parts)

    def _card(self, written: str) -> str:
        name = "-".join(written.lower().split())
        decks = [self._deck] if self._deck else all_decks()
        found = [card for card in (name, *(f"{deck}/{name}" for deck in decks)) if card in self._known]
        if not found:
            raise BadInput(f"there is no card {written!r}; there are {', '.join(self._known)}")
        if len(found) > 1:
            raise BadInput(f"both games have a {name}; write {' or '.join(found)}")
        return found[0]

    def _tally(self, tags: Mapping[str, Tag]) -> str:
        parts = []
        for deck in all_decks():
            cards = {card: facts.copies for card, facts in self._known.items() if card.startswith(f"{deck}/")}
            tagged = sum(tag.card in cards for tag in tags.values())
            parts.append(f"{tagged} of {max(tagged, sum(cards.values()))} for {deck}")
        return f"Cards with a tag: {', '.join(parts)}."


def _deck_of(game: str) -> str:
    if (deck := kit_for(game).deck) is None:
        raise BadInput(f"{game} has no tagged cards")
    return deck.id
