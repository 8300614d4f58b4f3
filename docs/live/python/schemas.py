"""Writes the schemas that the front end's types are generated from, into the folder named."""

import json
import sys
from pathlib import Path

from host import Change, Hint, Played, TakenBack
from runner import Result

import ritualdice as rd
from ritualdice_examples.page_data import About, Problem, Setup, Update

if __name__ == "__main__":
    schemas = {name: rd.json_schema(rd.Snapshot, game=game) for name, game in rd.GAMES.items()}
    for message in About, Change, Hint, Played, Problem, Result, Setup, TakenBack, Update:
        schemas[message.__name__.lower()] = rd.json_schema(message)
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name, schema in schemas.items():
        (folder / f"{name}.json").write_text(json.dumps(schema), encoding="utf-8")
