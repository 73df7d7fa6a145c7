"""The base of the enums that the compiled module defines."""

import enum


class Named(str, enum.Enum):
    """An enum whose members are, and print as, their names in nard's text forms."""

    __str__ = str.__str__
    __hash__ = str.__hash__

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"
