"""The shots of the clips. Each turns the seconds since it began into a picture."""

from cmath import phase
from math import degrees, sin

from stage import Camera, frame, part, place, wash

NIGHT = "#241b36"
LEFT, RIGHT = 1, 2  # rows of a walking sheet
HORDE = ("slim", "goblin", "skeleton", "king_slim", "knight", "ooze", "goblin_priest", "wolf",
         "goblin_archer")
TOWERS = (("archer", 640.0, 600.0), ("axeman", 745.0, 594.0), ("gunner", 850.0, 588.0))
STRIKES = (1.5, 2.2, 2.9, 3.6)  # when the dragon fells each of the battle's first enemies


def ease(t: float, start: float, end: float, first: float = 0, last: float = 1) -> float:
    """Goes smoothly from `first` to `last` while `t` goes from `start` to `end`."""
    along = min(1.0, max(0.0, (t - start) / (end - start)))
    return first + (last - first) * along * along * (3 - 2 * along)


def pop(t: float, start: float) -> float:
    """A scale that springs from nothing to 1."""
    return ease(t, start, start + 0.3, 0, 1.15) - ease(t, start + 0.3, start + 0.5, 0, 0.15)


def walking(name: str, row: int, t: float) -> str:
    return frame(name, row * 4 + int(t * 8) % 4)


def effect(name: str, t: float) -> str:
    """An effect played once, from `t` = 0."""
    return frame(f"fx-{name}", int(t * 12)) if 0 <= t < 0.5 else ""


def road_y(x: float) -> float:
    """Where an enemy's centre is when its feet are on the road to the keep."""
    return ease(x, 100, 520, 636, 656) - ease(x, 620, 1000, 0, 62)


def night(camera: Camera, t: float, actors: str, moon: float = 1) -> str:
    """The land around the keep, with `actors` on the meadow."""
    def layer(name: str) -> str:
        return part("backdrop-menu", name)

    keep = place(layer("keep"), 1070, 596) + place(layer("beacon"), 1070, 322 + 5 * sin(t * 2))
    return "".join(camera.view(content, nearness) for content, nearness in (
        (layer("sky") + place(layer("moon"), 330, 330 - 130 * moon, moon), 0.25),
        (place(layer("clouds"), t * 9 - 30), 0.4),
        (layer("mountains"), 0.7),
        (layer("forest"), 0.9),
        (layer("meadow") + keep + actors, 1),
        (layer("foreground"), 1.1),
    ))


def marcher(index: int, x: float, t: float) -> str:
    sheet = f"enemy-{HORDE[index % len(HORDE)]}"
    return place(walking(sheet, RIGHT, t + index * 0.37), x, road_y(x) + index % 2 * 10 - 5, 0.9)


def bats(t: float, x: float, y: float) -> str:
    return "".join(
        place(walking("enemy-bat", RIGHT, t * 1.4 + i * 0.3), x - i * 75,
              y + i * 37 % 80 + 14 * sin(t * 3 + i), 0.7 - i % 3 * 0.1) for i in range(5))


def guardian(raised: float) -> str:
    arm = place(part("cast", "staff-arm"), 14, -44 - 6 * raised, turn=8 - 26 * raised)
    return part("cast", "guardian") + arm


def land(t: float) -> str:
    """The green land by day; the camera drifts from the park to the alchemists' peak."""
    def layer(name: str) -> str:
        return part("backdrop-map", name)

    camera = Camera(ease(t, 0, 7, 380, 960), ease(t, 2, 7, 420, 340), ease(t, 0, 7, 1.25, 1.45))
    flight = "".join(
        place(walking("dragon", RIGHT, t + i * 0.2), t * 150 + 190 - i * 115,
              215 + i % 2 * 55 + 10 * sin(t * 2 + i), 0.7 - i * 0.1) for i in range(4))
    return "".join(camera.view(content, nearness) for content, nearness in (
        (layer("day-sky"), 0.2), (place(layer("day-clouds"), t * 10), 0.4),
        (layer("day-mountains"), 0.7), (layer("far-land"), 0.85),
        (layer("near-land") + flight, 1), (layer("day-foreground"), 1.15),
    ))


def laboratory(t: float) -> str:
    """The retort boils, opens its eyes and bursts; the colossus stands in its place."""
    burst = 4.2
    if t < burst:
        unrest = ease(t, 0.5, burst)
        bubbles = ""
        for i in range(9):
            rise = (t * 0.6 + i / 9) % 1
            bubbles += place(part("cast", "bubble"), sin(i * 5 + t * 2) * (8 + 60 * rise ** 3),
                             -90 - rise * 360, 0.5 + i % 3 * 0.35, opacity=ease(rise, 0.7, 1, 1, 0))
        eyes = place(part("cast", "retort-eyes"), opacity=ease(t, 2.6, 3))
        subject = place(part("cast", "retort") + bubbles + eyes, 640, 570, 1 + 0.12 * unrest,
                        4 * unrest * sin(t * 30))
    else:
        size = ease(t, burst, 7, 2.1, 2.9)
        subject = place(walking("enemy-colossus", 0, t / 2), 640, 570 - 44 * size, size)
    shake = 12 * sin(t * 50) * ease(t, burst, burst + 1, 1, 0) * (t > burst)
    room = (part("cast", "laboratory") + place(part("cast", "aura"), 640, 420, 2 + t * 0.3)
            + subject + place(effect("explosion", (t - burst) * 0.7), 640, 420, 4.5))
    flash = wash("#ffe0ff", ease(t, burst, burst + 0.4, 0.8, 0) * (t > burst))
    return Camera(640 + shake, 385, ease(t, 0, 7, 1.05, 1.2)).view(room) + flash


def blood_moon(t: float) -> str:
    """The moon swells, and corrupt crystals break through the meadow."""
    spikes = "".join(
        place(part("backdrop-menu", "spikes"), 130 + i * 105, 620 - i % 2 * 14,
              pop(t, 0.8 + i * 0.45) * (1.5 - i % 3 * 0.35)) for i in range(7))
    camera = Camera(ease(t, 0, 6, 400, 470), 390, ease(t, 0, 6, 1.2, 1.1))
    actors = spikes + bats(t, t * 190 - 100, 250)
    return night(camera, t, actors, ease(t, 0, 5, 0.5, 1.5)) + wash("#d8344f", ease(t, 1, 5) / 9)


def march(t: float) -> str:
    """The camera walks beside the horde."""
    front = 400 + t * 62
    column = "".join(marcher(i, front - i * 74, t) for i in range(12))
    colossus = place(walking("enemy-colossus", RIGHT, t / 2), front - 400, 545, 1.35)
    camera = Camera(260 + t * 42, 575, 2)
    return night(camera, t, colossus + column + bats(t, 250 + t * 90, 450), 1.5)


def runes(t: float) -> str:
    """The Guardian draws three runes, and a tower grows on each."""
    actors = ""
    for i, (kind, x, y) in enumerate(TOWERS):
        age = t - 1 - (2 - i) * 0.8
        growth = 0 if age < 1.7 else 1 if age < 2.6 else 2
        actors += place(part("cast", "rune"), x, y + 30, pop(age, -0.5))
        actors += place(frame(f"tower-{kind}", growth * 16 + 4), x, y + 30 - 30 * pop(age, 0),
                        pop(age, 0))
        actors += place(effect("dust", age) + effect("upgrade", age - 1.5)
                        + effect("upgrade", age - 2.4), x, y, 1.3)
    actors += place(guardian(0.5 + 0.5 * sin(t * 7.8)), 960, 650)
    return night(Camera(ease(t, 0, 6, 960, 850), 555, ease(t, 0, 6, 2.2, 1.9)), t, actors, 1.5)


def waking(t: float) -> str:
    """The dragon sleeps before the gate, lifts its head and rises to the crystal."""
    leap = 3.4
    if t < leap:
        lift = ease(t, 2, 2.8)
        head = part("dragon", "dragon-head-side") + (part("cast", "eyelid") if t < 1.9 else "")
        body = part("cast", "curled-dragon") + place(head, 48 - 6 * lift, 10 - 32 * lift,
                                                     turn=8 - 22 * lift)
        dragon = place(body, 960, 612, 1.15 + 0.015 * sin(t * 3.5))
    else:
        dragon = place(walking("dragon", 0, t), ease(t, leap, 5.5, 965, 900),
                       ease(t, leap - 0.3, 5.5, 610, 330), ease(t, leap, 5.5, 1.15, 1.5))
    sparks = "".join(place(effect("spark", t - 2.3 - i * 0.2), 900 + i * 53 % 140, 560 + i % 2 * 30)
                     for i in range(5))
    actors = dragon + sparks + place(effect("dust", t - leap), 960, 590, 2.4)
    camera = Camera(990, ease(t, leap - 0.2, 5.5, 600, 370), ease(t, 2.6, 5.5, 3.2, 1.6))
    return night(camera, t, actors, 1.5)


def battle(t: float) -> str:
    """The towers fire and the dragon's lightning breaks the head of the column."""
    def column_x(index: int, when: float) -> float:
        return 400 - index * 78 + when * 45

    actors = "".join(marcher(i, column_x(i, t), t) for i in range(10)
                     if i >= len(STRIKES) or t < STRIKES[i] + 0.15)
    for i, (kind, x, y) in enumerate(TOWERS):
        cycle = (t * 1.3 + i / 3) % 1
        actors += place(frame(f"tower-{kind}", 36 + 8 * (cycle < 0.2)), x, y)
        shot = frame(f"shot-{('arrow', 'axe', 'shell')[i]}", int(t * 30) % 16 if i == 1 else 8)
        actors += place(shot, x - 30 + (400 - x) * cycle, y - 20 + 65 * cycle ** 2)
    actors += place(guardian(0.5 + 0.5 * sin(t * 6)), 960, 650)
    x, y = ease(t, -0.6, 1.4, 1000, 640) - t * 22, ease(t, -0.6, 1.4, 300, 440) + 8 * sin(t * 4)
    for i, when in enumerate(STRIKES):
        target = column_x(i, when)
        if 0 <= t - when < 0.3:
            bolt = "".join(place(frame("fx-lightning-h", int(t * 20 + k) % 4), 48 + k * 96)
                           for k in range(3))
            reach = complex(target - x + 88, road_y(target) - y)
            actors += place(bolt, x - 88, y, abs(reach) / 288, degrees(phase(reach)))
        actors += place(effect("explosion", t - when) + effect("death", t - when - 0.3), target,
                        road_y(target), 0.9)
        actors += place(frame("coin", int(t * 12) % 6), target,
                        road_y(target) + 15 - 22 * abs(sin((t - when) * 5)), pop(t, when + 0.4))
    actors += place(walking("dragon", LEFT, t), x, y, 1.3, -14)
    camera = Camera(ease(t, 0, 5, 680, 560), 535, ease(t, 0, 5, 1.4, 1.6))
    return night(camera, t, actors, 1.5)


def emblem(t: float) -> str:
    """The emblem springs up before turning rays."""
    rays = "".join(place('<path d="M0 0 900-110V110Z" fill="#8b46c9"/>', turn=i * 30 + t * 8,
                         opacity=0.25) for i in range(12))
    glow = place(part("cast", "aura"), scale=4 + 0.2 * sin(t * 3))
    badge = place(frame("emblem", 0), scale=1.3 * pop(t, 0.1))
    return wash(NIGHT, 1) + place(rays + glow + badge, 640, 315)
