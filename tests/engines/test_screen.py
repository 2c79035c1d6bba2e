"""The shared screen reloads itself only where the live scripts cannot run."""

from tests.engines.browser import TV


def test_the_screen_goes_live_whichever_of_its_scripts_runs_first(launch, server):
    """The order differs from one load to the next, so it is loaded several times."""
    home = server.phone("Hana").create().home
    for _ in range(5):
        tv = launch(TV).open(f"{server.url}{home}/screen")
        tv.run("window.neverReloaded = true")
        tv.expect("html.js")
        assert tv.run("return window.neverReloaded")
