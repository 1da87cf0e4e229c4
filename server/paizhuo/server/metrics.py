"""What /metrics reports."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.sockets = Gauge("paizhuo_sockets", "Open WebSockets", registry=registry)
        self.rooms = Gauge("paizhuo_rooms", "Rooms", ["phase"], registry=registry)
        self.queued = Gauge("paizhuo_queued_players", "Players in the queue", registry=registry)
        self.actions = Counter("paizhuo_actions", "Actions stored", registry=registry)
        self.matches = Counter("paizhuo_matches", "Matches settled", ["game"], registry=registry)
        self.errors = Counter("paizhuo_socket_errors", "Errors sent", ["code"], registry=registry)
        self.latency = Histogram(
            "paizhuo_action_seconds",
            "From an action's arrival until its state is sent",
            buckets=_SECONDS,
            registry=registry,
        )

    def count_steps(self, count: int, seconds: float) -> None:
        self.actions.inc(count)
        self.latency.observe(seconds)
