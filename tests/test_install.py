"""The two wheels work outside the checkout, and a reader can import what the manual does."""

import os
import re
import subprocess
import sys
import zipfile
from importlib.metadata import distributions
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

import pytest

import ritualdice as rd

ROOT = Path(__file__).parent.parent
PROGRAM = """
import sys
from random import Random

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
    match = match.play(game.stand_in(match.state, match.awaiting[0], rng=Random(1)))
    assert rd.load_match(game, rd.dump_match(match)) == match
try:
    import ritualdice.testing
except rd.MissingExtra as error:
    print(error)
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    for project in ROOT, ROOT / "examples":
        build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
        subprocess.run(build, cwd=project, check=True)
    for wheel in folder.glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(folder)
    return folder


@pytest.fixture
def command(installed, tmp_path, monkeypatch):
    """What the wheel's ``ritualdice`` script does, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(installed), prepend=os.pathsep)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    (programs,) = distributions(name="ritualdice-examples", path=[str(installed)])
    script = programs.entry_points["ritualdice"]
    return [sys.executable, "-c", f"from {script.module} import {script.attr}; {script.attr}()"]


def test_the_wheel_is_typed_and_licensed(installed):
    assert (installed / "ritualdice/py.typed").exists()
    assert "MIT License" in next(installed.glob("ritualdice-*/licenses/LICENSE")).read_text()
    assert (installed / f"ritualdice-{rd.__version__}.dist-info").exists()


def test_the_games_need_no_extra_and_a_missing_one_names_its_command(installed):
    said = subprocess.check_output(
        [sys.executable, "-c", PROGRAM, installed], cwd=installed, text=True
    )
    assert 'pip install ".[testing]"' in said


@pytest.mark.parametrize(
    ("arguments", "status", "expected"),
    [
        ("play starboard Ann bot", 0, "The game is saved in starboard.json."),
        ("demo --game ravens", 0, "=== Thought and Memory"),
        ("rules roses", 0, "# Priestesses and Lovers"),
        ("discord", 2, "set DISCORD_TOKEN"),
        ("", 0, "serve tables"),
        ("chess", 2, "invalid choice"),
    ],
)
def test_each_command_runs_from_the_wheels(command, arguments, status, expected):
    done = subprocess.run([*command, *arguments.split()], input="", capture_output=True, text=True)
    assert expected in done.stdout + done.stderr
    assert done.returncode == status


def test_the_servers_page_finds_every_script_and_style_in_the_wheel(command):
    named = re.compile(r'(?m)(?:src=|href=|^import |^(?:import|}).* from )"([^"]+\.(?:js|css))"')
    fetch = build_opener(ProxyHandler({})).open
    with subprocess.Popen([*command, "serve", "--port=0"], stdout=subprocess.PIPE) as server:
        try:
            found = [server.stdout.readline().split()[1].decode()]
            for address in found:
                with fetch(address) as response:
                    links = {urljoin(address, to) for to in named.findall(response.read().decode())}
                found += links - set(found)
        finally:
            server.kill()
    names = {address.rpartition("/")[2] for address in found}
    assert {"friends.js", "table.js", "table.css", "polaris.js"} <= names


def test_a_reader_who_starts_python_where_the_manual_says_can_import_its_lessons_and_recipes():
    docs = ROOT / "docs"
    advice = (docs / "guides/examples.rst").read_text(encoding="utf-8")
    (folder,) = re.findall(r"start\s+Python\s+in\s+``(.+?)``", advice)
    pages = [
        *docs.glob("cookbook/*.rst"),
        *docs.glob("*/rulebook.rst"),
        docs / "guides/new-game.rst",
    ]
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    imports = re.findall(r"(?m)>>> (from \w+ import [\w, ]+)$", text)
    assert {"from lesson import Table", "from ravens_steal import THIEVES"} <= set(imports)
    subprocess.run([sys.executable, "-c", "\n".join(imports)], cwd=ROOT / folder, check=True)


def test_a_study_runs_as_a_script(tmp_path):
    study = [sys.executable, ROOT / "docs/studies/dark_moon.py", "--help"]
    assert "--games" in subprocess.check_output(study, cwd=tmp_path, text=True)
