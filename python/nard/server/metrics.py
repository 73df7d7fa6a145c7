"""The figures that `/metrics` gives. Each process has its own."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

if TYPE_CHECKING:
    from .hub import Hub


class Metrics:
    def __init__(self, current: Callable[[], "Hub | None"]) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def gauge(name: str, meaning: str, read: Callable[["Hub"], float]) -> None:
            Gauge(name, meaning, registry=registry).set_function(
                lambda: read(hub) if (hub := current()) else 0
            )

        gauge("nard_database_up", "Whether the database works", lambda hub: not hub.is_down)
        gauge("nard_open_tables", "Tables that are open in this process", lambda hub: len(hub.tables))
        gauge("nard_connections", "Open WebSockets", lambda hub: len(hub.connections))
        gauge("nard_queued_players", "Players who wait for an opponent", lambda hub: len(hub.waiters))
        buckets = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5)
        self.writes = Histogram(
            "nard_write_seconds", "Time to store a change", buckets=buckets, registry=registry
        )
        self.races = Counter(
            "nard_races", "Changes redone because another process was first", registry=registry
        )
        self.results = Counter("nard_results", "Tables that were played to the end", registry=registry)
        self.untaken = Counter("nard_untaken_results", "Failed tries at telling a result", registry=registry)
        self.failures = Counter("nard_database_failures", "Times that the database failed", registry=registry)
        self.refusals = Counter(
            "nard_refusals", "Requests that were turned away", ["reason"], registry=registry
        )
