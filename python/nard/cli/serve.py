"""Host online tables over WebSockets.

Each table has an unguessable link for each seat, and one for spectators. Tables are kept in
SQLite or PostgreSQL, so play goes on after a restart. With a secret in the variable NARD_SECRET,
the server knows your players by their tickets, and tells you who won.
It needs the extra: pip install '.[serve]'.
"""

import argparse
import contextlib
import os
import signal
import socket
from typing import TYPE_CHECKING, Any

import nard

from .bots import positive

if TYPE_CHECKING:
    from nard.server import App

#: These go to `create_app` under the same names, if they are given.
APP_OPTIONS = (
    *("database", "static", "origins", "guests", "webhook", "queue_wait"),
    *("max_tables", "tables_per_address", "requests_per_second", "keep_days"),
)


def port(text: str) -> int:
    if not 0 <= (value := int(text)) <= 65535:
        raise argparse.ArgumentTypeError(f"must be from 0 to 65535, not {value}")
    return value


def add_arguments(parser: argparse.ArgumentParser) -> None:
    levels = list(map(str, nard.Level))
    add = parser.add_argument
    add(
        "--host", default="127.0.0.1", metavar="ADDRESS", help="where to listen (default: this machine alone)"
    )
    add("--port", type=port, default=8765, help="0 takes any free one (default: %(default)s)")
    add("--database", metavar="PLACE", help="a file, or a postgresql:// URL (default: nard-tables.sqlite)")
    add("--static", metavar="FOLDER", help="also serve these files, such as a game for the browser")
    add(
        "--origin", action="append", dest="origins", metavar="URL", help="let this other site's pages connect"
    )
    add(
        "--proxy",
        action="append",
        metavar="ADDRESS",
        help="believe X-Forwarded-For from this address or network (default: this machine)",
    )

    add = parser.add_argument_group("players and results").add_argument
    add("--guests", action="store_const", const=True, help="with a secret, still serve people with no ticket")
    add("--webhook", metavar="URL", help="post each result here, until it is taken")
    add(
        "--queue-bot",
        choices=[*levels, "none"],
        default="casual",
        metavar="LEVEL",
        help="who plays when the queue finds nobody, or `none` (default: %(default)s)",
    )
    add(
        "--queue-wait", type=float, metavar="SECONDS", help="how long before that bot sits down (default: 20)"
    )

    add = parser.add_argument_group("limits").add_argument
    add("--max-tables", type=positive, metavar="N", help="unfinished tables in all (default: 10000)")
    add("--tables-per-address", type=positive, metavar="N", help="unfinished, of one maker (default: 100)")
    add("--requests-per-second", type=positive, metavar="N", help="from one address (default: 100)")
    add("--keep-days", type=float, metavar="DAYS", help="delete finished tables this old (default: never)")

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
    add("--bot", choices=levels, metavar="LEVEL", help="a bot plays Black")


def run(args: argparse.Namespace) -> int:
    import asyncio
    import logging

    try:
        import uvicorn  # noqa: F401
        import websockets  # noqa: F401

        from nard.server import create_app
    except ImportError as error:
        message = f"the server needs more packages ({error}): in nard's folder, pip install '.[serve]'"
        raise nard.Error(message, nard.Reason.SYSTEM) from None
    order = first_table(args)
    options = {name: value for name in APP_OPTIONS if (value := getattr(args, name)) is not None}
    app = create_app(**options, queue_bot=None if args.queue_bot == "none" else args.queue_bot)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    allow_many_sockets()
    run_loop: Any = asyncio.run
    with contextlib.suppress(ImportError):
        # It has no build for Windows.
        from uvloop import run as run_loop
    with listen(args.host, args.port) as listener:
        return int(run_loop(serve(app, listener, args, order)))


def first_table(args: argparse.Namespace) -> dict[str, Any] | None:
    if args.table is None:
        if args.length or args.clock or args.bot:
            raise nard.Error(
                "--length, --clock and --bot describe the table that --table makes, so give that too"
            )
        return None
    clock = args.clock and nard.Clock(*(seconds * 1000 for seconds in args.clock))
    # Bad terms are refused before any file is made.
    nard.Host(args.table, args.length, clock=clock)
    return {"rules": args.table, "length": args.length, "clock": clock and clock._asdict(), "bot": args.bot}


def allow_many_sockets() -> None:
    """Many systems start a process with room for only 1,024 open files. Windows has no such limit."""
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))


def listen(address: str, number: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    listener = socket.create_server((address, number), family=family, backlog=2048)
    # Accepted sockets inherit this. Without it, a second small message would wait for the first's receipt.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def place_for_links(address: str, number: int) -> str:
    # These mean every address of this machine, and no other machine could follow a link to them.
    if address in ("0.0.0.0", "::"):
        return f"{socket.gethostname()}:{number}"
    return f"[{address}]:{number}" if ":" in address else f"{address}:{number}"


async def serve(
    app: "App", listener: socket.socket, args: argparse.Namespace, order: dict[str, Any] | None
) -> int:
    import uvicorn

    config = uvicorn.Config(
        app,
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=args.proxy or os.environ.get("FORWARDED_ALLOW_IPS") or ["127.0.0.1", "::1"],
        timeout_graceful_shutdown=2,
        ws="websockets-sansio",
        # A message a little too long gets a refusal. One far too long is not read, and closes its connection.
        ws_max_size=16 * nard.MAX_REQUEST_BYTES,
        # Together these notice a silent connection within 15 seconds.
        ws_ping_interval=5,
        ws_ping_timeout=9,
        ws_per_message_deflate=False,
    )
    server, signals = uvicorn.Server(config), []

    def stop(kind: int, _frame: object) -> None:
        signals.append(kind)
        server.should_exit = True

    async with app.lifespan():
        place = place_for_links(*listener.getsockname()[:2])
        lines = [f"Serving on http://{place}"]
        for seat, path in (await app.make_table(order))["links"].items() if order else ():
            page = f"  http://{place}/#table={path.rpartition('/')[2]}" if args.static else ""
            lines.append(f"{seat:<10} ws://{place}{path}{page}")
        # uvicorn stops on these and then raises them again, which must not skip closing the database.
        for kind in (signal.SIGINT, signal.SIGTERM):
            signal.signal(kind, stop)
        print(*lines, sep="\n", flush=True)
        await server.serve([listener])
    return 130 if signal.SIGINT in signals else 0
