"""One measured number."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """`target` is for reading, such as "30 or less". A figure without one always holds."""

    name: str
    value: float
    unit: str
    target: str = ""
    holds: bool = True

    @classmethod
    def at_most(cls, name: str, value: float, unit: str, most: float) -> "Figure":
        return cls(name, value, unit, f"{most:g} or less", value <= most)

    @classmethod
    def at_least(cls, name: str, value: float, unit: str, least: float) -> "Figure":
        return cls(name, value, unit, f"{least:g} or more", value >= least)
