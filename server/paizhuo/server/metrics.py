"""What /metrics reports."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import CollectorRegistry, Counter, Gauge, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

LATENCY_BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0)
_LABELS = (*map(str, LATENCY_BOUNDS), "+Inf")


class Metrics(Collector):
    """Actions are counted here, since the library's counters each take a lock."""

    def __init__(self) -> None:
        self.steps = 0
        self._seconds = 0.0
        self.buckets = [0] * len(_LABELS)
        self.registry = registry = CollectorRegistry()
        registry.register(self)
        ProcessCollector(registry=registry)
        self.sockets = Gauge("paizhuo_sockets", "Open WebSockets", registry=registry)
        self.rooms = Gauge("paizhuo_rooms", "Rooms", ["phase"], registry=registry)
        self.queued = Gauge("paizhuo_queued_players", "Players in the queue", registry=registry)
        self.matches = Counter("paizhuo_matches", "Matches settled", ["game"], registry=registry)
        self.errors = Counter("paizhuo_socket_errors", "Errors sent", ["code"], registry=registry)

    def count_steps(self, count: int, seconds: float) -> None:
        self.steps += count
        self._seconds += seconds
        self.buckets[bisect_left(LATENCY_BOUNDS, seconds)] += 1

    def collect(self) -> Iterator[Metric]:
        yield CounterMetricFamily("paizhuo_actions", "Actions stored", self.steps)
        yield HistogramMetricFamily(
            "paizhuo_action_seconds",
            "From an action's arrival until its state is sent",
            buckets=list(zip(_LABELS, accumulate(self.buckets), strict=True)),
            sum_value=self._seconds,
        )
