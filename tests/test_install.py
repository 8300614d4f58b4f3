"""A wheel works outside the checkout, with nothing but its required packages."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import ritualdice as rd

ROOT = Path(__file__).parent.parent
PROGRAM = """
import sys

class OnlyWhatIsRequired:
    def find_spec(self, name, path=None, target=None):
        allowed = {"ritualdice", "attr", "attrs", "cattrs", "typing_extensions"}
        allowed |= sys.stdlib_module_names
        if name.partition(".")[0] not in allowed and not name.startswith("_"):
            raise ModuleNotFoundError(name, name=name)

sys.meta_path.insert(0, OnlyWhatIsRequired())
sys.path.insert(0, sys.argv[1])
import ritualdice as rd
from ritualdice import lab

assert rd.__file__.startswith(sys.argv[1])
for game in rd.GAMES.values():
    match = rd.Match.start(game, list("ABCD"), seed=1)
    match = match.play(game.stand_in(match.state, match.awaiting[0]))
    assert rd.load_match(game, rd.dump_match(match)) == match
try:
    import ritualdice.testing
except rd.MissingExtra as error:
    print(error)
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder],
        cwd=ROOT,
        check=True,
    )
    (wheel,) = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


def test_the_wheel_is_typed_and_licensed(installed):
    assert (installed / "ritualdice/py.typed").exists()
    assert "MIT License" in next(installed.glob("*.dist-info/licenses/LICENSE")).read_text()
    assert (installed / f"ritualdice-{rd.__version__}.dist-info").exists()


def test_the_games_need_no_extra_and_a_missing_one_names_its_command(installed):
    said = subprocess.check_output(
        [sys.executable, "-c", PROGRAM, installed], cwd=installed, text=True
    )
    assert 'pip install ".[testing]"' in said
