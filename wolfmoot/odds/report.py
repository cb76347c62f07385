"""The result of a trial, for people and as JSON."""

from collections.abc import Sequence
from typing import Any

from engine.games import entry_for
from wolfmoot.console import counted
from wolfmoot.odds.tally import Rate, Tally
from wolfmoot.odds.trial import Trial


def title(trial: Trial) -> str:
    bots = f"{trial.bots} bots" + (f", {trial.wolves} wolves" if trial.wolves else "")
    options = "".join(f", {name} {value}" for name, value in trial.options.items())
    packs = "".join(f", pack {pack.name}" for pack in trial.packs)
    games = counted(trial.games, "game")
    return f"{trial.game}, {trial.seats} seats, {bots}{options}{packs}: {games}, seed {trial.seed}"


def endings(trial: Trial, tally: Tally) -> dict[str, int]:
    """How many games ended in each phase, in the order of play."""

    def place(phase: str) -> tuple[int, bool]:
        name, number = phase.split()
        return int(number), (name == "night") != entry_for(trial.game).night_first

    return {phase: tally.ended[phase] for phase in sorted(tally.ended, key=place)}


def as_json(trial: Trial, tally: Tally) -> dict[str, Any]:
    return {
        "game": trial.game,
        "seats": trial.seats,
        "bots": trial.bots,
        "wolves": trial.wolves or trial.bots,
        "options": dict(trial.options),
        "seed": trial.seed,
        "games": tally.games,
        "decisions": tally.decisions,
        "cpu_seconds": round(tally.cpu_seconds, 6),
        "no_winner": tally.no_winner,
        "ended": endings(trial, tally),
        "won_by": dict(sorted(tally.won_by.items())),
        "cards": {card: {"dealt": tally.dealt[card], "won": tally.won[card]} for card in sorted(tally.dealt)},
        "rates": {
            card: {name: round(share, 5) for name, share in vars(rate).items()}
            for card, rate in sorted(tally.rates().items())
        },
    }


def as_text(trial: Trial, tally: Tally) -> str:
    cards: list[tuple[str, ...]] = [("Card", "Dealt", "Won", "Wins", "95% interval")]
    cards += [
        (card, f"{tally.dealt[card]:,}", f"{tally.won[card]:,}", *_percent(rate))
        for card, rate in tally.rates().items()
    ]
    winners = dict(sorted(tally.won_by.items(), key=lambda item: (-item[1], item[0])))
    if tally.no_winner:
        winners["nobody"] = tally.no_winner
    tables = [
        cards,
        _games("Won by", winners, tally.games),
        _games("Ended in", endings(trial, tally), tally.games),
    ]
    work = f"{tally.decisions:,} decisions in {tally.cpu_seconds:.1f} CPU seconds."
    return "\n\n".join([title(trial), *map(_table, tables), work])


def _games(heading: str, counts: dict[str, int], games: int) -> list[tuple[str, ...]]:
    rows = [(name, f"{count:,}", *_percent(Rate.of(count / games, games))) for name, count in counts.items()]
    return [(heading, "Games", "Share", "95% interval"), *rows]


def _percent(rate: Rate) -> tuple[str, str]:
    return f"{rate.share:.1%}", f"{rate.low:.1%} to {rate.high:5.1%}"


def _table(rows: Sequence[tuple[str, ...]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "   ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]) for name, *figures in rows
    )
