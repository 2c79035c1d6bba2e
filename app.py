"""`app` is for `flask run`, gunicorn and other WSGI servers. `python app.py` is `mafia serve`."""

import logging
import sys
from pathlib import Path

from click import ClickException

from mafia import cli
from mafia.web import create_app
from mafia.web.live import ticker
from mafia.web.site import instance

if __name__ == "__main__":
    cli.main(["serve", *sys.argv[1:]])
else:
    try:
        app = create_app()
    except ClickException as problem:
        raise SystemExit(str(problem)) from None
    print(instance.describe(Path(app.instance_path), app.config["MAFIA"]), file=sys.stderr)
    ticker.start(app)
    # `flask run` logs every address, and some hold a recovery code.
    logging.getLogger("werkzeug").addFilter(lambda record: "code=" not in record.getMessage())
