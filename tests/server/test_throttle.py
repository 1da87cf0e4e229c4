from hypothesis import given
from hypothesis import strategies as st

from paizhuo.server.store.throttle import Windows


@given(st.lists(st.tuples(st.sampled_from("abc"), st.integers(0, 6)), max_size=60))
def test_a_window_allows_so_many_hits_and_names_the_wait(hits):
    windows, allowed, now = Windows(most=3, seconds=10), [], 0
    for key, pause in hits:
        now += pause
        recent = [at for known, at in allowed if known == key and at > now - 10]
        assert windows.wait((key,), now) == (recent[0] + 10 - now if len(recent) == 3 else 0)
        windows.count((key,), now)
        allowed += [(key, now)] * (len(recent) < 3)


def test_idle_keys_are_forgotten():
    windows = Windows(most=3, seconds=10)
    for now in range(1000):
        windows.count((str(now),), now)
    assert len(windows.hits) == 10
