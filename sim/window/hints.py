"""The line that says what to press now, in terms of this keyboard."""

from controller.seats.pages import Page
from controller.seats.screens import Ask
from controller.table.observer import Stage
from controller.table.prompt import OpenPrompt, Prompt, Style
from engine.events import Seat
from engine.game import YES
from engine.messages import Message, Text, sentences
from sim.plan import GAMEPADS, PHONES, PODS
from sim.window import words
from sim.window.language import ASIDE_KEYS, as_sentence, cap, tidied
from sim.window.phone import Phone
from sim.window.snapshot import Viewer
from sim.window.watcher import Watcher

# By the kind of prompt: what the host's Next does, and what a seat's Yes and No do.
_NEXT = {
    "skip": Message("Listen, or press {next} to skip this."),
    "dealt": Message("Deal the cards as the table says. Then press {next}."),
    "brisk": Message("Press {next} for shorter nights, or wait to keep the printed pace."),
    "pass-turn": Message("Press {next} to pass for the seat that is keeping you waiting."),
}
_KEYS = {
    "vote": Message("Vote: {Y} for yes, {N} for no."),
    "ready": Message("Hold {N} to read your pod, and turn its pages with {Left} {Right}. Then press {Y}."),
    "held": Message("Your choice is made. {N} changes it."),
}
_PEEK = {PODS: Message("Hold {N} to read your pod."), PHONES: Message("{N} shows your secrets.")}
_WHOSE = Message("{who}: {hint}")
_PICKED = Message("The table has your choice. To change it, move with {Arrows} and press {Y}.")
_BROWSING = Message(
    "Your pod is looking things up: {Left} {Right} move, {Y} reads, and {N} goes back to the game."
)
_HOST_LIST = Message("Move with {Up} {Down}, and press {Enter}. Or click your choice.")
_SHARED_HOST_LIST = Message(
    "Move with {Up} {Down}, or {pause}. Choose with {next}, or {Y}. Or click your choice."
)(pause=words.PAUSE_KEY, next=words.NEXT_KEY)
_BUZZER_HOST_LIST = Message("Move with {P}, or {Up} {Down}. Choose with {Space}, or click your choice.")
_ON_SHARED_BOX = Message("Move with {Up} {Down}, or {no}. Choose with {yes}.")(
    no=words.NO_KEY, yes=words.YES_KEY
)
_JOIN_BY_GAMEPAD = Message(
    "Press {Y} to take {seat}. That presses Yes and then No, so the table learns both."
)


def hint(watcher: Watcher, viewer: Viewer, phone: Phone | None, ask: Ask | None) -> tuple[Text, bool]:
    """The words, and whether the table is waiting for them to be followed. `ask` is what a phone shows."""
    host, seat, shared = watcher.host_prompt(), viewer.seat, watcher.plan.shared
    is_owed = watcher.owed(seat) is not None
    if watcher.finding_handsets:
        return Message("The table is finding out who has which handset. There is nothing to press."), False
    if watcher.host_list() and watcher.host_has_buzzer:
        return _BUZZER_HOST_LIST, True
    if watcher.host_list():
        return _SHARED_HOST_LIST if shared else _HOST_LIST, True
    if watcher.guide.all_night and watcher.public.night and seat:
        return watcher.guide.all_night, False
    if (viewer.private or shared) and watcher.sees(seat) and watcher.table.browsing(seat):
        return _BROWSING, is_owed
    if phone is not None and phone.reading and viewer.private:
        return Message("Press {N} again to put your secrets away."), False
    if ask is not None:
        return _for_seat(watcher, viewer, phone, ask, _on_phone(watcher, ask, seat)), is_owed
    prompt = watcher.asked(seat, *((Style.JOIN, Style.SCAN) if phone else Style)) if seat else None
    if prompt is not None and prompt.kind != "aside" and viewer.may_see(prompt):
        return _for_seat(watcher, viewer, None, prompt, _on_keys(watcher, prompt, seat)), is_owed
    if host is not None and host.kind != "all-ready":
        keys = Message("{next} or {Y}")(next=words.NEXT_KEY) if shared else words.NEXT_KEY
        return _NEXT.get(host.kind, Message("Press {next} to go on."))(next=keys), host.kind != "skip"
    asides = _asides(watcher, viewer, phone) if viewer.private and watcher.sees(seat) else ""
    return sentences(_waiting(watcher, viewer), asides), False


def _for_seat(watcher: Watcher, viewer: Viewer, phone: Phone | None, asked: Prompt | Ask, text: Text) -> Text:
    """With the asides, if the line has room. Among several people, it says whose keys they are."""
    if not asked.aside and asked.style in (Style.HOLD, Style.KEYS):
        text = sentences(text, _asides(watcher, viewer, phone))
    if viewer.private or watcher.plan.shared or asked.style is Style.JOIN:
        return text
    several = sum(seat in asked.seats for seat in watcher.humans) > 1
    whose = Message("{who} (others: click your seat first): {hint}") if several else _WHOSE
    return whose(who=watcher.who(viewer.seat), hint=text)


def _asides(watcher: Watcher, viewer: Viewer, phone: Phone | None) -> Text:
    if not viewer.private:
        return Message("{C} is your own screen.") if watcher.in_game and not watcher.plan.shared else ""
    shown: list[Prompt | Ask] = [
        *(phone.asides(viewer.seat) if phone else filter(None, [watcher.aside(viewer.seat)]))
    ]
    titles = (tidied(ask.title or ask.button, lambda title: title.strip("¿?？\xa0")) for ask in shown)
    keyed = zip(titles, map(cap, ASIDE_KEYS), strict=False)
    return sentences(*(Message("{title}: {key}.")(title=title, key=key) for title, key in keyed))


def _on_phone(watcher: Watcher, ask: Ask, seat: Seat) -> Text:
    if ask.style is Style.PICK and ask.answer is not None:
        return _PICKED
    if ask.style is Style.PICK:
        of_seats = any(choice.seat for choice in ask.choices)
        return _pick(watcher, ask, seat, of_seats, ask.aside or ask.back is not None)
    if ask.answer is not None:
        return Message("The table has your answer. Waiting for the others.")
    if ask.aside:
        return Message("Press {Y} to confirm, or {N} to go back.")
    if ask.kind == "claim" and watcher.asked(seat, Style.BOTH) is None:
        return Message("That is not your card, so press nothing.")
    yes, *others = [choice.label for choice in ask.choices] or [ask.button or words.YES]
    keys = Message("{Y} {yes}, {N} {no}.")(no=others[0]) if others else Message("{Y} {yes}.")
    text = Message("Read your card, and your secrets with {N}. Then:") if ask.kind == "ready" else ask.text
    return sentences(text, keys(yes=yes))


def _on_keys(watcher: Watcher, prompt: OpenPrompt, seat: Seat) -> Text:
    answer = prompt.chosen.get(seat)
    match prompt.style, prompt.kind, answer is not None:
        case Style.JOIN, _, _ if watcher.device(seat) == GAMEPADS:
            return _JOIN_BY_GAMEPAD(seat=seat)
        case Style.JOIN, _, _:
            return Message("Press {Y} to take {seat}.")(seat=seat)
        case Style.SCAN, _, _:
            return Message("Look at your card. Then drag it onto the reader, click it, or press {S}.")
        case Style.HOLD, "ready-to-vote", True:
            return Message("You are ready to vote. Hold {Y} again for more time.")
        case Style.HOLD, "ready-to-vote", False:
            return Message("Talk it over. Hold {Y} for a second when you are ready to vote.")
        case Style.HOLD, _, _:
            return watcher.guide.accuse
        case Style.BOTH, "claim", True:
            return Message("The table knows you.")
        case Style.BOTH, "claim", False:
            return Message("That is you: hold {Y} and {N} together.")
        case Style.BOTH, _, _:
            return Message("To declare victory, hold {Y} and {N} together.")
        case Style.PICK, _, _:
            return _pick_on_keys(watcher, prompt, seat)
        case _, "vote", True if answer == YES:
            return Message("You voted yes. Waiting for the others.")
        case _, "vote", True:
            return Message("You voted no. Waiting for the others.")
        case _, "ready", True:
            return Message("Waiting for the others. {Space} goes on without them.")
    keys = {**_KEYS, **watcher.guide.keys}.get(prompt.kind, Message("Press {Y} for yes, or {N} for no."))
    declare = Message("Hold both to declare victory.") if watcher.table.asking("declare") else ""
    keys = keys(seat=prompt.seats[0]) if isinstance(keys, Message) else keys
    return sentences(prompt.text if prompt.kind == "vote" else "", keys, declare)


def _pick_on_keys(watcher: Watcher, prompt: OpenPrompt, seat: Seat) -> Text:
    pods = watcher.device(seat) == PODS
    if watcher.plan.shared:
        text = Message("{Left} {Right} move down the list, and {Y} chooses.") if pods else _ON_SHARED_BOX
        return _WHOSE(who=watcher.who(prompt.seats[0]), hint=text) if len(prompt.seats) == 1 else text
    if seat in prompt.chosen and (len(prompt.seats) > 1 or prompt.kind == "point"):
        return _PICKED
    of_seats = any(option.seat for option in prompt.options)
    return _pick(watcher, prompt, seat, of_seats, pods and prompt.back is not None)


def _pick(watcher: Watcher, asked: Prompt | Ask, seat: Seat, of_seats: bool, may_go_back: bool) -> Text:
    what = as_sentence(_what(watcher, asked, seat))
    in_list = Message("Move with {Arrows} and press {Y}, or click in the list.")
    how = Message("Move with {Arrows} and press {Y}, or click a seat twice.") if of_seats else in_list
    return sentences(what, how, Message("{N} goes back.") if may_go_back else "")


def _what(watcher: Watcher, asked: Prompt | Ask, seat: Seat) -> Text:
    """What a pick is for."""
    tells_card = asked.kind == "villager" or asked.kind.startswith("own-")
    if tells_card and (dealt := watcher.handed(seat, asked.kind.removeprefix("own-"))):
        return Message("You were dealt the {card}")(card=dealt.name)
    if asked.kind == "practice-pick":
        return Message("For practice, choose a seat")
    known = None if watcher.public.awake else watcher.guide.picks.get(asked.kind)
    return known or asked.title or words.CHOOSE


def _waiting(watcher: Watcher, viewer: Viewer) -> Text:
    stage, night, seat = watcher.public.stage, watcher.public.night, viewer.seat
    if stage in (Stage.LOBBY, Stage.JOINING, Stage.BRIEFING, Stage.DEALING) and not night:
        return Message("The table is getting ready. There is nothing to press yet.")
    if stage is Stage.ENDING:
        return Message("Point at any card to read it. {Space} skips a line.")
    if watcher.plan.shared:
        return Message("Listen. {Space} skips a line, and {P} pauses.")
    if not seat:
        return Message("You are watching. {Tab} shows every secret, and {Plus} {Minus} change the speed.")
    if night and not viewer.private:
        return Message("At each call of the night the laptop goes round, to all who are still playing.")
    if night:
        return _night(watcher, seat)
    peek = _PEEK.get(watcher.device(seat), "")
    if watcher.plan.humans > 1 and viewer.private:
        return sentences(peek, Message("Press {C} to hide your card and put the laptop back."))
    if watcher.plan.humans > 1:
        return Message("Listen. To look at your card in private, click your seat and press {C}.")
    if watcher.plays(seat):
        return sentences(Message("Listen: there is nothing to press yet. {Space} skips a line."), peek)
    return Message("You are dead, so time runs fast between the news. {Tab} shows every secret.")


def _night(watcher: Watcher, seat: Seat) -> Text:
    view, several, together = watcher.view(seat), watcher.plan.humans > 1, watcher.public.awake
    keep = Message("Keep the laptop until the curtain falls.") if several else ""
    if watcher.sees(seat) and (watcher.plays(seat) or not together):
        note = watcher.table.screens.seat(seat, brief=True).note
        told = words.on_one_line(Page("", note.text, big=note.big)) if note else ""
        if found := told if together else view.found or told:
            return sentences(found, Message("There is nothing to press."), keep)
        if watcher.device(seat) == PODS and not together:
            return sentences(Message("You are awake. Read your pod; {Left} {Right} turn its pages."), keep)
        return sentences(Message("You are awake, and there is nothing to press just now."), keep)
    if not watcher.plays(seat):
        return Message("You are dead, and the night runs fast. {Tab} shows every secret.")
    pretend = Message("Tap the arrows, so that nobody can tell.")
    meanwhile = pretend if several else Message("Time runs fast until you are needed.")
    return sentences(Message("You are asleep."), view.wakes, meanwhile, keep)
