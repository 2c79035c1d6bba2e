"""All that the viewers of one game are sent."""

import re

# These differ between any two games, and so are cut out before answers are compared.
FORM_TOKEN = re.compile(r'name="csrf_token" value="[^"]+')
NEW_ROOM = re.compile(r"/r/[A-Z2-9]{8}")
NEW_COOKIE_OR_DATE = re.compile(r"^Set-Cookie: mafia=[^;]+; Expires=[^;]+|^Date: .*", re.MULTILINE)


class Transcript:
    def __init__(self, site, home):
        self.site, self.home = site, home
        self.entries = []  # each is a viewer, a question and the answer
        self.streams = {}  # for each viewer, every message with its time

    def listen(self, viewer, phone, page):
        self.streams[viewer] = self.site.listen(phone, f"{page}/stream")

    def add(self, viewer, question, answer):
        self.entries.append((viewer, question, answer))

    def add_response(self, viewer, question, response):
        """Its status, its headers and its body."""
        assert response.status_code < 500, question
        head = NEW_COOKIE_OR_DATE.sub("(new)", f"{response.status}\n{response.headers}")
        text = FORM_TOKEN.sub("(token)", head + response.text)
        text = NEW_ROOM.sub("/r/new", text.replace(self.home, "/r/ours"))
        self.add(viewer, question, text)

    def close_streams(self):
        """Add what each stream has carried so far. Later messages are not compared."""
        for viewer, messages in self.streams.items():
            self.add(viewer, "stream", list(messages))
        self.streams = {}
