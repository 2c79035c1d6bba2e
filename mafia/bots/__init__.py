"""Computer players that fill empty seats. A bot knows only what a person in its seat would.

`pace` decides which bot moves when. `day` and `night` choose the moves from the bot's `beliefs`.
The `moves` exported here belongs to the simple `baseline` bots, which serve only for comparison.
"""

from mafia.bots.baseline import REASON, moves

__all__ = ["REASON", "moves"]
