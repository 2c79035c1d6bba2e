import pytest

from tests.web.club import Club


@pytest.fixture(scope="session")
def _club(tmp_path_factory):
    return Club(tmp_path_factory.mktemp("club") / "instance")


@pytest.fixture
def club(_club):
    """A Site with no rooms."""
    _club.clear()
    return _club


@pytest.fixture
def gather(club):
    """`gather(players, style, roles, **settings)` is a Party in the club's lobby."""
    return club.gather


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
