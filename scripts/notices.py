"""Writes the licence notices of the crates that are compiled into a library, to ship beside it.

python3 scripts/notices.py ffi/Cargo.toml OUT
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)


def cargo(manifest: str, *arguments: str) -> str:
    command = ["cargo", *arguments, "--quiet", "--manifest-path", manifest]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def notices(manifest: str) -> str:
    # What runs only during the build is not shipped.
    tree = cargo(manifest, "tree", "--target=all", "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    lines = ["nard is built with Rust's standard library (MIT OR Apache-2.0), and with these crates.", ""]
    crates_by_text = defaultdict(list)
    for package in json.loads(cargo(manifest, "metadata", "--format-version=1"))["packages"]:
        name = f"{package['name']} v{package['version']}"
        if name in linked and package["source"]:
            lines.append(f"{name}: {package['license']}: {package['repository']}")
            for file in sorted(Path(package["manifest_path"]).parent.iterdir()):
                if file.is_file() and NOTICE.match(file.name):
                    crates_by_text[file.read_text("utf-8").strip()].append(name)
    for text, crates in crates_by_text.items():
        lines += ["", "=" * 80, ", ".join(crates), "", text]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    Path(sys.argv[2]).write_text(notices(sys.argv[1]), "utf-8")
