"""Other programs that the tests start on loopback: PostgreSQL, nginx, and a back end that takes webhooks."""

import asyncio
import base64
import contextlib
import glob
import http.server
import itertools
import os
import re
import shutil
import socket
import subprocess
import tempfile
import threading
from pathlib import Path

from serving import SECRET, Place, until
from standardwebhooks import Webhook
from support import ROOT


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


class Cluster:
    """Debian's PostgreSQL, in a temporary folder. It will not run as root."""

    def __init__(self):
        self.programs = Path(max(glob.glob("/usr/lib/postgresql/*/bin")))
        self.user = "postgres" if os.geteuid() == 0 else None
        self.port, self.numbers = free_port(), itertools.count()

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp())
        if self.user:
            shutil.chown(self.folder, self.user)
        self.run(self.programs / "initdb", "--no-sync", "--auth=trust", "--username=nard", "data")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def run(self, *command, check=True):
        subprocess.run(
            list(map(str, command)), cwd=self.folder, user=self.user, check=check, capture_output=True
        )

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -k ''"
        self.run(self.programs / "pg_ctl", "start", "--pgdata=data", "--log=log", "--options", options)

    def crash(self):
        self.run(self.programs / "pg_ctl", "stop", "--pgdata=data", "--mode=immediate", check=False)

    def fill_the_disk(self):
        """Every write to a file fails from now on, until the next start."""
        main = (self.folder / "data/postmaster.pid").read_text().split()[0]
        for process in (main, *Path(f"/proc/{main}/task/{main}/children").read_text().split()):
            self.run("prlimit", f"--pid={process}", "--fsize=0", check=process == main)

    def new_database(self):
        name = f"tables{next(self.numbers)}"
        PostgresDatabase(self, "postgres").sql(f"CREATE DATABASE {name}")
        return PostgresDatabase(self, name)


class PostgresDatabase:
    def __init__(self, cluster, name):
        self.cluster, self.place = cluster, f"postgresql://nard@127.0.0.1:{cluster.port}/{name}"

    def sql(self, statement):
        import asyncpg

        async def run():
            connection = await asyncpg.connect(self.place, server_settings={"search_path": "nard"})
            try:
                return [tuple(row) for row in await connection.fetch(statement)]
            finally:
                await connection.close()

        return asyncio.run(run())


@contextlib.contextmanager
def nginx(folder, servers, edit=lambda configuration: configuration):
    """Runs the configuration that the manual gives, with the tests' ports."""
    (given,) = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/server.md").read_text("utf-8"), re.DOTALL)
    port = free_port()
    for old, new in zip(("127.0.0.1:8765", "127.0.0.1:8766"), itertools.cycle(servers)):
        given = given.replace(old, new.place)
    given = edit(given.replace("listen 80;", f"listen 127.0.0.1:{port};"))
    paths = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log log; {paths} {given} }}"
    )
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as process:
        proxy = Place(f"127.0.0.1:{port}")
        try:
            until(lambda: process.poll() is not None or is_listening(port))
            assert process.poll() is None, (folder / "error.log").read_text()
            with proxy.sockets:
                yield proxy
        finally:
            process.kill()


class BackEnd(http.server.ThreadingHTTPServer):
    """Checks webhooks with the Standard Webhooks library. It gives the `answers` first, and then 204."""

    def __init__(self, *answers):
        super().__init__(("127.0.0.1", 0), Hook)
        self.url, self.answers = f"http://127.0.0.1:{self.server_port}/results", list(answers)
        self.tries, self.taken = [], []
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Hook(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        result = Webhook(base64.b64encode(SECRET.encode()).decode()).verify(body, dict(self.headers))
        status = self.server.answers.pop(0) if self.server.answers else 204
        self.server.tries.append(self.headers["webhook-id"])
        if status == 204:
            self.server.taken.append(result)
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass
