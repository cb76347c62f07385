"""The line that says what to press now, in terms of this keyboard. A key stands in square brackets."""

from controller.seats.screens import Ask
from controller.table.observer import Stage
from controller.table.prompt import Prompt, Style
from controller.wording import window as words
from engine.events import Seat
from sim.plan import PHONES, PODS
from sim.seen import SeenPrompt
from sim.window.listener import Listener, is_secret
from sim.window.snapshot import Viewer
from sim.window.thumbs import Thumbs


def hint(listener: Listener, viewer: Viewer, thumbs: Thumbs | None, ask: Ask | None) -> tuple[str, bool]:
    """The words, and whether the table is waiting for them to be followed. `ask` is what a phone shows."""
    host, seat, shared = listener.host_prompt(), viewer.seat, listener.plan.shared
    if host is not None and len(host.options) > 1:
        return words.SHARED_HOST_LIST if shared else words.HOST_LIST, True
    if listener.guide.all_night and listener.night and seat:
        return listener.guide.all_night, False
    if (viewer.private or shared) and listener.sees(seat) and listener.table.browsing(seat):
        return words.BROWSING, listener.owed(seat) is not None
    if thumbs is not None and thumbs.reading and viewer.private:
        return words.PHONE_READING, False
    if thumbs is not None and ask is not None:
        said = _on_phone(listener, ask, seat) + _asides(listener, thumbs, viewer) * _leaves_room(ask)
        return _whose(listener, viewer, ask) + said, listener.owed(seat) is not None
    prompt = listener.asked(seat, *((Style.JOIN, Style.SCAN) if thumbs else Style)) if seat else None
    if prompt is not None and prompt.kind != "aside" and (viewer.private or not is_secret(prompt)):
        said = _answer(listener, prompt, seat) + _asides(listener, None, viewer) * _leaves_room(prompt)
        return _whose(listener, viewer, prompt) + said, listener.owed(seat) is not None
    if host is not None and host.kind != "all-ready":
        line = words.NEXT.get(host.kind, words.GO_ON)
        return line.format(next=words.SHARED_NEXT_KEYS if shared else words.NEXT_KEYS), host.kind != "skip"
    return _waiting(listener, viewer) + _asides(listener, thumbs, viewer) * (
        viewer.private and listener.sees(seat)
    ), False


def _on_phone(listener: Listener, ask: Ask, seat: Seat) -> str:
    if ask.style is Style.PICK and ask.answer is not None:
        return words.PICKED
    if ask.style is Style.PICK:
        of_seats = any(choice.seat for choice in ask.choices)
        return words.pick(_what(listener, ask, seat), of_seats, ask.aside or ask.back is not None)
    if ask.answer is not None:
        return words.ANSWERED
    if ask.aside:
        return words.PHONE_PRESS
    if ask.kind == "claim" and listener.asked(seat, Style.BOTH) is None:
        return words.NOT_YOUR_CALL
    labels = [choice.label for choice in ask.choices] or [ask.button or words.YES]
    return words.on_phone(words.PHONE_READY if ask.kind == "ready" else ask.text, labels)


def _leaves_room(prompt: Prompt | Ask) -> bool:
    """Whether the line has room to speak of asides as well."""
    return not prompt.aside and prompt.style in (Style.HOLD, Style.KEYS)


def _asides(listener: Listener, thumbs: Thumbs | None, viewer: Viewer) -> str:
    if not viewer.private:
        return words.OR_LOOK * (listener.in_game and not listener.plan.shared)
    shown: list[Prompt | Ask] = [
        *(thumbs.asides(viewer.seat) if thumbs else filter(None, [listener.aside(viewer.seat)]))
    ]
    keyed = zip(shown, words.ASIDE_KEYS, strict=False)
    return "".join(
        words.OR_ASIDE.format(title=str(ask.title or ask.button).rstrip("?"), key=key) for ask, key in keyed
    )


def _whose(listener: Listener, viewer: Viewer, prompt: Prompt | Ask) -> str:
    """Among several people, say whose keys they are."""
    if viewer.private or listener.plan.shared or prompt.style is Style.JOIN:
        return ""
    several = sum(seat in prompt.seats for seat in listener.humans) > 1
    return (words.WHOSE_OF_SEVERAL if several else words.WHOSE).format(who=listener.who(viewer.seat))


def _answer(listener: Listener, prompt: SeenPrompt, seat: Seat) -> str:
    match prompt.style:
        case Style.JOIN:
            return words.JOIN.format(seat=seat)
        case Style.SCAN:
            return words.SCAN
        case Style.HOLD if prompt.kind == "ready-to-vote":
            return words.READY_TO_VOTE if seat in prompt.chosen else words.WHEN_READY_TO_VOTE
        case Style.HOLD:
            return str(listener.guide.accuse)
        case Style.BOTH if prompt.kind == "claim":
            return words.CLAIMED if seat in prompt.chosen else words.CLAIM
        case Style.BOTH:
            return words.DECLARE
        case Style.PICK:
            return _pick(listener, prompt, seat)
    if seat in prompt.chosen and prompt.kind in ("vote", "ready"):
        return words.VOTED.format(vote=prompt.chosen[seat]) if prompt.kind == "vote" else words.READY
    keys = listener.guide.keys.get(prompt.kind) or words.KEYS.get(prompt.kind, words.YES_OR_NO)
    question = f"{prompt.text} " if prompt.kind == "vote" else ""
    declare = words.OR_DECLARE if listener.table.asking("declare") else ""
    return question + str(keys).format(seat=prompt.seats[0]) + declare


def _pick(listener: Listener, prompt: SeenPrompt, seat: Seat) -> str:
    pods = listener.device(seat) == PODS
    if listener.plan.shared:
        whose = words.WHOSE.format(who=listener.who(prompt.seats[0])) if len(prompt.seats) == 1 else ""
        return whose + (words.SHARED_POD_PICK if pods else words.SHARED_PICK)
    if seat in prompt.chosen and (len(prompt.seats) > 1 or prompt.kind == "point"):
        return words.PICKED
    of_seats = any(option.seat for option in prompt.options)
    return words.pick(_what(listener, prompt, seat), of_seats, pods and prompt.back is not None)


def _what(listener: Listener, prompt: Prompt | Ask, seat: Seat) -> str:
    """What a pick is for."""
    if prompt.kind == "villager" or prompt.kind.startswith("own-"):
        dealt = listener.face(listener.hand(seat).get(prompt.kind.removeprefix("own-"), ""))
        if dealt is not None:
            return words.YOU_WERE_DEALT.format(card=dealt.name)
    known = None if listener.in_round else listener.guide.picks.get(prompt.kind)
    return str(known or words.PICKS.get(prompt.kind) or prompt.title or words.CHOOSE)


def _waiting(listener: Listener, viewer: Viewer) -> str:
    stage, seat = listener.table.now_at, viewer.seat
    if stage in (Stage.LOBBY, Stage.JOINING, Stage.BRIEFING, Stage.DEALING) and not listener.night:
        return words.GETTING_READY
    if stage is Stage.ENDING:
        return words.ENDING
    if listener.plan.shared:
        return words.SHARED_LISTEN
    if not seat:
        return words.WATCHING
    if listener.night:
        return _night(listener, viewer)
    peek = {PODS: words.PEEK, PHONES: words.PHONE_PEEK}.get(listener.device(seat), "")
    if listener.plan.humans > 1:
        return (peek + words.PUT_BACK).strip() if viewer.private else words.LOOK_IN_PRIVATE
    return words.LISTEN + peek if listener.plays(seat) else words.DEAD_BY_DAY


def _night(listener: Listener, viewer: Viewer) -> str:
    if not viewer.private:
        return words.GOES_ROUND
    view, several = listener.view(viewer.seat), listener.plan.humans > 1
    keep = words.KEEP if several else ""
    if listener.sees(viewer.seat) and (listener.plays(viewer.seat) or not listener.in_round):
        note = listener.table.screens.seat(viewer.seat, brief=True).note
        told = words.secret_page("", str(note.big), str(note.text)) if note else ""
        if found := told if listener.in_round else view.found or told:
            return words.FOUND.format(found=found) + keep
        reads = listener.device(viewer.seat) == PODS and not listener.in_round
        return (words.AWAKE if reads else words.AWAKE_AND_IDLE) + keep
    if not listener.plays(viewer.seat):
        return words.DEAD_BY_NIGHT
    meanwhile = words.PRETEND if several else words.RUNS_FAST
    return " ".join(filter(None, (words.ASLEEP, str(view.wakes), meanwhile))) + keep
