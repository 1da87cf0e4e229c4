import contextlib
import itertools
import re
import subprocess
import sys
import unicodedata
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import paizhuo
from paizhuo import CardError, doudizhu, format_cards, parse_cards, poker, shuffled, thirteen
from paizhuo._spelling import _SPELLINGS, read_text
from tests.support import vectors

some_cards = st.lists(st.integers(0, 53), unique=True)


@pytest.mark.parametrize("case", vectors("card_spellings"), ids=lambda case: ascii(case["text"]))
def test_spellings(case):
    if "cards" in case:
        assert parse_cards(case["text"]) == case["cards"]
    else:
        with pytest.raises(CardError, match=re.escape(case["error_names"])):
            parse_cards(case["text"])


@pytest.mark.parametrize(
    "text",
    [
        *("[As Kd]", "[ As, Kd ]", "[As] [Kd]", "(As, Kd)", "{As,Kd}", "【As】「Kd」"),
        *("['As', 'Kd']", '["As","Kd"]', "['As' 'Kd']", "“As Kd”", "[A♠],[K♦]"),
        *("As-Kd", "As – Kd", "As/Kd", "A-s K-d", "A ♠ K ♦", "♠ A ♦ K", "A ♠️ K♦️"),
        *("SA DK", "sa dk", "SADK", "ASKD", "As DK", "A黑桃 方块 K", "🂡🃎"),
        "Ace of Spades, K of diamonds",
    ],
    ids=ascii,
)
def test_spellings_of_people_and_programs(text):
    assert parse_cards(text) == [51, 45]


def test_every_card_in_every_spelling_of_its_suit():
    for card in range(52):
        rank, suit = divmod(card, 4)
        letter = "23456789TJQKA"[rank]
        for mark in ("cC♣♧", "dD♦♢", "hH♥♡❤", "sS♠♤")[suit]:
            for name in {letter, letter.lower(), letter.replace("T", "10")}:
                for text in (name + mark, mark + name, f"{name} {mark}", f"{mark} {name}"):
                    assert parse_cards(text) == parse_cards([text]) == [card]
        rank_name = [
            "two",
            "three",
            "four",
            "five",
            "six",
            "seven",
            "eight",
            "nine",
            "ten",
            "jack",
            "queen",
            "king",
            "ace",
        ][rank]
        name = f"{rank_name} of {('clubs', 'diamonds', 'hearts', 'spades')[suit]}"
        assert (
            parse_cards(name) == parse_cards(unicodedata.lookup(f"playing card {name}")) == [card]
        )


@pytest.mark.parametrize(
    "text",
    [
        "小鬼 大鬼",
        "王炸",
        "雙王",
        "🃏🂿",
        "🃏 🃟",
        "black joker, Red Joker",
        "little-joker big joker",
    ],
)
def test_jokers(text):
    assert parse_cards(text) == [52, 53]


def test_no_spelling_begins_another():
    assert not [(a, b) for a, b in itertools.pairwise(sorted(_SPELLINGS)) if b.startswith(a)]


@given(st.lists(st.sampled_from([*"2T1asSdJBR$* ,-[♠♢♧♨é\0\ud800", "10", "As", "#K", "9♥"])))
def test_the_fast_reader_agrees_with_the_full_one(pieces):
    def outcome(read):
        try:
            return parse_cards(read("".join(pieces)))
        except CardError as error:
            return str(error)

    assert outcome(str) == outcome(read_text)


@pytest.mark.parametrize(
    "cards",
    [
        [51, 45],
        (51, 45),
        ["As", "#K"],
        [51, "方块K"],
        np.array([51, 45], np.uint8),
        np.array([45, 0, 51], ">i8")[::-2],
        np.array(["As", "Kd"]),
        [np.int64(51), np.uint8(45)],
        range(51, 44, -6),
    ],
)
def test_every_form_of_cards(cards):
    parsed = parse_cards(cards)
    assert parsed == [51, 45]
    assert {type(card) for card in parsed} == {int}


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ([54], "unknown card 54"),
        ([-1], "unknown card -1"),
        ([2**32 + 1], "unknown card 4294967297"),
        ([10**5000], "a number of 16610 bits"),
        ([1.0], "unknown card 1.0"),
        ([True], "unknown card True"),
        ([None], "unknown card None"),
        (np.zeros((2, 2), int), "unknown card array"),
        (["As Kd"], "expected one card, got 'As Kd'"),
        ([""], "expected one card"),
        ([51, "$A"], r"repeated card As \(\$A, 51\)"),
        ("AsKdXh", "'Xh' in 'AsKdXh'"),
        ("As \x1b[2J", r"'\\x1b\[2J'"),
        ("['As', 'Xh', 'Kd']", "unknown card 'Xh'$"),
        ("As-Xh-Kd", "unknown card 'Xh'$"),
        ("As hand", "unknown card 'hand'$"),
        ("SADKXH", "'XH' in 'SADKXH'"),
        ("ASDK", "'ASDK' puts the suit both before and after"),
        ("A ♠ K Q ♦", "unknown card 'K'$"),
        ("As Joker", "'Joker': say which joker"),
        ("🂡🂬", "the deck has no knight of spades"),
        (["王炸"], "expected one card"),
        (" " * 5000, "limited to 4096 characters, got 5000"),
        (itertools.repeat(3), "repeated card 2s"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_wrong_cards_are_named(cards, message):
    with pytest.raises(CardError, match=message):
        parse_cards(cards)


@pytest.mark.parametrize("cards", [None, 5, b"$2 #3", np.array(3)])
def test_other_types_are_refused(cards):
    with pytest.raises(TypeError, match="cards"):
        parse_cards(cards)


def test_styles():
    cards = [51, 45, 34, 0, 52, 53]
    assert format_cards(cards) == "As Kd Th 2c BJ RJ"
    assert format_cards(cards, style="wire") == "$A #K &10 *2 BJ RJ"
    assert format_cards(cards, style="symbol") == "A♠ K♦ 10♥ 2♣ BJ RJ"
    with pytest.raises(ValueError, match="poker, wire, symbol"):
        format_cards(cards, style="fancy")


@given(some_cards, st.sampled_from(["poker", "wire", "symbol"]), st.sampled_from(["", " ", "，"]))
def test_what_is_written_reads_back(cards, style, separator):
    assert parse_cards(format_cards(cards, style).replace(" ", separator)) == cards


def test_unity_ints():
    assert paizhuo.to_unity("$A &2 *10 #K") == [114, 202, 310, 413]
    assert paizhuo.from_unity(paizhuo.to_unity(range(52))) == list(range(52))
    for wrong in (101, 115, 502, 2, "114"):
        with pytest.raises(CardError, match=str(wrong)):
            paizhuo.from_unity([wrong])
    with pytest.raises(paizhuo.RepeatedCardError):
        paizhuo.from_unity([114, 114])
    with pytest.raises(CardError, match="BJ"):
        paizhuo.to_unity("BJ")


def test_a_seeded_shuffle_follows_splitmix64():
    outputs_for_seed_0 = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    items = list("abcd")
    for last, draw in zip((3, 2, 1), outputs_for_seed_0, strict=True):
        items[last], items[draw % (last + 1)] = items[draw % (last + 1)], items[last]
    assert shuffled("abcd", seed=0) == items


def test_shuffling_is_even():
    orders = Counter(tuple(shuffled(range(4), seed)) for seed in range(24_000))
    assert len(orders) == 24
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in orders.values())
    assert chi_squared < 49.7  # 23 degrees of freedom, p = 0.001


def test_an_unseeded_shuffle_varies_and_leaves_its_input():
    deck = list(range(52))
    assert shuffled(deck) != shuffled(deck)
    assert sorted(shuffled(deck)) == deck == list(range(52))
    assert len({tuple(shuffled("abc")) for _ in range(500)}) == 6
    assert shuffled([]) == []


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 53) | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=14) | st.tuples(inner, inner, inner),
    max_leaves=40,
)


@pytest.mark.parametrize(
    "function",
    [
        function
        for module in (paizhuo, poker, thirteen, doudizhu)
        for function in map(module.__dict__.get, module.__all__)
        if type(function).__name__ in ("function", "builtin_function_or_method")
        and function is not doudizhu.random_playouts  # it would play as many games as it is told
    ],
    ids=lambda function: f"{function.__module__}.{function.__name__}",
)
@given(argument=anything | some_cards)
def test_any_argument_gives_a_result_or_a_plain_error(function, argument):
    assert function.__doc__
    with contextlib.suppress(ValueError, TypeError):
        function(argument)


def test_the_engine_loads_no_server_library():
    code = "import sys, paizhuo.doudizhu, paizhuo.poker, paizhuo.thirteen; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "paizhuo.thirteen" in loaded
    assert not loaded & {
        "pandas",
        "polars",
        "flask",
        "sqlalchemy",
        "gevent",
        "click",
        "rich",
        "paizhuo.server",
    }
