"""Turns a page's C# examples into Program.cs, and their `prints:` comments into expected.txt."""

import re
import sys
from pathlib import Path

page = Path(sys.argv[1]).read_text("utf-8")
blocks = re.findall(r"^```csharp\n(.*?)^```", page, re.S | re.M)
printed = re.findall(r"// prints: (.*)", "".join(blocks))
if not printed:
    sys.exit(f"{sys.argv[1]} has no example that prints")
usings = re.findall(r"`(using [\w.]+;)`", page)
Path("Program.cs").write_text("\n".join([*usings, *(f"{{\n{block}}}" for block in blocks)]), "utf-8")
Path("expected.txt").write_text("\n".join([*printed, ""]), "utf-8")
