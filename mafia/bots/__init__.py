"""Players that fill empty seats. A bot has its own view and what its seat has heard, and no more.

`pace` says who moves when. `day` and `night` choose the moves, from a bot's `beliefs`.
"""

from mafia.bots.baseline import REASON, moves

__all__ = ["REASON", "moves"]
