#!/usr/bin/env python3
"""Every string in the sources has a sound translation in every language."""

import re
import sys
import tempfile
import unittest
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "po"))
import refresh  # noqa: E402

ADVICE = "run po/refresh.py, then translate; see docs/translating.md"


class Catalogues(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        with tempfile.TemporaryDirectory() as folder:
            template = Path(folder, "dragonkeep.pot")
            refresh.write_template(template)
            cls.merged = {name: refresh.merged(name, template) for name in refresh.languages()}

    def assert_none(self, option):
        for catalogue in self.merged.values():
            found = refresh.run("msgattrib", option, text=catalogue)
            self.assertFalse(found, f"{ADVICE}\n{found}")

    def test_potfiles_lists_every_marked_file(self):
        listed = (refresh.ROOT / "po/POTFILES").read_text(encoding="utf-8").split()
        self.assertCountEqual(listed, refresh.marked_files(), ADVICE)

    def test_every_kind_of_source_is_read(self):
        for text in ["No problems.", "Win Rates", "Tower-Defence Game", "The Crystal Road",
                     "Slime", "Hold the keep."]:
            self.assertTrue(f'\nmsgid "{text}"\n' in self.merged["zh_CN"], text)

    def test_nothing_is_untranslated(self):
        self.assert_none("--untranslated")

    def test_nothing_is_fuzzy(self):
        self.assert_none("--only-fuzzy")

    def test_formats_and_plurals_are_sound(self):
        for name in self.merged:
            refresh.run("msgfmt", "--check", "--output=/dev/null", f"po/{name}.po")

    def test_mnemonics_are_kept(self):
        for catalogue in self.merged.values():
            for english, translated in re.findall(r'msgid "(.+)"\nmsgstr "(.+)"', catalogue):
                self.assertEqual(english.count("_"), translated.count("_"), english)


if __name__ == "__main__":
    unittest.main()
