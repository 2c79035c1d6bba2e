"""`app` is for `flask run`, gunicorn and other WSGI servers. `python app.py` is `mafia serve`."""

import logging

from mafia import cli
from mafia.web import create_app, instance, ticker

if __name__ == "__main__":
    cli.serve()
else:
    try:
        app = create_app()
    except instance.CannotStart as problem:
        raise SystemExit(str(problem)) from None
    ticker.start(app)
    # `flask run` logs every address, and some hold a recovery code.
    logging.getLogger("werkzeug").addFilter(lambda record: "code=" not in record.getMessage())
