"""Checks an installed package. Run it from outside the checkout, with that package's Python."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import urlopen

from live import PAIZHUO, serving

import paizhuo
from paizhuo import doudizhu, poker, thirteen
from paizhuo.client import Account, guest

package = Path(paizhuo.__file__).parent
assert package.is_relative_to(sys.prefix), package
for name in ("py.typed", "cards.pxd", "cards.pyi", "_bits.h", "poker/capi.pxd"):
    assert (package / name).exists(), name

assert poker.evaluate("As Ks Qs Js Ts") == 7462
assert thirteen.is_legal(thirteen.arrange(range(13), rules=thirteen.CLASSIC))
assert doudizhu.bot("strong").bid(doudizhu.Match(seed=0).observe(0)) in range(4)
subprocess.run([*PAIZHUO, "new", "mygame"], check=True, stdout=subprocess.DEVNULL)
for name in (".gitignore", "README.md", "test_studio.py"):
    assert Path("mygame", name).exists(), name
flags = ("--bot-fill=0", "--app=studio:app", "--admin-token=the-smoke-tests-secret")
with serving(Path("mygame"), *flags) as server:
    assert Account(server.url, guest(server.url).token).rpc("daily_bonus")["granted"]
    with urlopen(f"{server.url}/admin") as response:
        console = re.findall(r'(?:src|href)="([^"#]+)"', response.read().decode())
    assert console
    table = ("/", "/static/main.js", "/static/css/base.css", "/static/games/disks/table.js")
    for address in (*table, *console):
        with urlopen(urljoin(f"{server.url}/admin", address)) as response:
            assert response.read(), address
    output = subprocess.check_output([*PAIZHUO, "play", "--url", server.url], text=True)
assert "points in 1 game" in output, output
print("The installed package evaluates, serves a new project, and plays.")
