"""The pieces of a game's page that many see alike. Each is drawn once for a language, and kept.

A piece is kept in a slot of its own, beside the facts that it was drawn from, and is drawn again
when those differ.
"""

from collections import Counter
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any

from flask import Flask, current_app
from markupsafe import Markup

from mafia import rules
from mafia.rules import Event, Game, View
from mafia.rules.day import voting
from mafia.rules.state import NO_EXECUTION
from mafia.rules.views import awards
from mafia.rules.views.turning_points import turning_points
from mafia.store import history, log
from mafia.store.disk.models import GameRow, Post, Room
from mafia.web import pages
from mafia.web.text import language
from mafia.web.words import fronts, narration, story
from mafia.web.words.story import Narrator

MOST_KEPT = 500  # games, each in one language
MOST_LINES = 300  # of one chat, and of events
_ROW = ["game/_pile.html", "game/_reasons.html", "game/_claim.html"]


class Board:
    """One game as everybody sees it, in the present language."""

    def __init__(self, room: Room, row: GameRow, game: Game) -> None:
        self._room, self._game_id, self._seed, self._game = room, row.id, row.seed, game
        self._slots = current_app.extensions["boards"](
            room.code, room.game_number, language.current.get()
        )
        self._is_live = game.settings.one_screen

    @cached_property
    def _context(self) -> dict[str, Any]:
        view = rules.view(self._game)
        past = self._kept("past", self._room.edition, lambda: self._past(view))
        return {"home": f"/r/{self._room.code}", "view": view, "say": Narrator(view), **past}

    def _past(self, view: View) -> dict[str, object]:
        """What the pieces take from the public log, which is read once for an edition."""
        news, number = log.news(self._game_id), self._room.id + self._room.game_number
        return {
            "narration": narration.narrate(view, news, self._seed, number),
            "tallies": [event for event in news if event.kind == "tally"],
        }

    def for_the_screen(self) -> dict[str, Any]:
        """All that the shared screen is drawn from."""
        return self._context | reports(self._game_id, self._context["view"])

    def draw(self, template: str, **context: object) -> Markup:
        return pages.fragment(template, **self._context | context).strip()

    def _kept(self, slot: object, facts: object, draw: Callable[[], Any]) -> Any:
        drawn_from, drawn = self._slots.get(slot, (None, None))
        if drawn_from != facts:
            self._slots[slot] = facts, (drawn := draw())
        return drawn

    def parts(self) -> dict[str, Markup]:
        """The public parts of a page, and the key of the scene that its news makes."""
        board = self._kept("board", self._room.version, self._draw_board)
        facts = self._room.edition, [len(seat.claims) for seat in self._game.seats]
        news: dict[str, Markup] = self._kept("news", facts, self._draw_news)
        return news | {"headline": self._headline(), "board": board}

    def changes_since(self, before: Game) -> list[Markup]:
        """The pieces that votes, statements and night answers have changed."""
        was, now = _rows(before), _rows(self._game)
        rows = [self._row(seat, facts) for seat, facts in now.items() if facts != was[seat]]
        awaited = [self.draw("game/_awaited.html")] if rows and not self._is_live else []
        return [self._headline(), *(piece for row in rows for piece in row), *awaited]

    def _headline(self) -> Any:
        template = "live/_headline.html" if self._is_live else "game/_headline.html"
        return self._kept("headline", self._room.version, lambda: self.draw(template))

    def _row(self, seat: int, facts: object) -> Any:
        templates = ["live/_seat.html"] if self._is_live else _ROW
        return self._kept(
            ("row", seat),
            (self._room.edition, facts),
            lambda: [self.draw(template, target=seat) for template in templates],
        )

    def _draw_board(self) -> Markup:
        rows = {seat: self._row(seat, facts) for seat, facts in _rows(self._game).items()}
        if self._is_live:
            return self.draw("live/_board.html", rows=rows)
        votes = (
            log.latest_votes(self._game_id, self._game.turn) if self._game.phase == "day" else []
        )
        today = log.news(self._game_id, self._game.turn) if self._game.statements else []
        return self.draw(
            "game/_board.html",
            rows=rows,
            votes=[self.event(each) for each in votes],
            statements=[self.event(each) for each in today if each.kind == "remark"],
        )

    def _draw_news(self) -> dict[str, Markup]:
        told = reports(self._game_id, self._context["view"])
        scene = Markup("news-%d") % self._game.turn if told["front"] else Markup()
        drawn = {name: self.draw(f"game/_{name}.html", **told) for name in ("news", "town")}
        return drawn | {"scene": scene}

    def event(self, event: Event) -> Any:
        """A public event as a line of a feed."""
        template = "live/_event.html" if self._is_live else "game/_event.html"
        slot = ("event", event.serial % MOST_LINES)
        return self._kept(slot, event, lambda: self.draw(template, event=event))

    def line(self, post: Post) -> Any:
        """A line of a Live game's chat. It is found only by someone who holds its post."""
        slot, facts = (post.channel, post.number % MOST_LINES), (post.number, post.hidden)
        return self._kept(slot, facts, lambda: self.draw("live/_line.html", post=post))


def _rows(game: Game) -> dict[int, object]:
    """For each row of the board, all that it shows which can change without a new edition."""
    piles, leading = voting.board(game), voting.leading(game)
    cast = {ballot.voter: ballot.target for ballot in game.ballots if game.settings.one_screen}
    seats = (*range(1, len(game.seats) + 1), NO_EXECUTION)
    talk = Counter(said.speaker for said in game.statements if said.kind == "claim")
    if game.settings.one_screen:  # a face's sheet also has what others say of its player
        talk.update(s.target for s in game.statements if s.target and s.kind != "question")
    return {seat: (piles.get(seat), seat in leading, cast.get(seat), talk[seat]) for seat in seats}


def reports(game_id: int, view: View) -> dict[str, Any]:
    """What the public pieces tell beside the view: the news, the earlier news, and the ending."""
    so_far = log.news(game_id)
    recent = [event for event in so_far if event.turn >= view.turn - 1]
    news = story.news(view, recent)
    front = fronts.front(news)
    told = {"news": news, "front": front}
    if view.phase == "over":
        # If a day followed the last morning paper, that paper did not end the game.
        old = front and front.kind == "paper" and any(e.kind == "day_began" for e in recent)
        tonight = {"leaders": history.leaders(game_id)}
        return told | ending(game_id, view) | tonight | {"front": None if old else front}
    return told | {"earlier": fronts.earlier(so_far, view.turn)}


def ending(game_id: int, view: View) -> dict[str, Any]:
    """What a finished game makes public (§40)."""
    events = log.whole(game_id)
    return {
        "chapters": story.chapters(events),
        "guilty": awards.guilty(view),
        "points": turning_points(view, events),
        "awards": awards.earned(view, events),
        "suspecters": awards.best_suspecters(view, events)[:3],
        "real_names": history.real_names(game_id),
    }


def install(app: Flask) -> None:
    app.extensions["boards"] = lru_cache(MOST_KEPT)(lambda *_key: {})  # each holds a game's slots
