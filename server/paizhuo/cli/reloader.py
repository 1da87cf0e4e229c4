"""Replaces the server of ``paizhuo serve --dev`` whenever the studio's files are saved.

Each server is a child process. It loads the files while the old one still serves, so a save that
does not load costs nothing.
"""

import multiprocessing
import os
import signal
import socket
import sys
import sysconfig
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import cache_from_source
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import click
import watchfiles

import paizhuo
from paizhuo.cli.launch import configure, run
from paizhuo.server.settings import Settings
from paizhuo.server.studio.loading import own_traceback

_GLANCE_MS = 100
_DRAIN_SECONDS = 15  # a game that loops for ever would never let its server stop
_WAITING = "save a file to start the server again."
_NOT_THE_STUDIOS = (
    Path(sysconfig.get_path("stdlib")).resolve(),
    Path(paizhuo.__file__).resolve().parent,
    Path(__file__).resolve().parents[1],
)


def supervise(options: dict[str, Any]) -> None:
    """Serve with these settings, until SIGINT or SIGTERM."""
    chosen = Settings(**options)
    if chosen.db.endswith(":memory:") or chosen.db == "sqlite://":
        _say("The database is in memory, so each reload forgets every player and match.")
    options = options | {"port": chosen.port or _free_port(chosen.host)}
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda heard, _: signals.append(heard))

    watcher = _Watcher()
    serving: _Server | None = None
    loading: _Server | None = _Server(options, first=True)
    try:
        while not signals:
            if saved := watcher.saved():
                _say(f"Reloading for {', '.join(sorted(path.name for path in saved))}")
                first = loading is not None and loading.first
                if loading:
                    loading.kill()
                watcher.drop_bytecode()
                loading = _Server(options, first)
            elif loading and loading.link.poll():
                loaded, files = loading.report()
                watcher.add(files)
                if loaded:
                    if serving:
                        serving.stop()
                    loading.serve()
                    serving = loading
                elif loading.first:
                    sys.exit(1)
                else:
                    loading.kill()
                    _say("Not reloaded: " + ("the old code still serves." if serving else _WAITING))
                loading = None
            elif serving and not serving.process.is_alive() and not signals:  # Ctrl-C reaches both
                status = serving.stop()
                if serving.first:  # it may never have had its port or its database
                    sys.exit(status)
                serving = None
                _say(f"Stopped: {_WAITING}")
    finally:
        if loading:
            loading.kill()
        if serving:
            serving.stop()


def _say(text: str) -> None:
    click.secho(text, fg="yellow", err=True)


def _free_port(host: str) -> int:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with suppress(OSError, TypeError), socket.create_server((host, 0), family=family) as probe:
        return int(probe.getsockname()[1])
    return 0  # the server will say what is wrong with the host


class _Watcher:
    """Watches folders, since an editor may save by putting a new file in the old one's place."""

    def __init__(self) -> None:
        self._files: set[Path] = set()
        self._changes: Iterator[set[tuple[watchfiles.Change, str]]] = iter(())
        self._unread: set[tuple[watchfiles.Change, str]] = set()
        self.add(set())

    def add(self, files: set[Path]) -> None:
        self._files |= files
        folders = {Path.cwd(), *(file.parent for file in self._files)}
        # With a filter, it would not yield at all while the database keeps changing.
        changes = watchfiles.watch(
            *filter(Path.is_dir, folders),
            watch_filter=None,
            recursive=False,
            debounce=2 * _GLANCE_MS,
            rust_timeout=_GLANCE_MS,
            yield_on_timeout=True,
        )
        # The new watch starts before the old one is last read, so no save falls between them.
        self._unread |= next(changes) | next(self._changes, set())
        self._changes = changes

    def saved(self) -> set[Path]:
        """Wait a moment, and return the files that call for a reload."""
        changes, self._unread = self._unread | next(self._changes), set()
        return set(filter(self._matters, (Path(name).resolve() for _, name in changes)))

    def drop_bytecode(self) -> None:
        """Python would trust it after a save of the same size in the same second."""
        for folder in self._code_folders():
            for source in folder.glob("*.py"):
                with suppress(OSError):
                    Path(cache_from_source(str(source))).unlink()

    def _matters(self, path: Path) -> bool:
        """A module's neighbours count too: a function may import them later."""
        is_module = path.suffix == ".py" and path.stem.isidentifier()
        is_test = path.stem.startswith("test_") or path.stem == "conftest"
        is_neighbour = is_module and not is_test and path.parent in self._code_folders()
        return path in self._files or is_neighbour

    def _code_folders(self) -> set[Path]:
        return {file.parent for file in self._files if file.suffix == ".py"}


class _Server:
    """A child, which stops when its link closes: so it does even if we are killed."""

    def __init__(self, options: dict[str, Any], first: bool) -> None:
        self.first = first
        context = multiprocessing.get_context("spawn")
        self.link, far_end = context.Pipe()
        self.process = context.Process(target=_load_and_serve, args=(options, far_end, first))
        # The child inherits this. Ctrl-C reaches it too, and would print a traceback as it starts.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        self.process.start()
        signal.signal(signal.SIGINT, handler)
        far_end.close()

    def report(self) -> tuple[bool, set[Path]]:
        """Return whether the studio's files have loaded, and which they are."""
        try:
            loaded, files = self.link.recv()
        except (EOFError, OSError):  # it has died
            return False, set()
        return loaded, files

    def serve(self) -> None:
        with suppress(OSError):  # if it has died, `supervise` will see
            self.link.send("serve")

    def stop(self) -> int:
        self.link.close()
        self.process.join()
        return self.process.exitcode or 0

    def kill(self) -> None:
        self.process.kill()
        self.stop()


def _load_and_serve(options: dict[str, Any], link: Connection, first: bool) -> None:
    go, stop = threading.Event(), threading.Event()
    threading.Thread(target=_obey, args=(link, go, stop), daemon=True).start()
    known = set(sys.modules)
    try:
        settings, app = configure(options)
    except (Exception, SystemExit) as error:
        told = isinstance(error, click.ClickException)
        click.echo(f"Error: {error}" if told else own_traceback(error), err=True)
        link.send((False, _studios([*_imported_since(known), *_blamed_by(error)])))
        return
    files = settings.word_list, settings.sign_in
    named = {Path(name).resolve() for name in files if isinstance(name, str)}
    link.send((True, named | _studios(_imported_since(known))))
    go.wait()
    try:
        run(settings, app, stop, quiet=not first)
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)


def _obey(link: Connection, go: threading.Event, stop: threading.Event) -> None:
    with suppress(EOFError, OSError):
        link.recv()
        go.set()
        link.recv()
    if go.is_set():
        stop.set()
        time.sleep(_DRAIN_SECONDS)
    os._exit(1)


def _imported_since(known: set[str]) -> list[str]:
    modules = [module for name, module in list(sys.modules.items()) if name not in known]
    return [getattr(module, "__file__", None) or "" for module in modules]


def _blamed_by(error: BaseException | None) -> Iterator[str]:
    """A module that fails to load is not among the imported ones."""
    while error:
        yield from (frame.filename for frame in traceback.extract_tb(error.__traceback__))
        if isinstance(error, SyntaxError | OSError):
            yield str(error.filename)
        error = error.__cause__ or error.__context__


def _studios(names: list[str]) -> set[Path]:
    """Keep the files that are neither Python's, nor ours, nor an installed library's."""
    return {
        path
        for path in (Path(name).resolve() for name in names)
        if path.is_file()
        and not {"site-packages", "dist-packages"} & set(path.parts)
        and not any(map(path.is_relative_to, _NOT_THE_STUDIOS))
    }
