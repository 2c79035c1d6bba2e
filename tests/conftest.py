import pytest
from hypothesis import settings

from tests.phones import Site
from tests.servers import Server

pytest.register_assert_rewrite("tests.reader")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--scenarios", metavar="DIR", help="play the .txt scenarios in DIR instead")


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "instance")


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "instance") as running:
        yield running
