"""How fast time runs by itself. It goes by public facts, and with one person also by what they know."""

from controller.table.observer import Stage
from controller.table.prompt import Style
from engine.events import Died, PhaseBegan, Seat, Voted
from sim.window.watcher import Watcher

LOBBY, CHORES, SLEEP, DEAD, LULL = 40.0, 8.0, 12.0, 5.0, 4.0
# Time to hear the chime of one's own scan, to take in what the night has shown, and to read a remark.
CHIME_MS, TAKE_IN_MS, LULL_MS = 800, 7000, 3000


def hurry(watcher: Watcher, now: int) -> float:
    """1 is real time."""
    plan, stage, quiet_at = watcher.plan, watcher.public.stage, watcher.public.quiet_at
    news = watcher.telling if now < quiet_at else None
    if stage is Stage.LOBBY:
        return 1 if watcher.in_game else LOBBY
    joining = stage is Stage.JOINING and plan.shared and watcher.host_prompt() is None
    if joining or (stage is Stage.BRIEFING and not plan.briefing):
        return LOBBY
    if plan.shared or stage in (Stage.BRIEFING, Stage.PAUSED, Stage.ENDING):
        return 1
    playing = [seat for seat in watcher.humans if watcher.plays(seat)]
    if watcher.public.night:
        return 1 if playing and news else _by_night(watcher, playing, now)
    if (watcher.host_prompt() and not watcher.table.asking("all-ready")) or any(
        map(watcher.owed, watcher.humans)
    ):
        return 1
    if stage is not Stage.PLAYING:
        heard = any(now < watcher.last_activity.get(seat, -CHIME_MS) + CHIME_MS for seat in watcher.humans)
        return 1 if heard and stage is Stage.DEALING else CHORES
    if plan.humans and not playing:
        is_dawn = isinstance(news, PhaseBegan) and not news.night
        return 1 if is_dawn or isinstance(news, Died | Voted) else DEAD
    return 1 if now < quiet_at + LULL_MS else LULL


def against_the_clock(watcher: Watcher) -> bool:
    """Whether somebody has a turn, which may run out. No speed that they have chosen takes it from them."""
    owed = filter(None, map(watcher.owed, watcher.humans))
    return not watcher.plan.shared and any(prompt.style is not Style.HOLD for prompt in owed)


def _by_night(watcher: Watcher, playing: list[Seat], now: int) -> float:
    if watcher.plan.humans > 1:
        return 1 if playing else SLEEP
    if not playing or not watcher.sees(seat := playing[0]):
        return SLEEP
    if watcher.public.awake:
        picked = watcher.closes_at is not None and now > watcher.last_activity.get(seat, 0) + CHIME_MS
        return LULL if picked and not watcher.owed(seat) else 1
    return 1 if watcher.owed(seat) or now < watcher.last_activity.get(seat, 0) + TAKE_IN_MS else LULL
