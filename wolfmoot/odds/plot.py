"""The result of a trial, as a picture."""

import importlib.util
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Final

from engine.errors import BadInput
from wolfmoot.odds.report import endings, title
from wolfmoot.odds.tally import Tally
from wolfmoot.odds.trial import Trial
from wolfmoot.outputs import check_writable, writing

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_FORMATS: Final = (".png", ".svg", ".pdf")
_CARD, _DAY, _NIGHT, _INK = "#a8443c", "#e0a83c", "#39497a", "#222222"


def check(path: Path) -> None:
    check_writable(path, _FORMATS)
    if importlib.util.find_spec("matplotlib") is None:
        raise BadInput("--plot needs the extra 'plot': pip install matplotlib")


def save(trial: Trial, tally: Tally, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(11, max(4.2, 1.6 + 0.34 * len(tally.dealt))), layout="constrained")
    figure.suptitle(textwrap.fill(title(trial), 100), fontweight="bold", parse_math=False)
    wins, ends = figure.subplots(1, 2, width_ratios=(3, 2))
    _draw_wins(wins, tally)
    _draw_endings(ends, endings(trial, tally), tally.games)
    for axes in (wins, ends):
        axes.spines[["top", "right"]].set_visible(False)
        axes.invert_yaxis()
        axes.margins(x=0.14)
        axes.xaxis.set_major_formatter("{x:g}%")
    with writing(path):
        figure.savefig(path, dpi=120)


def _draw_wins(axes: "Axes", tally: Tally) -> None:
    rates = tally.rates()
    below = [100 * (rate.share - rate.low) for rate in rates.values()]
    above = [100 * (rate.high - rate.share) for rate in rates.values()]
    shares = [100 * rate.share for rate in rates.values()]
    bars = axes.barh(list(rates), shares, 0.65, xerr=[below, above], color=_CARD, ecolor=_INK, capsize=3)
    axes.bar_label(bars, fmt="%.1f%%", padding=4)
    axes.set_title("Wins per copy dealt, with 95% intervals")


def _draw_endings(axes: "Axes", ended: dict[str, int], games: int) -> None:
    colours = [_NIGHT if phase.startswith("night") else _DAY for phase in ended]
    bars = axes.barh(list(ended), [100 * count / games for count in ended.values()], 0.65, color=colours)
    axes.bar_label(bars, fmt="%.1f%%", padding=4)
    axes.set_title("When games end")
