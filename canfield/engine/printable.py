"""Lets `f"{move:>4}"` line up what `print(move)` shows."""


class Printable:
    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)
