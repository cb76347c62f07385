"""What a player has done and learned tonight, as a note for their screen or the ring."""

from collections.abc import Collection, Iterable, Sequence
from typing import Final

from controller.moderating.pages import Who
from controller.seats.pages import Note
from controller.wording import screens
from engine.events import Seat
from engine.game import PASS, Question
from engine.messages import Message, Text, sentences
from engine.werewolf.events import Informed, PowerUsed
from engine.werewolf.picking import HUNT
from engine.werewolf.role import Call, Power
from engine.werewolf.view import WerewolfView

News = Informed | PowerUsed

# A shorter result is filled out to this, so that none takes less time to read.
_RESULT_LETTERS: Final = 72

A_WOLF = Message("A wolf")
NO_WOLF = Message("No wolf")
TOO_LATE = Message("Too late")
NO_NEWS = Message("There is no news for you.")
PICK_IS_SHARED = Message("The pack's picks are marked. If they differ, lots are drawn.")


def sources(calls: Iterable[Call]) -> set[str]:
    """The ids under which these calls tell things. A call that no role brings is the pack's own."""
    return {
        source
        for call in calls
        for source in (call.id, *(power.id for power in call.steps), *[HUNT] * (not call.role))
    }


def news_of(view: WerewolfView, among: Collection[str]) -> list[News]:
    """Oldest first. A pick that has an answer is left to the answer, and shared picks are left out."""
    told = [each for each in view.tonight if each.seat == view.seat and _source(each) in among]
    answered = {each.source for each in told if isinstance(each, Informed) and each.yes is not None}
    left_out = answered | {id for id, power in view.roles.powers.items() if power.shared}
    return [each for each in told if isinstance(each, Informed) or each.power not in left_out]


def worded(view: WerewolfView, news: Iterable[News], who: Who) -> list[Message]:
    """A sentence for each."""

    def words(each: News) -> Message:
        if isinstance(each, Informed):
            return each.words(view.roles.named)
        result = Message(view.roles.powers[each.power].result)(who=each.targets)
        return result(card=view.roles.named(each.card)) if each.card else result

    return [words(each).naming(who) for each in news]


def lost(power: Power, question: Question) -> Message:
    """For somebody whose time ran out as they were asked this."""
    if question.stands_anyway and PASS in question.options:
        words = Message("Time ran out before your next pick, so you made no more.")
    elif question.stands_anyway:
        words = Message("Time ran out before you answered “{title}” Lots are drawn for you.")
    elif power.picks > 1 and not power.fewest_picks:
        words = Message("Time ran out. “{title}” takes {n} picks, so none of yours counts.")
    else:
        words = Message("Time ran out before you answered “{title}” That pick is lost.")
    return words(title=Message(power.title), n=power.picks)


def of_the_pack(view: WerewolfView, power: Power, who: Who) -> list[Message]:
    """What has come of a shared pick, for one who shares it."""
    picks = view.shared_picks.get(power.id, {})
    targets = [who(seat) for seat in sorted(set(picks.values()))]
    own = [Message(power.result)(who=who(picks[view.seat]))] if view.seat in picks else []
    if len(targets) > 1:
        return [*own, Message("The picks differ, so lots are drawn between {who}.")(who=targets)]
    if own:
        return own + [Message("The pack agrees.")] * (len(picks) > 1)
    return [Message("The pack picks {who}.")(who=target) for target in targets]


def verdict(view: WerewolfView, news: Sequence[News]) -> Text:
    """The answer in a word or two, if there was a question."""
    for each in reversed(news):
        if isinstance(each, Informed) and each.names_a_card:
            return view.roles.named(each.card)
        if isinstance(each, Informed) and each.yes is not None:
            if each.source in view.roles and view.roles[each.source].finds_wolves:
                return A_WOLF if each.yes else NO_WOLF
            return Message("Yes") if each.yes else Message("No")
    return ""


def flashes(told: Sequence[News], lit: Sequence[News]) -> bool:
    """For a yes. And for a pick that has no answer, which would otherwise look just like the cursor."""
    answers = [each.yes for each in lit if isinstance(each, Informed) and each.yes is not None]
    return any(answers) if answers else any(isinstance(each, PowerUsed) for each in told)


def seats_of(news: News) -> tuple[Seat, ...]:
    return news.seats if isinstance(news, Informed) else news.targets


def like_any_other(heading: Text, told: Iterable[Text]) -> Note:
    """For when eyes are open: every player's note has a heading and about as much text."""
    text = screens.filled_out(sentences(*told) or NO_NEWS, _RESULT_LETTERS)
    return Note(text, heading or Message("Noted"))


def _source(news: News) -> str:
    return news.source if isinstance(news, Informed) else news.power
