"""Starts a table server, and runs the command in the arguments with the server's address after it."""

import re
import subprocess
import sys
import tempfile

with tempfile.TemporaryDirectory() as folder:
    serve = [sys.executable, "-m", "nard", "serve", "--port", "0", "--database", f"{folder}/tables.sqlite"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"(?:ws|http)://[\d.]+:\d+", server.stdout.readline())[0]
            status = subprocess.call([*sys.argv[1:], address])
        finally:
            server.terminate()
sys.exit(status)
