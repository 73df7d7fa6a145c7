"""Work cut into seeded shards, done here or on a Ray cluster with the same result."""

import argparse
import collections
import contextlib
import itertools
import logging
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from ._errors import Error
from ._native import Reason, __version__

Shard = TypeVar("Shard")
Result = TypeVar("Result")

# How often a shard is begun again after its worker or its node has died.
RETRIES = 10
SHARDS_IN_FLIGHT_PER_CPU = 3


def add_ray_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--ray",
        metavar="ADDRESS",
        help="share the games over the Ray cluster at HOST:PORT, or 'auto'; the result is the same",
    )


def notices_to_stderr() -> contextlib.AbstractContextManager[object]:
    """Sends standard output to standard error, so that Ray's notices stay out of a command's result."""
    return contextlib.redirect_stdout(sys.stderr)


def run_shards(
    work: Callable[[Shard], Result], shards: Iterable[Shard], ray: str | None = None
) -> Iterator[Result]:
    """Yields `work(shard)` once for each shard, in order.

    `work` must depend on its shard alone, so that one lost with its worker can simply be done again.
    """
    return map(work, shards) if ray is None else _run_on_ray(work, iter(shards), ray)


def _run_on_ray(work: Callable[[Shard], Result], shards: Iterator[Shard], address: str) -> Iterator[Result]:
    with _cluster(address) as ray:
        task, shared_work = ray.remote(max_retries=RETRIES)(_run_shard), ray.put(work)
        pending: collections.deque[Any] = collections.deque()
        try:
            while True:
                window = SHARDS_IN_FLIGHT_PER_CPU * max(1, int(ray.cluster_resources().get("CPU", 1)))
                for shard in itertools.islice(shards, max(0, window - len(pending))):
                    pending.append(task.remote(shared_work, shard, __version__))
                if not pending:
                    return
                yield ray.get(pending[0])
                pending.popleft()
        except ray.exceptions.RayError as error:
            cause = getattr(error, "cause", None) or error
            if isinstance(cause, Error):
                raise cause from None
            raise Error(f"the Ray cluster could not finish a shard: {cause}", Reason.SYSTEM) from error
        finally:
            for unwanted in pending if ray.is_initialized() else ():
                ray.cancel(unwanted)


def _run_shard(work: Callable[[Shard], Result], shard: Shard, version: str) -> Result:
    if version != __version__:
        # Another release may have other nets, and would silently play different games.
        raise Error(f"a Ray worker has nard {__version__}, and this is nard {version}", Reason.UNSUPPORTED)
    return work(shard)


@contextlib.contextmanager
def _cluster(address: str) -> Iterator[Any]:
    """The `ray` module, connected. A connection that the program has already made is used and left open."""
    if not address.strip():
        # Given an empty address, Ray would start a new cluster.
        raise Error("the Ray address is empty: give HOST:PORT, or 'auto'")
    try:
        import ray
    except ImportError as error:
        message = f"a cluster needs Ray: install nard with its 'ray' extra ({error})"
        raise Error(message, Reason.UNSUPPORTED) from error
    if ray.is_initialized():
        yield ray
        return
    try:
        _knock(address)
        ray.init(address=address, logging_level=logging.ERROR, log_to_driver=False)
    except (OSError, ValueError, RuntimeError) as error:
        raise Error(f"cannot join the Ray cluster at {address}: {error}", Reason.SYSTEM) from error
    try:
        yield ray
    finally:
        ray.shutdown()


def _knock(address: str) -> None:
    """Fails at once if nothing listens at the address. Ray would wait long and give a misleading error."""
    import socket
    from urllib.parse import urlsplit

    url = urlsplit(address if "://" in address else f"//{address}")
    if url.port is not None:
        socket.create_connection((url.hostname, url.port), timeout=10).close()
