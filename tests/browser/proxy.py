"""A bad link between the browsers and the server, on loopback."""

import threading
import time
from collections import Counter
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle

LOST_REQUEST, LOST_ANSWER, PASSED = "lost request", "lost answer", "passed"


class Proxy(ThreadingHTTPServer):
    """A context manager. `forms` and `refreshes` give the fates of those requests, in turn.

    Pages and files always pass: when they do not, the browser shows an error page of its own.
    """

    def __init__(self, server, delay=0.0, forms=(PASSED,), refreshes=(PASSED,), streams=True):
        super().__init__(("127.0.0.1", 0), Relay)
        self.url, self.upstream = f"http://127.0.0.1:{self.server_port}", server.port
        self.delay, self.streams, self.met = delay, streams, Counter()
        self.fates = {"POST": cycle(forms), "GET": cycle(refreshes)}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Relay(BaseHTTPRequestHandler):
    def relay(self):
        proxy, body = self.server, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        at_risk = self.command == "POST" or "HX-Request" in self.headers
        fate = next(proxy.fates[self.command]) if at_risk else PASSED
        proxy.met[self.command, fate] += 1
        time.sleep(proxy.delay / 2)
        if fate == LOST_REQUEST:
            return
        upstream = HTTPConnection("127.0.0.1", proxy.upstream)
        with closing(upstream), suppress(OSError, HTTPException):
            upstream.request(self.command, self.path, body or None, dict(self.headers))
            answer = upstream.getresponse()
            time.sleep(proxy.delay / 2)
            if answer.getheader("Content-Type") == "text/event-stream" and not proxy.streams:
                self.rfile.read()  # held back until the browser hangs up
            elif fate != LOST_ANSWER:
                self.pass_on(answer)

    do_GET = do_POST = relay

    def pass_on(self, answer):
        self.send_response_only(answer.status)
        for name, value in answer.getheaders():
            if name.lower() != "transfer-encoding":
                self.send_header(name, value)
        self.end_headers()
        while chunk := answer.read1():
            self.wfile.write(chunk)
