#!/usr/bin/python3
"""Checks the JSON Schemas against the shipped data and the property table."""
import json
import os
import pathlib
import subprocess
import sys
import unittest

from jsonschema import Draft7Validator

ROOT = pathlib.Path(os.environ["DK_SOURCE_ROOT"])
PRINT_CONFIG_SCHEMA = sys.argv.pop()


def load(path):
    return json.loads(path.read_text(encoding="utf-8-sig"))


def errors(name, document):
    schema = load(ROOT / "data/schemas" / f"{name}.schema.json")
    Draft7Validator.check_schema(schema)
    return [f"{list(error.path)}: {error.message}"
            for error in Draft7Validator(schema).iter_errors(document)]


class Schemas(unittest.TestCase):
    def test_config_schema_follows_the_property_table(self):
        printed = json.loads(subprocess.check_output([PRINT_CONFIG_SCHEMA]))
        self.assertTrue(printed == load(ROOT / "data/schemas/config.schema.json"),
                        f"Run: {PRINT_CONFIG_SCHEMA} > data/schemas/config.schema.json")

    def test_shipped_data_is_valid(self):
        files = [("config", path) for path in ROOT.glob("data/rules/*.json")]
        files += [(name, path) for name in ("campaign", "config", "level")
                  for folder in ("data/campaigns", "tests/cases")
                  for path in (ROOT / folder).rglob(f"{name}.json")]
        self.assertGreaterEqual(len(files), 6)
        for name, path in files:
            with self.subTest(path=path):
                self.assertEqual(errors(name, load(path)), [])

    def test_mistakes_are_found(self):
        for name, document in [
                ("level", {}),
                ("level", [{"start": "soon"}]),
                ("level", [{"spawn_list": [{"point": 1.5}]}]),
                ("config", {"tower": {"mine": {"cost": [5, -1]}}}),
                ("config", {"enemy": {"slim": {"flying": "maybe"}}}),
                ("config", {"level": {"no_build": [[1]]}}),
                ("campaign", {"format": 2}),
                ("campaign", {"levels": ["../out"]})]:
            with self.subTest(document=document):
                self.assertEqual(len(errors(name, document)), 1)


unittest.main()
