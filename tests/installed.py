"""Checks an installed package. Run it from outside the checkout, with that package's Python."""

import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

from live import PAIZHUO, serving

import paizhuo
from paizhuo import doudizhu, poker, thirteen

package = Path(paizhuo.__file__).parent
assert package.is_relative_to(sys.prefix), package
for name in ("py.typed", "cards.pxd", "cards.pyi", "_bits.h", "thirteen/_judge.pyi"):
    assert (package / name).exists(), name

assert poker.evaluate("As Ks Qs Js Ts") == 7462
assert thirteen.is_legal(thirteen.arrange(range(13), rules=thirteen.CLASSIC))
assert doudizhu.bot("strong").bid(doudizhu.Match(seed=0).observe(0)) in range(4)
with serving(Path.cwd(), "--bot-fill", "0") as server:
    for address in ("/", "/static/main.js", "/static/css/base.css", "/static/games/index.js"):
        with urlopen(server.url + address) as response:
            assert response.read(), address
    output = subprocess.check_output([*PAIZHUO, "play", "--url", server.url], text=True)
assert "points in 1 game" in output, output
print("The installed package evaluates, serves and plays.")
