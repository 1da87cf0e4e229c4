"""Categories and special hands are strings that compare by strength."""

import itertools
import operator
import pickle

import pytest

from paizhuo import Category, poker
from paizhuo.thirteen import Special


def test_the_best_of_some_categories():
    flush, pair = (poker.category(poker.evaluate(h)) for h in ("2s4s6s8sTs", "AsAhKdQc9c"))
    assert max(pair, flush) is flush is Category.FLUSH
    assert max(Special) is Special.SUITED_DRAGON


@pytest.mark.parametrize("rising", [list(Category), list(Special)[::-1]])
@pytest.mark.parametrize(
    "compare", [operator.lt, operator.le, operator.gt, operator.ge, operator.eq]
)
def test_members_and_their_strings_compare_by_strength(rising, compare):
    for (left, a), (right, b) in itertools.product(enumerate(rising), repeat=2):
        assert compare(a, b) is compare(a, b.value) is compare(a.value, b) is compare(left, right)


def test_they_are_still_strings():
    assert {"flush": 1}[Category.FLUSH] == {Category.FLUSH: 1}["flush"]
    assert pickle.loads(pickle.dumps(Special.DRAGON)) is Special.DRAGON
    assert "" < Category.FLUSH < "total"
    with pytest.raises(TypeError):
        sorted([Category.FLUSH, 5])
