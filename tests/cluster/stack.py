"""Two nodes behind nginx, with their PostgreSQL and Redis. `make cluster` runs this."""

import signal
import sys
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

import click

from tests.cluster.programs import MissingError, Nginx, Node, Postgres, Redis, free_port


class Stack(NamedTuple):
    url: str
    nodes: list[Node]
    postgres: Postgres
    redis: Redis


@contextmanager
def stack(*flags, port=None):
    with ExitStack() as running:
        postgres, redis = running.enter_context(Postgres()), running.enter_context(Redis())
        ports = {"a": free_port(), "b": free_port()}
        nginx = running.enter_context(Nginx(ports.values(), port))
        nodes = []
        for name, node_port in ports.items():
            own = (
                "--db",
                postgres.url_for(f"node_{name}"),
                f"--public-url={nginx.url}/node/{name}",
            )
            node = Node(*own, "--redis", redis.url, "--trust-proxy", *flags, port=node_port)
            nodes.append(running.enter_context(node))
        yield Stack(nginx.url, nodes, postgres, redis)


@click.command(context_settings={"ignore_unknown_options": True})
@click.option("--port", default=8000, show_default=True, help="nginx's.")
@click.argument("flags", nargs=-1)
def main(port, flags):
    """FLAGS go to each node. Nothing is kept after Ctrl-C."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        with stack(*flags, port=port) as cluster, suppress(KeyboardInterrupt):
            click.echo(f"Two nodes are serving behind {cluster.url}")
            for node in cluster.nodes:
                click.echo(f"  {node.url}, process {node.process.pid}, log {node.log}")
            click.echo(f"  {cluster.postgres.url}\n  {cluster.redis.url}")
            click.echo("Kill a node to see the other take its rooms. Ctrl-C stops and erases all.")
            signal.pause()
    except (MissingError, OSError) as error:
        raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
