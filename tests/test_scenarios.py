from pathlib import Path

from tests import scenario_reader


def pytest_generate_tests(metafunc):
    folder = metafunc.config.getoption("--scenarios") or Path(__file__).parent / "scenarios"
    files = sorted(Path(folder).glob("*.txt"))
    assert files, f"no .txt files in {folder}"
    cases = [
        (f"{file.stem}: {title}", lines)
        for file in files
        for title, lines in scenario_reader.cases(file)
    ]
    metafunc.parametrize("lines", [lines for _, lines in cases], ids=[title for title, _ in cases])


def test_scenario(lines):
    scenario_reader.play(lines)
