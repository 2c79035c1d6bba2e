"""Reads the error with which the `mafia` command failed."""


def refusal(result):
    """The one sentence with which a command failed."""
    assert result.exit_code == 1, result.output
    (line,) = result.output.splitlines()
    assert line.startswith("Error: ") and line.endswith(".") and ". " not in line
    return line.removeprefix("Error: ")
