"""Fixtures for the tests that probe every route. A test file names this in `pytest_plugins`."""

import pytest

from tests.web.probes import Town
from tests.web.stages import build


@pytest.fixture(scope="session")
def stages(tmp_path_factory):
    """Shared by many tests, so they must change nothing in its rooms."""
    return build(Town(tmp_path_factory.mktemp("stages") / "instance"))


@pytest.fixture
def town(tmp_path):
    return Town(tmp_path / "instance")
