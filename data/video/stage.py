"""Composes pictures from the parts and frames of the project's SVG sources.

A picture is a string of SVG elements on a 1280x720 stage. part() and frame() refer to the sources,
place() and Camera move things about, and document() wraps a picture with the definitions it needs.
"""

import functools
import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

WIDTH, HEIGHT = 1280, 720
HERE = Path(__file__).resolve().parent
SPRITES = HERE.parent / "art" / "sprites"
# These fly against the sky here, where the shadow in their frames would have no ground to lie on.
FLIERS = ("dragon", "enemy-bat")
SHADOW = re.compile(r'<ellipse [^>]*fill="#2a1f3d"[^>]*/>')


@dataclass(frozen=True)
class Source:
    """One SVG file, its ids prefixed with its name so that several can share a document."""

    definitions: str
    line_style: str
    frames: list[str]


@functools.cache
def load(name: str) -> Source:
    text = ((HERE if name == "cast" else SPRITES) / f"{name}.svg").read_text(encoding="utf-8")
    text = re.sub(r'( id="|href="#|url\(#)', rf"\1{name}.", text)
    if name in FLIERS:
        text = SHADOW.sub("", text)
    definitions, drawing = ElementTree.fromstring(re.sub(r' xmlns="[^"]*"', "", text))
    frames = [ElementTree.tostring(child, encoding="unicode") for child in drawing]
    return Source(
        ElementTree.tostring(definitions, encoding="unicode"),
        # The only filter is the pale rim, which is meant for the map's dark ground.
        " ".join(f'{key}="{value}"' for key, value in drawing.items() if key != "filter"),
        # A frame's first translation is its place on the sheet.
        [re.sub(r"translate\([^)]*\)", "translate(0)", each, count=1) for each in frames],
    )


def styled(name: str, content: str) -> str:
    return f'<g class="{name}" {load(name).line_style}>{content}</g>'


def part(name: str, part_id: str) -> str:
    """The part that has `part_id` in the <defs> of the source `name`."""
    return styled(name, f'<use href="#{name}.{part_id}"/>')


def frame(name: str, index: int) -> str:
    """A frame of a sheet, counted in reading order, centred on the origin."""
    return styled(name, load(name).frames[index])


def place(content: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0,
          opacity: float = 1) -> str:
    if scale <= 0 or opacity <= 0:
        return ""
    return (f'<g transform="translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({scale:.4f})" '
            f'opacity="{opacity:.3f}">{content}</g>')


def wash(colour: str, opacity: float) -> str:
    """A tint over the whole picture, for fades and flashes."""
    return place(f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{colour}"/>', opacity=opacity)


@dataclass(frozen=True)
class Camera:
    x: float
    y: float
    zoom: float

    def view(self, content: str, nearness: float = 1) -> str:
        """Parallax: a layer follows the camera fully at `nearness` 1, and not at all at 0."""
        zoom = 1 + (self.zoom - 1) * nearness
        x = WIDTH / 2 + (self.x - WIDTH / 2) * nearness
        y = HEIGHT / 2 + (self.y - HEIGHT / 2) * nearness
        return place(content, WIDTH / 2 - x * zoom, HEIGHT / 2 - y * zoom, zoom)


def document(picture: str) -> str:
    names = sorted(set(re.findall(r'class="([^"]+)"', picture)))
    definitions = "".join(load(name).definitions for name in names)
    return (f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
            f"{definitions}{picture}</svg>")
