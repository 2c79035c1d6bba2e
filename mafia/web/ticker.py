"""Ends phases on time when nobody has a page open, and sends reminders that had to wait."""

import threading
import time

from flask import Flask

from mafia.store import change

REST = 5  # seconds for which a game that failed to settle is left alone


def tick(app: Flask, resting: dict[int, float]) -> None:
    """Settle every overdue game. One that is broken holds up no other, and is logged once."""
    with app.app_context():
        now, overdue = change.world().now(), change.overdue_rooms()
        for room_id in resting.keys() - overdue:
            del resting[room_id]
        for room_id in overdue:
            if not now < resting.get(room_id, 0) <= now + REST:  # the clock may be set back
                try:
                    change.settle(room_id)
                    resting.pop(room_id, None)
                except Exception:
                    if room_id not in resting:
                        app.logger.exception("The game in room %d could not be settled", room_id)
                    resting[room_id] = now + REST
        app.extensions["reminders"].retry(now)


def start(app: Flask) -> None:
    def run() -> None:
        resting: dict[int, float] = {}
        while True:
            time.sleep(1)
            try:
                tick(app, resting)
            except Exception:
                app.logger.exception("The ticker could not read the database")
                time.sleep(REST)

    threading.Thread(target=run, name="ticker", daemon=True).start()
