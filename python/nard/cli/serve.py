"""Host online tables over WebSockets.

Each table has an unguessable link for each seat, and one for spectators. Tables are kept in
SQLite, so play goes on after a restart. It needs the extra: pip install '.[serve]'.
"""

import argparse
import contextlib
import importlib.util
from pathlib import Path

import nard

from .bots import positive


def port(text: str) -> int:
    if not 0 <= (value := int(text)) <= 65535:
        raise argparse.ArgumentTypeError(f"must be from 0 to 65535, not {value}")
    return value


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--host", default="127.0.0.1", metavar="ADDRESS", help="where to listen (default: this machine alone)"
    )
    add("--port", type=port, default=8765, help="0 takes any free one (default: %(default)s)")
    add(
        "--database",
        type=Path,
        default=Path("nard-tables.sqlite"),
        metavar="FILE",
        help="(default: %(default)s)",
    )
    add(
        "--static", type=Path, metavar="FOLDER", help="also serve these files, such as a game for the browser"
    )
    add("--origin", action="append", default=[], metavar="URL", help="let pages from this other site connect")
    add("--max-tables", type=positive, default=10_000, metavar="N", help="(default: %(default)s)")
    add = parser.add_argument_group("to make a table at the start, and print its links").add_argument
    add("--table", metavar="RULES", help="its rules, or a rotation such as tavli")
    add(
        "--length",
        type=int,
        default=0,
        metavar="POINTS",
        help="a match to so many points (default: one game)",
    )
    add("--clock", type=int, nargs=2, metavar=("DELAY", "RESERVE"), help="seconds a turn, and for the match")
    add("--bot", choices=list(map(str, nard.Level)), metavar="LEVEL", help="a bot plays Black")


def run(args: argparse.Namespace) -> None:
    import asyncio

    if importlib.util.find_spec("websockets") is None:
        message = "the server needs the websockets package: pip install 'websockets>=14'"
        raise nard.Error(message, nard.Reason.SYSTEM)
    if args.table is None and (args.length or args.clock or args.bot):
        raise nard.Error(
            "--length, --clock and --bot describe the table that --table makes, so give that too"
        )
    if args.static and not args.static.is_dir():
        raise nard.Error(f"--static takes a folder, and {args.static} is not one")
    if args.static and args.database.resolve().is_relative_to(args.static.resolve()):
        raise nard.Error("the database is inside the --static folder, where anyone could read it; move one")
    clock = args.clock and nard.Clock(*(seconds * 1000 for seconds in args.clock))
    host = None if args.table is None else nard.Host(args.table, args.length, clock=clock)
    allow_many_sockets()
    asyncio.run(serve(args, host))


def allow_many_sockets() -> None:
    """Many systems start a process with room for only 1,024 open files. Windows has no such limit."""
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))


async def serve(args: argparse.Namespace, host: nard.Host | None) -> None:
    from nard.server.sockets import Server
    from nard.server.store import Store

    with contextlib.closing(Store(args.database)) as store:
        origins = [origin.rstrip("/") for origin in args.origin]
        server = Server(store, args.max_tables, args.static and args.static.resolve(), origins)
        async with await server.listen(args.host, args.port) as listener:
            address, number, *_ = next(iter(listener.sockets)).getsockname()
            place = f"[{address}]:{number}" if ":" in address else f"{address}:{number}"
            lines = [f"Serving on http://{place}"]
            if host:
                links = await server.make_table(host, args.bot)
                lines += [f"{seat:<10} ws://{place}{path}" for seat, path in links.items()]
            print(*lines, sep="\n", flush=True)
            await listener.serve_forever()
