import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.table", "tests.conformance.play")

settings.register_profile("landnam", derandomize=True, deadline=None, database=None)
settings.load_profile("landnam")
