"""What a player can say about themself and others, in a form that bots can weigh."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple, Self

from engine.events import Seat, Value
from engine.messages import Message
from engine.werewolf.catalogue import Roles
from engine.werewolf.role import Role
from engine.werewolf.sides import VILLAGE

# By whether the speaker is the target, and whether the target is said to be a wolf.
_FINDINGS = {
    (False, True): Message("I am {card}, and {other} is a wolf."),
    (False, False): Message("I am {card}, and {other} is not a wolf."),
    (True, True): Message("I am {card}, and I am a wolf."),
    (True, False): Message("I am {card}, and I am not a wolf."),
}


class Claim(NamedTuple):
    """The speaker's role, or a word on whether `target` is a wolf, or both. None of it need be true."""

    role: str = ""
    target: Seat = 0
    wolf: bool = False

    @property
    def value(self) -> str:
        """As a question offers it: `doctor`, `seer:3:wolf`, `seer:3:clear` or `:3:clear`."""
        return f"{self.role}:{self.target}:{'wolf' if self.wolf else 'clear'}" if self.target else self.role

    @classmethod
    def read(cls, value: Value) -> Self:
        role, target, verdict = (*str(value).split(":"), "0", "")[:3]
        return cls(role, int(target), verdict == "wolf")

    def words(self, roles: Roles, me: Seat = 0) -> Message:
        """In the first person, as `me` says it."""
        if not self.role:
            said = Message("I am not a wolf.") if self.target == me else Message("{other} is not a wolf.")
            return said(other=self.target)
        many = self.role in roles and roles[self.role].most > 1
        card = (Message("a {card}") if many else Message("the {card}"))(card=roles.named(self.role))
        said = _FINDINGS[self.target == me, self.wolf] if self.target else Message("I am {card}.")
        return said(card=card, other=self.target)


def claims_on_offer(deck: Iterable[Role], living: Sequence[Seat]) -> tuple[str, ...]:
    """Any of the village's roles in this deck; a finding, for a role that has them; and vouching."""
    roles = [role for role in deck if role.side == VILLAGE]
    findings = [_findings(role.id, seat) for role in roles if role.finds_wolves for seat in living]
    vouching = [_findings("", seat)[1] for seat in living]
    return (*[role.id for role in roles], *chain.from_iterable(findings), *vouching)


@cache
def _findings(role: str, seat: Seat) -> tuple[str, str]:
    return Claim(role, seat, True).value, Claim(role, seat, False).value
