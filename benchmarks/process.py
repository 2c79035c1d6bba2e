"""The server as a process of its own, and what Linux says that it uses."""

import asyncio
import os
import re
import socket
import sqlite3
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.phones import Phone
from mafia import rules
from mafia.store.disk.database import FILE


class Server:
    def __init__(self, instance: str) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self._instance = instance

    async def start(self) -> None:
        """Returns once it answers."""
        command = [sys.executable, "-m", "benchmarks.server", str(self.port)]
        variables = os.environ | {"MAFIA_INSTANCE": self._instance}
        self._process = subprocess.Popen(command, env=variables)
        while self._process.poll() is None:
            try:
                await Phone(self.port).get("/healthz")
            except OSError:
                await asyncio.sleep(0.02)
            else:
                return
        raise ChildProcessError("The server did not start.")

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def newest_game(self) -> rules.Game:
        with closing(sqlite3.connect(Path(self._instance, FILE))) as file:
            return rules.loads(file.execute("SELECT state FROM games ORDER BY -id").fetchone()[0])

    def megabytes(self) -> float:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(re.findall(r"VmRSS:\s+(\d+)", status)[0]) / 1024

    def cpu_seconds(self) -> float:
        stat = Path(f"/proc/{self._process.pid}/stat").read_text()
        user, system = stat.rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@asynccontextmanager
async def serving() -> AsyncIterator[Server]:
    with TemporaryDirectory() as instance:
        server = Server(instance)
        try:
            await server.start()
            yield server
        finally:
            server.kill()
