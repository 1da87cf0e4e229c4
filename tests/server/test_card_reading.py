import pytest

from paizhuo import doudizhu


def read(site, text, **more):
    reply = site.http.post("/v1/cards", json={"text": text, **more}).json
    return reply["cards"], reply["unread"]


@pytest.mark.parametrize(
    ("text", "cards", "unread"),
    [
        ("", "", ""),
        ("AsKh", "$A &K", ""),
        ("♠A 红桃K #10 Tc 大王", "$A &K #10 *10 RJ", ""),
        ("\uff21\uff53\uff0c\uff11\uff10\uff48\uff0c\uff31", "$A &10", "\uff31"),
        ("As Qx Kh", "$A &K", "Qx"),
        ("ace of spades, K ♦, queen of", "$A #K", "queen of"),
        ("As Kd A♠", "$A #K", "A♠"),
        ("334", "", "334"),
        ("x " * 9 + "As x Kd", "$A", "x " * 10 + "Kd"),
    ],
)
def test_cards_are_read_and_the_rest_is_kept(site, text, cards, unread):
    assert read(site, text) == (cards, unread)


@pytest.mark.parametrize("text", ["3333K", "22BJRJ", "大王 小王 10-10", "333带4", "BJ", "#3 *3"])
def test_ranks_alone_are_read_as_the_engine_reads_them(site, text):
    cards, unread = read(site, text, ranks=True)
    assert (doudizhu.ranks_of(cards), unread) == (doudizhu.ranks_of(text), "")


@pytest.mark.parametrize(
    ("text", "cards", "unread"),
    [
        ("33 x 3", "$3 &3 *3", "x"),
        ("3333 3 R R", "$3 &3 *3 #3 RJ", "3 R"),
        ("Kd Q", "#K", "Q"),  # its suit has yet to be typed
    ],
)
def test_ranks_get_free_suits_unless_suits_are_typed(site, text, cards, unread):
    assert read(site, text, ranks=True) == (cards, unread)
