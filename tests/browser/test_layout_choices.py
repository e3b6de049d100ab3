"""The same as `test_layout.py`, while the player decides something or has a panel open."""

import pytest

from tests.browser import sights
from tests.browser.sweep import sweeping

pytestmark = pytest.mark.browser
sweep = pytest.fixture(sweeping)


@pytest.fixture(scope="module")
def panels_met():
    """A panel that several tables have is opened only at the most crowded."""
    return set()


@pytest.mark.parametrize("setup", sights.TABLES, ids=sights.label)
def test_each_decision(sweep, setup):
    sweep.decisions(setup)
    sweep.report()


@pytest.mark.parametrize("setup", sights.MOST_CROWDED_FIRST, ids=sights.label)
def test_each_panel(sweep, setup, panels_met):
    sweep.each_panel(setup, panels_met)
    sweep.report()
