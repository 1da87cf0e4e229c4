"""PostgreSQL, Redis, nginx and paizhuo, as processes of our own on loopback."""

import glob
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.request import urlopen

import psycopg

ROOT = Path(__file__).parents[2]
PACKAGES = {
    "initdb": "postgresql",
    "redis-server": "redis-server",
    "nginx": "nginx",
    "pgbouncer": "pgbouncer",
}
_handed_out = set()


class MissingError(Exception):
    pass


def find(name):
    folders = [os.environ["PATH"], "/usr/sbin", *sorted(glob.glob("/usr/lib/postgresql/*/bin"))]  # noqa: PTH207
    path = shutil.which(name, path=os.pathsep.join(folders))
    if path is None:
        raise MissingError(f"{name} is missing: install Debian's {PACKAGES[name]}")
    return Path(path)


def free_port():
    """Below the ports of outgoing connections, one of which might take it during a restart."""
    for port in range(20_000 + os.getpid() % 240 * 50, 32_768):
        with closing(socket.socket()) as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            if port not in _handed_out:
                _handed_out.add(port)
                return port
    raise OSError("no port is free")


class Program:
    """As a context, it runs in a folder of its own, which is removed afterwards."""

    stop_signal = signal.SIGTERM
    user = None

    def __init__(self, port=None):
        self.port = port or free_port()
        self.process = None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="paizhuo-"))
        self.log = self.folder / "log"
        try:
            self.prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass

    def start(self):
        if _listening(self.port):
            raise OSError(f"port {self.port} is in use")
        clean = {key: value for key, value in os.environ.items() if not key.startswith("PAIZHUO_")}
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command(),
                cwd=self.folder,
                env=clean,
                stdout=log,
                stderr=log,
                user=self.user,
                start_new_session=True,  # Ctrl-C is for us, who stop them in order
            )
        deadline = time.monotonic() + 60
        while not self.is_ready():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise OSError(f"{type(self).__name__} did not start:\n{self.log.read_text()}")
            time.sleep(0.02)

    def is_ready(self):
        return _listening(self.port)

    def stop(self, how=None):
        if self.process:
            self.process.send_signal(signal.SIGCONT)
            self.process.send_signal(how or self.stop_signal)
            self.process.wait(30)

    def pids(self):
        return [self.process.pid]

    @contextmanager
    def frozen(self):
        pids = self.pids()
        try:
            _signal_all(pids, signal.SIGSTOP)
            yield
        finally:
            _signal_all(pids, signal.SIGCONT)


class Postgres(Program):
    stop_signal = signal.SIGINT
    user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root

    def __init__(self, *, durable=True):
        super().__init__()
        self.durable = durable
        self.url = f"postgresql://paizhuo@127.0.0.1:{self.port}/postgres"

    def prepare(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        options = [
            "--username=paizhuo",
            "--auth=trust",
            "--encoding=UTF8",
            "--locale=C",
            "--no-sync",
        ]
        command = [find("initdb"), *options, "data"]
        subprocess.run(command, cwd=self.folder, user=self.user, capture_output=True, check=True)

    def command(self):
        options = [
            f"--port={self.port}",
            "--listen_addresses=127.0.0.1",
            "--unix_socket_directories=",
        ]
        program = find("initdb").resolve().with_name("postgres")
        return [program, "-D", "data", *options, f"--fsync={'on' if self.durable else 'off'}"]

    def is_ready(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True
        return False

    def url_for(self, role):
        """Make a role, so that one node's connections can be told from another's."""
        with psycopg.connect(self.url) as connection:
            connection.execute(f"CREATE ROLE {role} LOGIN SUPERUSER")
        return self.url.replace("paizhuo@", f"{role}@")

    def empty(self):
        with psycopg.connect(self.url) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.url

    def pids(self):
        with psycopg.connect(self.url) as connection:
            others = "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
            return [self.process.pid, *(pid for (pid,) in connection.execute(others))]


class Standby(Postgres):
    """Streams from a primary until it is promoted."""

    def __init__(self, primary):
        super().__init__(durable=False)
        self.primary = primary

    def prepare(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        program = find("initdb").resolve().with_name("pg_basebackup")
        options = ["--pgdata=data", "--write-recovery-conf", "--checkpoint=fast", "--no-sync"]
        command = [program, f"--dbname={self.primary.url}", *options]
        subprocess.run(command, cwd=self.folder, user=self.user, capture_output=True, check=True)

    def promote(self):
        with psycopg.connect(self.url) as connection:
            assert connection.execute("SELECT pg_promote()").fetchone() == (True,)


class PgBouncer(Program):
    user = Postgres.user

    def __init__(self, postgres, mode):
        super().__init__()
        self.postgres = postgres
        self.mode = mode
        self.url = f"postgresql://paizhuo@127.0.0.1:{self.port}/postgres"

    def prepare(self):
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\npostgres = host=127.0.0.1 port={self.postgres.port} user=paizhuo\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            f"unix_socket_dir =\nauth_type = any\npool_mode = {self.mode}\n"
        )
        self.folder.chmod(0o755)

    def command(self):
        return [find("pgbouncer"), "pgbouncer.ini"]


class Redis(Program):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def command(self):
        return [find("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def empty(self):
        with socket.create_connection(("127.0.0.1", self.port)) as connection:
            connection.sendall(b"FLUSHALL\r\n")
            assert connection.recv(16) == b"+OK\r\n"
        return self.url


class Nginx(Program):
    """Runs docs/nginx.conf, with nothing changed but its ports and the ranges that it trusts."""

    def __init__(self, node_ports, port=None, trusted=()):
        super().__init__(port)
        self.trusted = trusted
        self.ports = dict(zip((8000, 8001, 8002), (self.port, *node_ports), strict=True))
        self.url = f"http://127.0.0.1:{self.port}"

    def site(self):
        site = (ROOT / "docs" / "nginx.conf").read_text()
        ranges = "".join(f"set_real_ip_from {each};" for each in self.trusted)
        site = re.sub(r"# set_real_ip_from .*", ranges, site, count=1)
        return re.sub(r":(800\d)", lambda port: f":{self.ports[int(port[1])]}", site)

    def prepare(self):
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {kind};\n" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            "daemon off;\npid nginx.pid;\nevents { worker_connections 4096; }\n"
            f"http {{\n{scratch}{self.site()}}}\n"
        )
        self.folder.chmod(0o755)  # its workers give up root

    def command(self):
        return [find("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]


class Cdn(Nginx):
    """A hop that adds its client to X-Forwarded-For, and passes for one that ends TLS."""

    def __init__(self, origin, address):
        super().__init__([origin.port, origin.port])
        self.origin = origin
        self.address = address

    def site(self):
        return f"""server {{
            listen 127.0.0.1:{self.port};
            access_log off;
            location / {{
                proxy_pass {self.origin.url};
                proxy_bind {self.address};
                proxy_http_version 1.1;
                proxy_set_header Upgrade $http_upgrade;
                proxy_set_header Connection $http_connection;
                proxy_set_header Host $http_host;
                proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
                proxy_set_header X-Forwarded-Proto https;
            }}
        }}"""


class Node(Program):
    def __init__(self, *flags, port=None):
        super().__init__(port)
        self.flags = flags
        self.url = f"http://127.0.0.1:{self.port}"

    def command(self):
        return [sys.executable, "-m", "paizhuo", "serve", f"--port={self.port}", *self.flags]

    def is_ready(self):
        with suppress(OSError), urlopen(f"{self.url}/healthz?only=database", timeout=30):
            return True
        return False


def _listening(port):
    with closing(socket.socket()) as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _signal_all(pids, how):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, how)
