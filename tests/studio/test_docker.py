"""What can drift between the Docker files and the server. No container is run."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib

import httpx
import pytest

from paizhuo.cli.serve import serve
from tests.live import serving
from tests.support import ROOT, cluster_programs, outside_program

DOCKERFILE = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
IMAGE = dict(re.findall(r"(PAIZHUO_\w+)=(\S+)", DOCKERFILE))
TOKEN = "an-admin-token-that-is-long-enough"


@pytest.fixture(scope="module")
def services(tmp_path_factory):
    compose = outside_program("docker-compose", "`make tools` installs it")
    folder = tmp_path_factory.mktemp("compose")
    shutil.copy(ROOT / "compose.yaml", folder)
    (folder / ".env").write_text(
        f"POSTGRES_PASSWORD=p\nREDIS_PASSWORD=r\nPAIZHUO_ADMIN_TOKEN={TOKEN}\n"
    )
    command = [compose, "config", "--format=json"]
    config = subprocess.check_output(command, cwd=folder, env={"HOME": str(folder)})
    return json.loads(config)["services"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("node"), PAIZHUO_ADMIN_TOKEN=TOKEN) as process:
        process.port = httpx.URL(process.url).port
        yield process


def test_the_server_knows_every_variable():
    files = ["Dockerfile", "compose.yaml", "docs/docker.md"]
    named = set(re.findall(r"PAIZHUO_\w+", "".join((ROOT / f).read_text("utf-8") for f in files)))
    assert set(IMAGE) < named <= {option.envvar for option in serve.params}


def test_the_build_gets_what_the_package_names():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    sent = re.findall("^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    extras = re.search(r"/source\[(.*?)\]", DOCKERFILE)[1].split(",")
    assert all((ROOT / name).exists() for name in sent)
    assert {project["readme"], *project["license-files"]} <= set(sent)
    assert set(extras) <= set(project["optional-dependencies"])


def test_the_health_check_tells_a_server_from_none(server):
    _, *arguments = json.loads(re.search(r"HEALTHCHECK .*? CMD (.*)", DOCKERFILE)[1])

    def status(port):
        variables = os.environ | {"PAIZHUO_PORT": str(port)}
        return subprocess.run([sys.executable, *arguments], env=variables).returncode

    assert status(server.port) == 0
    assert status(cluster_programs().free_port()) == 1


def test_nginx_reaches_both_nodes_and_shuts_the_admin_api(services, server, tmp_path):
    *shell, script = services["nginx"]["command"]
    script = script.replace("/site.conf", str(ROOT / "docs" / "nginx.conf"))
    script = script.partition("exec nginx")[0].replace("/etc/nginx/", "")
    subprocess.run([*shell, script], cwd=tmp_path, check=True)
    site = (tmp_path / "nginx.conf").read_text().partition("http {")[2].rpartition("}")[0]

    proxy = cluster_programs("nginx").Nginx([server.port, server.port])
    ports = {f"0.0.0.0:{services['nginx']['ports'][0]['target']}": proxy.port}
    nodes = [services["node-a"], services["node-b"]]
    for node in nodes:
        address = node["networks"]["default"]["ipv4_address"]
        ports[f"{address}:{IMAGE['PAIZHUO_PORT']}"] = server.port
    addresses = re.compile(r"[\d.]{7,}:\d+")
    assert set(addresses.findall(site)) == set(ports)
    proxy.site = lambda: addresses.sub(lambda found: f"127.0.0.1:{ports[found[0]]}", site)

    with proxy, httpx.Client(headers={"Authorization": f"Bearer {TOKEN}"}, trust_env=False) as http:
        assert http.get(f"{server.url}/admin").status_code == 200
        for prefix in (
            "",
            *(httpx.URL(n["environment"]["PAIZHUO_PUBLIC_URL"]).path for n in nodes),
        ):
            assert http.get(f"{proxy.url}{prefix}/v1/games").status_code == 200
            for path in (
                "/admin",
                "/admin/v1/players",
                "//admin/v1/players",
                "/%61dmin",
                "/metrics",
            ):
                refusal = http.get(f"{proxy.url}{prefix}{path}")
                assert (refusal.status_code, "nginx" in refusal.text) == (404, True)


def test_with_no_node_the_console_gets_an_error_that_it_can_read():
    programs = cluster_programs("nginx")
    with programs.Nginx([programs.free_port(), programs.free_port()]) as proxy:
        for path in ("/admin/v1/players", "/node/a/admin/v1/players"):
            assert httpx.get(proxy.url + path, trust_env=False).json()["code"] == "storage_down"
