import subprocess
import sys
from pathlib import Path

import pytest

from tests.scenario_reader import play

GAME = "seats Mia=mafioso Com=commissar Ann Bob Cat\nMia shoot Ann\nCom check Mia\nhost next"
FAILURE = (AssertionError, pytest.fail.Exception)


@pytest.mark.parametrize(
    "line",
    [
        "expect phase night 1",
        "expect phase over",
        "expect dead -",
        "expect dead Ann Bob",
        "expect winner town",
        "expect board Mia=1",
        "expect majority 2",
        "expect uses Bob kill 1",
        "expect learned Com Mia=town",
        "refused Bob vote Mia",
    ],
)
def test_a_false_expectation_fails(line):
    game = play(GAME)
    with pytest.raises(FAILURE):
        game.play(line)


@pytest.mark.parametrize("line", ["Bob dance", "expect rain", "refused Bob dance", "set first day"])
def test_an_unknown_or_misplaced_line_fails(line):
    game = play(GAME)
    with pytest.raises((*FAILURE, ValueError)):
        game.play(line)


def test_the_scenarios_option_plays_that_folder_instead(tmp_path):
    cases = f"case true\n{GAME}\nexpect dead Ann\ncase false\n{GAME}\nexpect dead Bob\n"
    (tmp_path / "own.txt").write_text(cases)
    command = ["pytest", "-q", "-pno:cacheprovider", "tests/test_scenarios.py", "--scenarios"]
    run = subprocess.run(
        [sys.executable, "-m", *command, tmp_path],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert "1 failed, 1 passed" in run.stdout
    assert "test_scenario[own: false]" in run.stdout
