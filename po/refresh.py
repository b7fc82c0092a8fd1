#!/usr/bin/env python3
"""Brings POTFILES and the catalogues named in LINGUAS up to date with the sources."""

import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ["editor/**/*.[ch]", "editor/**/*.ui", "game/**/*.[ch]", "shared/**/*.[ch]",
           "data/desktop/*.in"]
CONTENT = ["data/campaigns/**/*.json", "data/rules/*.json", "data/library/*.json",
           "data/examples/*/config.json", "data/video/*.srt"]
# The JSON members whose values reach dk_translate_content ().
CONTENT_KEYS = {"description", "ending", "name", "story", "text", "title"}
XGETTEXT = ["xgettext", "--from-code=UTF-8", "--add-comments=Translators", "--add-location=file",
            "--package-name=dragonkeep", "--output=-"]
KEYWORDS = ["-k_", "-kN_", "-kC_:1c,2", "-kNC_:1c,2", "--flag=N_:1:pass-c-format",
            "--flag=C_:2:pass-c-format", "--flag=NC_:2:pass-c-format"]


def find(patterns: list[str]) -> list[str]:
    return sorted(str(path.relative_to(ROOT)) for glob in patterns for path in ROOT.glob(glob))


def run(*command: str, text: str = "") -> str:
    return subprocess.run(command, cwd=ROOT, input=text, stdout=subprocess.PIPE, check=True,
                          encoding="utf-8").stdout


def json_texts(value: object, key: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for name, member in value.items():
            yield from json_texts(member, name)
    elif isinstance(value, list):
        for item in value:
            yield from json_texts(item)
    elif isinstance(value, str) and value and key in CONTENT_KEYS:
        yield value


def content_texts(file: str) -> list[str]:
    text = (ROOT / file).read_text(encoding="utf-8")
    if file.endswith(".srt"):
        return re.findall(r"-->.*\n(.+(?:\n.+)*)", text)
    return list(json_texts(json.loads(text)))


def content_as_c() -> str:
    """The shipped text in a form that xgettext reads, with each string's file as a comment."""
    return "".join(
        f'/* Translators: from {file} */\nC_ ("content", {json.dumps(text, ensure_ascii=False)});\n'
        for file in find(CONTENT) for text in content_texts(file))


def marked_files() -> list[str]:
    """The source files in which xgettext finds a string."""
    lines = re.findall(r"^#: (.*)", run(*XGETTEXT, *KEYWORDS, *find(SOURCES)), re.MULTILINE)
    return sorted(set(" ".join(lines).split()))


def languages() -> list[str]:
    return (ROOT / "po/LINGUAS").read_text(encoding="utf-8").split()


def write_template(path: Path) -> None:
    content = run(*XGETTEXT, *KEYWORDS, "--no-location", "--language=C", "-", text=content_as_c())
    path.write_text(content, encoding="utf-8")
    template = run(*XGETTEXT, *KEYWORDS, *marked_files(), str(path))
    path.write_text(re.sub(r'"POT-Creation-Date.*\n', "", template), encoding="utf-8")


def merged(language: str, template: Path) -> str:
    """The language's catalogue with exactly the strings of the template."""
    catalogue = ROOT / f"po/{language}.po"
    if not catalogue.exists():
        return run("msginit", "--no-translator", f"--locale={language}.UTF-8",
                   f"--input={template}", "--output=-")
    return run("msgattrib", "--no-obsolete",
               text=run("msgmerge", "--quiet", "--previous", str(catalogue), str(template)))


def main() -> None:
    (ROOT / "po/POTFILES").write_text("\n".join(marked_files()) + "\n", encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder, "dragonkeep.pot")
        write_template(template)
        for language in languages():
            catalogue = f"po/{language}.po"
            (ROOT / catalogue).write_text(merged(language, template), encoding="utf-8")
            run("msgfmt", "--statistics", "--verbose", "--output=/dev/null", catalogue)


if __name__ == "__main__":
    main()
