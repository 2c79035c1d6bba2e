"""The real server, in a process of its own on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

from tests.phones import Phone, client

ROOT = Path(__file__).parents[1]
SERVE = (sys.executable, "-m", "app", "--host", "127.0.0.1", "--port", "{port}")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """A context manager. `command` may hold "{port}", and `env` adds to the environment."""

    def __init__(self, instance, command=SERVE, env=None, cwd=ROOT):
        self.instance, self.port, self.cwd = Path(instance), free_port(), cwd
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [str(word).format(port=self.port) for word in command]
        ours = {name: value for name, value in os.environ.items() if not name.startswith("MAFIA_")}
        self.env = ours | {"MAFIA_INSTANCE": str(instance), "PYTHONUNBUFFERED": "1"}
        self.env |= {"MAFIA_HOST": "127.0.0.1"} | (env or {})  # so links name no other address
        self.log = self.instance.with_suffix(".log")

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.cwd, env=self.env, stdout=log, stderr=log
            )
        with client(self.url) as probe:
            for _ in range(3000):
                assert self.process.poll() is None, self.log.read_text()
                try:
                    probe.get("/healthz").raise_for_status()
                    return self
                except httpx.TransportError:
                    time.sleep(0.02)
        self.stop(signal.SIGKILL)
        raise TimeoutError(self.log.read_text())

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(30)

    def phone(self, name="Stranger", language="en"):
        return Phone(client(self.url, language), name)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
