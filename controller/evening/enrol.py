"""Teaching the table which tag is on which card. Each is saved as it is tapped, so it can stop anywhere."""

from collections.abc import Collection, Coroutine
from contextlib import suppress
from typing import Any

from controller.config.tag_ids import is_random
from controller.evening.wanted_cards import Wanted, ask_which
from controller.games.registry import GAMES, all_decks, all_tagged_cards
from controller.moderating.choices import Choices
from controller.moderating.decks import card_in, every_copy, knows_deck
from controller.moderating.parts import TableParts
from controller.moderating.scanner import GaveUp, read_tag
from controller.storage import Tag, Trouble
from controller.table.observer import Stage
from controller.table.prompt import Option, Prompt, Style, spoken
from controller.table.table import Interrupted, is_not_sleep
from controller.wording import enrolment as words
from controller.wording.evening import GO_BACK
from controller.wording.line import SILENCE, Line
from engine.catalogues import Catalogues

MOST_UNGROUPED = 12


class Enrolment:
    def __init__(self, parts: TableParts, cards: Catalogues) -> None:
        self._parts, self._table, self._store = parts, parts.table, parts.store
        self._catalogue, self._cards = cards, all_tagged_cards(cards)

    async def menu(self) -> None:
        options = [Option(deck.id, speech=deck.spoken_name) for deck in all_decks().values()]
        if self._store.tags:
            options += spoken(
                replace=words.REPLACE_CARD, identify=words.IDENTIFY_CARD, forget=words.FORGET_CARDS
            )
        match await self._table.menu("enrol", [*options, *spoken(back=GO_BACK)], words.WHICH_CARDS):
            case "replace":
                await self._choose_lost_card()
            case "identify":
                await self.identify()
            case "forget":
                await self._choose_what_to_forget()
            case str(deck) if deck in all_decks():
                await self.teach(deck, await ask_which(self._table, self._choices_for(deck)))

    def _choices_for(self, deck: str) -> Choices:
        """The host's choices for the first game that is played with these cards."""
        kit = next(kit for kit in GAMES.values() if kit.deck is all_decks()[deck])
        return Choices(kit, self._parts.settings, self._store, self._catalogue)

    async def teach(self, deck: str, wanted: Wanted | None = None) -> None:
        """Ask for each card that has no tag yet: of those that are `wanted`, or else of the whole deck."""
        await self._until_stopped(self._teach(self._untagged(deck, wanted)))
        await self._confirm(words.SOME_UNKNOWN if self._untagged(deck, wanted) else words.ALL_KNOWN)

    async def replace(self, card: str) -> None:
        """Give new tags to any number of this card's copies, and offer to forget others that are lost."""
        lost: list[str] = []
        await self._until_stopped(self._replace(card, lost))
        if lost:
            options = spoken(keep=words.KEEP_LOST, forget=words.FORGET_LOST)
            if await self._table.menu("lost-tags", options) == "forget":
                self._store.forget_tags(lost)
                await self._confirm(words.FORGOTTEN)

    async def identify(self) -> None:
        await self._until_stopped(self._identify())

    async def _until_stopped(self, flow: Coroutine[Any, Any, None]) -> None:
        self._parts.display.set_stage(Stage.ENROLLING)
        with suppress(Interrupted, GaveUp):
            await self._table.interruptible(flow, by=is_not_sleep)

    # Teaching.

    def _untagged(self, deck: str, wanted: Wanted | None) -> list[Tag]:
        known, untagged = set(self._store.tags.values()), list[Tag]()
        for card, facts in self._cards.items():
            if id := card_in(deck, Tag(card, 1)):
                needed = facts.copies if wanted is None else wanted.get(id, 0)
                copies = every_copy({card: facts}, for_large_table=True)
                free = [tag for tag in copies if tag not in known]
                untagged += free[: max(0, needed - (len(copies) - len(free)))]
        return untagged

    async def _teach(self, untagged: list[Tag]) -> None:
        lead, last, skipped = words.ENROL_INTRO, "", set()
        for tag in untagged:
            if tag.card in skipped:
                continue
            name = self._name(tag.card)
            line = words.TAP_ANOTHER(name=name) if tag.card == last else words.TAP(card=name)
            if uid := await self._tag_for(tag.card, lead, line):
                self._store.set_tags({uid: tag})
                lead, last = words.TAPPED, tag.card
            else:
                lead = SILENCE
                skipped.add(tag.card)
        await self._table.say(lead if last else SILENCE)

    async def _tag_for(self, card: str, lead: Line, line: Line, allowed: Collection[str] = ()) -> str | None:
        """A new tag, or one of the known ones that are `allowed`. None if the host presses Next."""
        while True:
            try:
                uid = await self._read(lead, line, card)
            except GaveUp:
                if not self._parts.faults.reader_works:
                    raise
                return None
            if is_random(uid):
                lead = words.CHANGING_ID
            elif uid in self._store.tags and uid not in allowed:
                lead = words.ALREADY_KNOWN(card=self._name(self._store.tags[uid].card))
            else:
                return uid

    # Replacing.

    async def _choose_lost_card(self) -> None:
        known = {tag.card for tag in self._store.tags.values()}
        cards = await self._narrowed([card for card in self._cards if card in known])
        if not cards:
            return
        options = [Option(card, speech=words.CARD(card=self._name(card))) for card in cards]
        card = await self._table.menu("lost-card", [*spoken(back=GO_BACK), *options], words.WHICH_CARDS)
        if card != "back":
            await self.replace(str(card))

    async def _narrowed(self, cards: list[str]) -> list[str]:
        """If there are too many to step through, the host chooses a group first. Empty if they go back."""
        groups: dict[Line, list[str]] = {}
        for card in cards:
            title = self._cards[card].group or all_decks()[card.partition("/")[0]].spoken_name
            groups.setdefault(title, []).append(card)
        if len(cards) <= MOST_UNGROUPED or len(groups) == 1:
            return cards
        # Each goes by its first card.
        members = {its[0]: its for its in groups.values()}
        options = [*spoken(back=GO_BACK), *(Option(its[0], speech=title) for title, its in groups.items())]
        return members.get(str(await self._table.menu("lost-group", options, words.WHICH_CARDS)), [])

    async def _replace(self, card: str, lost: list[str]) -> None:
        """Fills `lost` with the old tags that were neither tapped nor replaced."""
        tags = self._store.tags
        old = sorted((uid for uid in tags if tags[uid].card == card), key=tags.__getitem__)
        if len(old) > 1:
            missing, new = await self._roll_call(card, old)
        else:
            uid = await self._tag_for(card, SILENCE, words.TAP_NEW)
            missing, new = old, [uid] if uid else []
        places = [tags[uid] for uid in missing]
        if len(new) < len(missing):
            # Not all of those need be lost, so copies that never had a tag go first.
            places[:0] = [tag for tag in every_copy({card: self._cards[card]}) if tag not in tags.values()]
        self._store.set_tags(dict(zip(new, places, strict=False)))
        if new or not missing:
            await self._confirm(words.REPLACED if new else words.NONE_LOST)
        lost += [uid for uid in missing if uid in tags]

    async def _roll_call(self, card: str, old: list[str]) -> tuple[list[str], list[str]]:
        """Copies look alike, so the lost ones are those not tapped. Return them, and the new tags."""
        missing, new = list(old), list[str]()
        lead, line = SILENCE, words.TAP_THOSE_LEFT
        while len(new) < len(missing) and (uid := await self._tag_for(card, lead, line, old)):
            lead, line = words.TAPPED, words.TAP_NEXT
            if uid in missing:
                missing.remove(uid)
            elif uid in old or uid in new:
                lead = words.TAPPED_TWICE
            else:
                new.append(uid)
        return missing, new

    # Forgetting.

    async def _choose_what_to_forget(self) -> None:
        table, tags = self._table, self._store.tags
        options = [*spoken(back=GO_BACK, tapped=words.FORGET_TAPPED)]
        options += [
            Option(it.id, speech=it.spoken_name) for it in all_decks().values() if knows_deck(tags, it.id)
        ]
        chosen = str(await table.menu("forget-cards", options, words.FORGET_WHICH))
        if chosen == "tapped":
            await self._until_stopped(self._forget_tapped())
        elif chosen != "back":
            answers = spoken(keep=words.KEEP_DECK, forget=words.FORGET_DECK)
            if await table.menu("forget-deck", answers, words.TEACH_AGAIN) == "forget":
                self._store.forget_tags([uid for uid, tag in tags.items() if card_in(chosen, tag)])
                await self._confirm(words.FORGOTTEN)

    async def _forget_tapped(self) -> None:
        lead = SILENCE
        while True:
            uid = await self._read(lead, words.TAP_TO_FORGET, "")
            lead = words.NOT_KNOWN
            if tag := self._store.tags.get(uid):
                self._store.forget_tags([uid])
                lead = words.FORGOT_CARD(card=self._name(tag.card))

    async def _identify(self) -> None:
        lead = SILENCE
        while True:
            uid = await self._read(lead, words.TAP_ANY, "")
            if tag := self._store.tags.get(uid):
                lead = words.THAT_IS(card=self._name(tag.card))
            else:
                lead = words.CHANGING_ID if is_random(uid) else words.NOT_KNOWN

    async def _read(self, lead: Line, line: Line, card: str) -> str:
        return await read_tag(self._parts, lead, line, Prompt("enrol", Style.SCAN, card=card), optional=True)

    async def _confirm(self, line: Line) -> None:
        await self._table.outbox.wait_for_commit()
        await self._table.say(words.NOT_SAVED if self._store.trouble is Trouble.FULL else line)

    def _name(self, card: str) -> str:
        return self._cards[card].name if card in self._cards else card
