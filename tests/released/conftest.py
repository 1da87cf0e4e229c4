import pytest

pytest.register_assert_rewrite("tests.released.outside", "tests.released.transcript")
