"""How the rules say no."""

from typing import TypeVar

T = TypeVar("T")


class Refusal(Exception):
    """A reason code, the § behind it if there is one, and the figures that its words need."""

    def __init__(self, code: str, rule: int | None = None, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.rule = rule
        self.details = details


def require(needed: T | None, code: str, rule: int | None = None, **details: object) -> T:
    """Hand back what is needed, or refuse if it is false or missing."""
    if not needed:
        raise Refusal(code, rule, **details)
    return needed
