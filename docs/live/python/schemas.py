"""Writes the schemas that the front end's types are generated from, into the folder named."""

import json
import sys
from pathlib import Path

import host
import runner
from typing_extensions import is_typeddict

import ritualdice as rd
from ritualdice_examples import page_data

if __name__ == "__main__":
    schemas = {name: rd.json_schema(rd.Snapshot, game=game) for name, game in rd.GAMES.items()}
    for module in host, runner, page_data:
        for message in filter(is_typeddict, vars(module).values()):
            schemas[message.__name__.lower()] = rd.json_schema(message)
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name, schema in schemas.items():
        (folder / f"{name}.json").write_text(json.dumps(schema), encoding="utf-8")
