"""Music, written as notes. web/music plays it."""

from itertools import pairwise

VOICES = "bass lead chip brass flute guitar pad strings pluck harp bell marimba drums"
DRUMS = {
    "k": "kick",
    "s": "snare",
    "c": "clap",
    "h": "hat",
    "o": "open",
    "x": "crash",
    "t": "tom",
    "b": "timpani",
}
# Limits, since the browser keeps a whole recording for each level at which layers enter.
LONGEST, MOST_LEVELS = 64, 5

_PULSES = 24  # pulses in a beat; every length of step is a whole number of pulses
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_KEYS = {
    f"{letter}{sign}{octave}": 12 * (octave + 1) + semitone + shift
    for letter, semitone in _SEMITONES.items()
    for sign, shift in (("", 0), ("#", 1), ("b", -1))
    for octave in range(1, 8)
}
_FORCES = {"!": 1.4, "?": 0.55}


class Music:
    """A loop for `Frame.music`, or a fanfare for `Screen.sound`.

    Give it a tempo in beats a minute and add layers, or name a `file` in the game's assets/.

    Make each once, at the top of a module. The browser loops it, brings layers in and out, fades
    between tracks and pauses with the match. A track lasts at most 64 seconds, and its layers enter
    at no more than 5 levels. Each track is brought to one loudness, but a file plays as loud as it
    is.
    """

    def __init__(self, tempo: float = 120, *, file: str = "") -> None:
        if not 30 <= tempo <= 400:
            raise ValueError(f"a tempo is from 30 to 400 beats a minute, not {tempo}")
        self._pulse, self._file = 60 / tempo / _PULSES, file
        self._layers: list[_Layer] = []

    def layer(
        self, voice: str, notes: str, *, per_beat: int = 2, enters: float = 0, volume: float = 1
    ) -> "Music":
        """Add an instrument's part, which plays while the level is at least `enters`. Returns self.

        `notes` are steps, `per_beat` to a beat: `C4` `F#3` `Bb2`, a chord `C4+E4+G4`, a rest `.`,
        or `-` to hold the last one. `!` after a step is louder, `?` is softer, and `:4` makes it
        last four steps. `|` ends a bar, and bars must be equally long. A short layer repeats,
        and must fit the longest a whole number of times.

        The voices are bass, lead, chip, brass, flute, guitar, pad, strings, pluck, harp, bell,
        marimba and drums. The notes of drums are `k` kick, `s` snare, `c` clap, `h` hat, `o` open
        hat, `x` crash, `t` tom and `b` timpani.
        """
        if self._file:
            raise ValueError("music from a file has no layers")
        if voice not in VOICES.split():
            raise ValueError(f"there is no voice {voice!r}; choose from: {VOICES}")
        if per_beat not in (1, 2, 3, 4, 6, 8):
            raise ValueError(f"a beat has 1, 2, 3, 4, 6 or 8 steps, not {per_beat}")
        if not (0 <= enters <= 1 and 0 < volume <= 4):
            raise ValueError("`enters` is from 0 to 1, and `volume` is over 0 and at most 4")
        layers = [*self._layers, _Layer(voice, notes, _PULSES // per_beat, enters, volume)]
        length = max(layer.length for layer in layers)
        if length * self._pulse > LONGEST:
            raise ValueError(f"music lasts {LONGEST} s at most, not {length * self._pulse:.0f} s")
        if len({layer.enters for layer in layers}) > MOST_LEVELS:
            raise ValueError(f"layers enter at {MOST_LEVELS} different levels at most")
        for layer in layers:
            if length % layer.length:
                raise ValueError(
                    f"the {layer.voice} layer's {layer.length / _PULSES:g} beats do not repeat "
                    f"evenly in the longest layer's {length / _PULSES:g}"
                )
        self._layers = layers
        return self

    def _reached(self, level: float) -> float:
        """The highest `enters` that this level has reached."""
        return max((layer.enters for layer in self._layers if layer.enters <= level), default=0)

    def _describe(self) -> dict[str, object]:
        if not (self._layers or self._file):
            raise ValueError("music needs a layer or a file")
        length = max((layer.length for layer in self._layers), default=0)
        layers = [
            {"notes": each.notes, "length": each.length, "enters": each.enters}
            for each in self._layers
        ]
        return {"file": self._file, "pulse": self._pulse, "length": length, "layers": layers}


class _Layer:
    """One instrument's notes. Its `length`, and each note's start and length, are in pulses."""

    def __init__(self, voice: str, written: str, step: int, enters: float, volume: float) -> None:
        self.voice, self.enters, self.length = voice, enters, 0
        self.notes: list[tuple[str, int, int, int, float]] = []
        chords: list[tuple[str, int]] = []  # each as written, and when it starts
        bars = [bar.split() for bar in written.split("|") if bar.strip()]
        if not bars:
            raise ValueError(f"the {voice} layer has no steps")
        bar_length = 0
        for number, bar in enumerate(bars, 1):
            for token in bar:
                chord, colon, count = token.partition(":")
                if colon and not (count.isdecimal() and int(count)):
                    raise ValueError(f"{token!r} in the {voice} layer needs a count after ':'")
                if chord != "-":
                    chords.append((chord, self.length))
                self.length += step * int(count or 1)
            bar_length = bar_length or self.length
            if extra := (self.length - number * bar_length) // step:
                steps = bar_length // step
                raise ValueError(
                    f"bar {number} of the {voice} layer has {steps + extra} steps, not {steps}"
                )
        for (chord, start), (_, end) in pairwise([*chords, (".", self.length)]):
            if chord != ".":
                self._add(chord, start, end - start, volume)

    def _add(self, chord: str, start: int, held: int, volume: float) -> None:
        force = volume * _FORCES.get(chord[-1:], 1)
        names = chord.rstrip("!?").split("+")
        for name in names:
            if self.voice == "drums" and name in DRUMS:
                self.notes.append((DRUMS[name], 0, start, 0, force))
            elif self.voice != "drums" and name in _KEYS:
                # A chord is as loud as a single note.
                self.notes.append((self.voice, _KEYS[name], start, held, force / len(names) ** 0.5))
            else:
                known = " ".join(DRUMS) if self.voice == "drums" else "C1 to B7, as in F#4 or Bb3"
                raise ValueError(f"{chord!r} in the {self.voice} layer is not among: {known}")
