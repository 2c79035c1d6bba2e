"""What a change pushes: small pieces of HTML, each with the audience that may have it."""

from collections.abc import Iterator

from markupsafe import Markup

from mafia.rules import require
from mafia.rules.events import As
from mafia.rules.night import orders
from mafia.store import posts
from mafia.store.change import Change
from mafia.web.live.board import Board
from mafia.web.site import address
from mafia.web.text import quotes

IN_PUBLIC = "public"  # wider than everyone in the room: the shared screen needs only the link


def of(change: Change, heard: set[str]) -> Iterator[tuple[str, Markup]]:
    """The pieces for these audiences, in the present language."""
    game, game_id = change.dealt, change.game_id
    board = Board(change.room, require(change.row, "no_game"), game)
    if change.public:
        pieces = board.changes_since(require(change.before, "no_game"))
        pieces += [
            board.event(e) for e in change.events if e.counts_as(As.VOTE) or e.kind == "remark"
        ]
        yield IN_PUBLIC, Markup().join(pieces)
    # A town player's picks are drawn like a team's, or the time taken would tell them apart.
    givers = {e.to: e.args["giver"] for e in change.events if e.is_a_pick and e.to in heard}
    for audience, giver in givers.items():
        yield (
            audience,
            board.draw("card/_picks.html", orders=orders.known_to(game, game.seat(giver))),
        )
    for post in (post for post in change.posts if post.channel in heard):
        if game.settings.one_screen:
            yield post.channel, board.line(post)
        else:
            text = quotes.shown(post.text, posts.hidden(game_id, post.channel))
            yield (
                post.channel,
                board.draw("talk/_new.html", post=post, text=text, site=address.site()),
            )
