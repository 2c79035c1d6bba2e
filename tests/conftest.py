import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.reader")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--scenarios", metavar="DIR", help="play the .txt scenarios in DIR instead")
