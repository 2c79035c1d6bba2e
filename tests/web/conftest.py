import pytest

from tests.web.inspected_site import InspectedSite
from tests.web.reused_site import ReusedSite
from tests.web.sample_rooms import build_sample_rooms


@pytest.fixture(scope="session")
def _reused_site(tmp_path_factory):
    return ReusedSite(tmp_path_factory.mktemp("reused") / "instance")


@pytest.fixture
def reused_site(_reused_site):
    """A Site with no rooms. It is quicker than `site`, as one app serves many tests."""
    _reused_site.clear()
    return _reused_site


@pytest.fixture
def gather(reused_site):
    """`gather(players, style, roles, **settings)` is a Party in a lobby of `reused_site`."""
    return reused_site.gather


@pytest.fixture
def table(gather):
    """Night 1 for Hana (host, mafioso), Ann (commissar), Bob (doctor), Cat and Dan."""
    return gather(5).deal()


@pytest.fixture
def forum(gather):
    """Night 1 for Ann (mafioso), Bob (commissar), Cat (doctor), Dan and Eve. Hana referees."""
    return gather(5, "forum").deal()


@pytest.fixture
def forum_day(gather):
    """The same people, in a game that starts by day."""
    return gather(5, "forum", first_phase="day").deal()


@pytest.fixture(scope="session")
def sample_rooms(tmp_path_factory):
    """A room in each state of play. Many tests share them, so none may change them."""
    return build_sample_rooms(InspectedSite(tmp_path_factory.mktemp("samples") / "instance"))


@pytest.fixture
def inspected_site(tmp_path):
    return InspectedSite(tmp_path / "instance")
