"""The error that a rule raises when something is not allowed."""

from typing import TypeVar

T = TypeVar("T")


class Refusal(Exception):
    """Holds a reason code, the § behind it if any, and the values for its message's blanks."""

    def __init__(self, code: str, rule: int | None = None, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.rule = rule
        self.details = details


def require(needed: T | None, code: str, rule: int | None = None, **details: object) -> T:
    """Return `needed`, or raise a Refusal if it is false or missing."""
    if not needed:
        raise Refusal(code, rule, **details)
    return needed
