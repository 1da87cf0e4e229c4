"""A studio's app and its operator, on two real nodes behind nginx."""

import httpx

from paizhuo.client import Account, Client, guest
from tests.studio.tools import SHOP, TOKEN, Gates, until
from tests.support import ROOT, cluster_programs


def next_push(client, kind):
    while (push := client.receive(30))["type"] != kind:
        pass
    return push


def test_each_node_reaches_the_others_players_and_finishes_its_hooks(tmp_path, monkeypatch):
    cluster_programs("initdb", "redis-server", "nginx")
    from tests.cluster.stack import stack

    monkeypatch.setenv("SHOP_FOLDER", str(tmp_path))
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    gates = Gates(tmp_path)
    with stack(f"--app={SHOP}", f"--admin-token={TOKEN}", "--bot-seconds=0") as cluster:
        a, b = cluster.nodes

        def admin(method, path, **fields):
            url, headers = f"{b.url}/admin/v1/{path}", {"Authorization": f"Bearer {TOKEN}"}
            return httpx.request(method, url, headers=headers, json=fields, trust_env=False).json()

        def with_all_nodes(path):
            return until(lambda: not (reply := admin("GET", path))["silent"] and reply)

        until(lambda: len(admin("GET", "stats")["nodes"]) == 2)
        session = guest(cluster.url)
        on_b = Account(b.url, session.token)
        with Client(a.url, session.token) as on_a:
            on_b.rpc("buy", {"item": "hat", "price": 1})
            assert next_push(on_a, "message")["data"]["item"] == "hat"
            admin("POST", "announcements", text="hello")
            assert next_push(on_a, "announcement")["text"] == "hello"

            code = on_a.request("create", game="doudizhu")["code"]
            on_a.request("chat", text="an insult")
            Account(b.url, guest(b.url).token).report(session.user_id, "rude")
            assert admin("GET", "reports")["reports"][0]["chat"][0]["text"] == "an insult"
            assert admin("GET", f"players/{session.user_id}")["online"]
            assert [room["code"] for room in with_all_nodes("rooms")["rooms"]] == [code]
            admin("DELETE", f"rooms/{code}")
            assert next_push(on_a, "closed")["reason"] == "operator"

            gates.set("prize.hang")
            on_a.request("create", game="thirteen", bots=3)
            on_a.request("ready")
            on_a.request("autoplay")
            gates.await_arrivals("prize")
            a.process.kill()
        assert admin("GET", "stats")["silent"] == [f"{cluster.url}/node/a"]
        gates.set("prize.hang", False)
        until(lambda: with_all_nodes("stats")["waiting_hooks"] == 0)
        assert [entry["reason"] for entry in on_b.ledger()].count("prize") == 1
