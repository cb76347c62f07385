"""The evening's code and the tokens, and keeping them across a restart."""

import asyncio
import hashlib
import hmac
import unicodedata
from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import Annotated, Final, NamedTuple

import msgspec

from hardware.phones import limits

# Digits, since the table can say them and a phone has a pad for them.
CODE_DIGITS: Final = 6
TOKEN_BYTES: Final = 16

RandomBytes = Callable[[int], bytes]


class Keep(NamedTuple):
    """`write` takes the code and the tokens as JSON. `saved` returns once what it has taken is safe."""

    write: Callable[[object], object]
    saved: Callable[[], Awaitable[None]]


class _Kept(msgspec.Struct):
    """Phones are kept by id, oldest first. An id is its token's digest, so no seat's token is stored."""

    code: Annotated[str, msgspec.Meta(pattern=rf"^[0-9]{{{CODE_DIGITS}}}\Z")]
    host: Annotated[str, msgspec.Meta(pattern=rf"^[0-9a-f]{{{2 * TOKEN_BYTES}}}\Z")]
    # Whether each has ever had a seat.
    phones: dict[str, bool] = {}
    signed_out: list[str] = []
    # A token for the host's page for each phone that has been given it, so that one can be taken back alone.
    lent: dict[str, str] = {}
    # The token for the moderator's page, and the phone that it was made for, if any.
    moderator: str = ""
    moderators_phone: str = ""


def phone_id(token: str) -> str:
    return "phone:" + hashlib.sha256(token.encode()).hexdigest()[: 2 * TOKEN_BYTES]


def _plain_digits(typed: str) -> str:
    """Any script's digits as ASCII's, less spaces and invisible marks, such as those of direction."""
    visible = (it for it in typed if not it.isspace() and unicodedata.category(it) != "Cf")
    return "".join(str(unicodedata.decimal(it, it)) for it in visible)


class Tokens:
    def __init__(self, random_bytes: RandomBytes) -> None:
        self._random_bytes = random_bytes
        self._kept = _Kept(self._new_code(), self._new_token())
        self._keep: Keep | None = None
        self._unsaved = True
        self._saving = asyncio.Lock()

    def restore(self, kept: object, keep: Keep) -> None:
        """What cannot be read is replaced: phones then join afresh, and take over their seats."""
        self._keep = keep
        try:
            self._kept = msgspec.convert(kept, _Kept)
        except msgspec.ValidationError:
            return
        self._unsaved = False

    def write(self) -> None:
        """At once, so that a change is kept together with whatever else the table does at one go."""
        if self._unsaved and self._keep is not None:
            self._keep.write(msgspec.to_builtins(self._kept))

    async def save(self) -> None:
        """Return once every change so far is kept. Changes made during one write share the next."""
        async with self._saving:
            if self._unsaved and self._keep is not None:
                self.write()
                self._unsaved = False
                try:
                    await self._keep.saved()
                except BaseException:
                    self._unsaved = True
                    raise

    @property
    def code(self) -> str:
        return self._kept.code

    @property
    def host(self) -> str:
        return self._kept.host

    @property
    def lent(self) -> Mapping[str, str]:
        return self._kept.lent

    @property
    def moderator(self) -> str:
        return self._kept.moderator

    @property
    def moderators_phone(self) -> str:
        return self._kept.moderators_phone

    def is_moderator(self, token: str) -> bool:
        return bool(self.moderator) and hmac.compare_digest(token.encode(), self.moderator.encode())

    def is_code(self, code: str) -> bool:
        return hmac.compare_digest(_plain_digits(code).encode(), self.code.encode())

    def is_host(self, token: str) -> bool:
        return any(
            hmac.compare_digest(token.encode(), it.encode()) for it in (self.host, *self.lent.values())
        )

    def knows(self, phone: str) -> bool:
        return phone in self._kept.phones

    def is_signed_out(self, phone: str) -> bool:
        return phone in self._kept.signed_out

    def issue(self, in_use: Collection[str]) -> str:
        """When there are too many, forget one that is not in use: first, one that never had a seat."""
        phones = self._kept.phones
        if len(phones) >= limits.TOKENS and (idle := [each for each in phones if each not in in_use]):
            del phones[min(idle, key=phones.__getitem__)]
        token = self._new_token()
        phones[phone_id(token)] = False
        self._unsaved = True
        return token

    def mark_seated(self, phones: Collection[str]) -> None:
        """It is kept with the next change, which is the first that could forget anybody."""
        for phone in filter(self.knows, phones):
            del self._kept.phones[phone]
            self._kept.phones[phone] = True

    def sign_out(self, phone: str) -> None:
        if self._kept.phones.pop(phone, None) is not None:
            self._kept.signed_out = [*self._kept.signed_out, phone][-limits.TOKENS :]
            self._unsaved = True

    def renew_host(self) -> None:
        self._kept.host, self._kept.lent = self._new_token(), {}
        self._unsaved = True

    def lend_host(self, phone: str) -> None:
        self._kept.lent.setdefault(phone, self._new_token())
        self._unsaved = True

    def take_back_host(self, phone: str) -> None:
        self._kept.lent.pop(phone, None)
        self._unsaved = True

    def set_moderator(self, wanted: bool, phone: str) -> None:
        self._kept.moderator, self._kept.moderators_phone = self._new_token() if wanted else "", phone
        self._unsaved = True

    def forget_all_but(self, phones: Collection[str]) -> None:
        self._kept.phones = {phone: sat for phone, sat in self._kept.phones.items() if phone in phones}
        self._unsaved = True

    def renew_code(self) -> None:
        self._kept.code = self._new_code()
        self._unsaved = True

    def _new_token(self) -> str:
        return self._random_bytes(TOKEN_BYTES).hex()

    def _new_code(self) -> str:
        return str(int.from_bytes(self._random_bytes(8)) % 10**CODE_DIGITS).zfill(CODE_DIGITS)
