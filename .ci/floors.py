"""Makes a virtual environment for the tests, with the oldest releases that pyproject.toml allows.

Usage: python .ci/floors.py FOLDER
"""

import json
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version


def declared_floors() -> dict[str, Version]:
    project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    lines = [*project["dependencies"], *extras["push"], *extras["test"]]
    floors = {}
    for needed in map(Requirement, lines):
        if needed.name != project["name"] and (not needed.marker or needed.marker.evaluate()):
            (floor,) = (limit.version for limit in needed.specifier if limit.operator == ">=")
            floors[canonicalize_name(needed.name)] = Version(floor)
    return floors


def installed(pip: Path) -> dict[str, Version]:
    listed = json.loads(subprocess.check_output([pip, "list", "--format=json"]))
    return {canonicalize_name(each["name"]): Version(each["version"]) for each in listed}


def main(folder: Path) -> None:
    floors, pip = declared_floors(), folder / "bin/pip"
    venv.create(folder, clear=True, with_pip=True)
    pins = [f"{name}=={floor}" for name, floor in floors.items()]
    subprocess.run([pip, "install", "--quiet", "--editable", ".[test]", *pins], check=True)
    found = installed(pip)
    if wrong := {name: found.get(name) for name in floors if found.get(name) != floors[name]}:
        sys.exit(f"These are not at their floors: {wrong}")
    print("Installed at their floors:", *pins)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
