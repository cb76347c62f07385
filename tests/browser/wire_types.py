"""Print TypeScript's types for what pages send and are sent, so that `tsc` holds the pages to the table.

python -m tests.browser.wire_types > build/js/wire.d.ts
"""

import json
from collections.abc import Iterable

from msgspec import inspect

from controller.seats.league_view import LeagueView
from controller.seats.moderator_screen import ModeratorPage
from controller.seats.phone_screens import BoardPage, HostPage, SeatPage
from hardware.phones.messages import Hello, Message, Request

PLAIN = {
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.NoneType: "null",
}


def _one_of(values: Iterable[object]) -> str:
    return " | ".join(json.dumps(value) for value in values)


class Declarations:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}

    def name(self, type_: inspect.Type) -> str:
        """The type as TypeScript writes it. Any struct in it is declared."""
        match type_:
            case inspect.StructType() | inspect.DataclassType():
                return self._declare(type_)
            case inspect.Metadata():
                return self.name(type_.type)
            case inspect.UnionType():
                return " | ".join(map(self.name, type_.types))
            case inspect.VarTupleType() | inspect.ListType():
                return f"ReadonlyArray<{self.name(type_.item_type)}>"
            case inspect.DictType():
                return f"Record<string, {self.name(type_.value_type)}>"
            case inspect.LiteralType():
                return _one_of(type_.values)
            case inspect.EnumType():
                return _one_of(member.value for member in type_.cls)
        return PLAIN[type(type_)]

    def _declare(self, struct: inspect.StructType | inspect.DataclassType) -> str:
        # The table sends every field, and a page may leave out those that have a default.
        optional = "?" if issubclass(struct.cls, Message) else ""
        fields = []
        if isinstance(struct, inspect.StructType) and struct.tag_field:
            fields.append(f"{struct.tag_field}: {json.dumps(struct.tag)}")
        fields += [
            f"{field.encode_name}{'' if field.required else optional}: {self.name(field.type)}"
            for field in struct.fields
        ]
        name = struct.cls.__name__
        self.interfaces[name] = f"interface {name} {{ {'; '.join(fields)} }}"
        return name


def main() -> None:
    declarations = Declarations()
    for root in (SeatPage, BoardPage, HostPage, ModeratorPage, LeagueView, Hello):
        declarations.name(inspect.type_info(root))
    requests = f"type Request = {declarations.name(inspect.type_info(Request))};"
    print("declare namespace Wire {", *declarations.interfaces.values(), requests, "}", sep="\n")


if __name__ == "__main__":
    main()
