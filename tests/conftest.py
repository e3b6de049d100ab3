import pytest
from hypothesis import settings

pytest.register_assert_rewrite(
    "tests.table", "tests.conformance.play", "tests.conformance.families", "tests.rules.boxed"
)

settings.register_profile("landnam", derandomize=True, deadline=None, database=None)
settings.load_profile("landnam")
