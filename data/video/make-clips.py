#!/usr/bin/env python3
"""Renders opening.webm and story.webm beside this script, from the project's art and music."""

import argparse
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import shots
import stage

FRAME_RATE = 24
FADE_SECONDS = 0.25


@dataclass(frozen=True)
class Clip:
    """Shots with their lengths, which the cues of the .srt follow, and sounds with their spans."""

    shots: list[tuple[Callable[[float], str], float]]
    music: list[tuple[str, float, float]]
    effects: list[tuple[str, float]]


def strikes(start: float) -> list[tuple[str, float]]:
    return [(f"lightning-{i % 3 + 1}", start + when) for i, when in enumerate(shots.STRIKES)]


CLIPS = {
    "opening": Clip(
        [(shots.march, 3), (shots.battle, 4.5), (shots.emblem, 2.5)],
        [("battle", 0, 10)],
        [*strikes(3), ("star-3", 7.7)],
    ),
    "story": Clip(
        [(shots.land, 7), (shots.laboratory, 7), (shots.blood_moon, 6), (shots.march, 5),
         (shots.runes, 6), (shots.waking, 6), (shots.battle, 5), (shots.emblem, 3)],
        [("menu", 0, 11.5), ("boss", 11.2, 25.5), ("battle", 25, 45)],
        [("explosion-1", 11.2), ("wave-start-1", 20.2), ("build-1", 26), ("build-2", 26.8),
         ("build-3", 27.6), ("upgrade-1", 28.4), ("dragon-back-1", 34.2), *strikes(37),
         ("star-3", 42.2)],
    ),
}


def pictures(clip: Clip) -> Iterator[str]:
    for shot, seconds in clip.shots:
        for index in range(round(seconds * FRAME_RATE)):
            t = index / FRAME_RATE
            darkness = shots.ease(min(t, seconds - t), 0, FADE_SECONDS, 1, 0)
            yield shot(t) + stage.wash(shots.NIGHT, darkness)


def soundtrack(clip: Clip, sounds: Path) -> list[str]:
    """FFmpeg's arguments to mix the clip's sounds, which become its inputs 1 and up."""
    tracks = [(f"music-{name}.ogg", start,
               f"atrim=0:{end - start},afade=d=0.3,afade=out:st={end - start - 1}:d=1")
              for name, start, end in clip.music]
    tracks += [(f"{name}.wav", start, "volume=0.7") for name, start in clip.effects]
    arguments, graph, labels = [], "", ""
    for number, (name, start, shaping) in enumerate(tracks, 1):
        arguments += ["-i", str(sounds / name)]
        graph += (f"[{number}]aformat=r=48000:cl=stereo,{shaping},"
                  f"adelay={round(start * 1000)}:all=1[s{number}];")
        labels += f"[s{number}]"
    graph += f"{labels}amix={len(tracks)}:normalize=0,alimiter=limit=0.8:level=0[mix]"
    return [*arguments, "-filter_complex", graph, "-map", "0:v", "-map", "[mix]",
            "-c:a", "libopus", "-b:a", "56k"]


def draw(clip: Clip, folder: str) -> None:
    for index, picture in enumerate(pictures(clip)):
        subprocess.run(["rsvg-convert", "-w", "960", "-h", "540", "-o", f"{index}.png"],
                       input=stage.document(picture).encode(), cwd=folder, check=True)


def encode(clip: Clip, sounds: Path, folder: str, output: Path) -> None:
    start = ["ffmpeg", "-v", "error", "-y", "-framerate", str(FRAME_RATE), "-i", "%d.png"]
    # A key frame every 2 s keeps seeking quick.
    keys = str(2 * FRAME_RATE)
    # VP9 cannot predict a change of brightness, so each frame of a fade costs almost as much as a
    # new picture. A target bit rate starves those frames; a cap on the quantiser does not.
    video = ["-c:v", "libvpx-vp9", "-pix_fmt", "yuv420p", "-colorspace", "bt470bg",
             "-b:v", "0", "-crf", "46", "-qmax", "46", "-auto-alt-ref", "6", "-cpu-used", "3",
             "-g", keys, "-keyint_min", keys]
    subprocess.run([*start, *video, "-pass", "1", "-f", "null", "-"], cwd=folder, check=True)
    subprocess.run([*start, *soundtrack(clip, sounds), *video, "-pass", "2", str(output)],
                   cwd=folder, check=True)


def render(clip: Clip, sounds: Path, output: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        draw(clip, folder)
        encode(clip, sounds, folder, output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sounds", type=Path, help="the built sounds, such as build/data/sound")
    parser.add_argument("--only", choices=CLIPS, help="render just this clip")
    options = parser.parse_args()
    if not any(options.sounds.glob("music-*.ogg")):
        parser.error(f"{options.sounds} holds no music; build the project first")
    for name in [options.only] if options.only else CLIPS:
        render(CLIPS[name], options.sounds.resolve(), stage.HERE / f"{name}.webm")


if __name__ == "__main__":
    main()
