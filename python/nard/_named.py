"""The base of the enums that the compiled module defines."""

import enum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing_extensions import Self


class Named(str, enum.Enum):
    """An enum whose members are, and print as, their names in nard's text forms."""

    if TYPE_CHECKING:
        _value_: str

        def __new__(cls, value: str) -> "Self": ...

    __str__ = str.__str__
    __hash__ = str.__hash__

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"
