import os

import pytest
from hypothesis import HealthCheck, settings

from canfield.site.build import assemble
from tests.fakes import Device

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile(
    "fuzz", settings.get_profile("quick"), derandomize=False, max_examples=5_000
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture
def tab():
    """A first visit to the page, without a DOM."""
    return Device().open_tab()


@pytest.fixture(scope="session")
def site():
    """The files of a real build."""
    return assemble()
