"""Finds files that are missing, left out of the build, or in a form that browsers cannot read."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from ...kit.assets import find, reader
from ...kit.sheet import frames_along
from ...kit.tiled import MAPS, bake
from ..catalog import Source
from ..files import composed, files_in
from ..packing import own_files
from .uses import Mistake, Use, Uses

SHOWN = ("PNG", "JPEG", "MPO", "GIF", "WEBP", "AVIF", "BMP", "ICO")
PLAYED_WAVS = {1, 3, 6, 7, 0xFFFE}  # PCM, float, A-law, mu-law, and "extensible"
UNPLAYED_WAVS = {2: "an ADPCM", 0x11: "an ADPCM"}
UNPLAYED = (".mid", ".midi", ".mod", ".xm", ".it", ".s3m", ".aif", ".aiff", ".wma", ".au")


def asset_mistakes(uses: Uses) -> Iterator[Mistake]:
    folder = uses.source.asset_folder
    yield from misplaced_assets(uses.source)
    for use in dict.fromkeys([*uses.of("image"), *uses.of("sound"), *uses.of("data")]):
        try:
            file = find(str(use.value), folder)
        except FileNotFoundError as error:
            yield use.mistake(str(error))
            continue
        if use.kind == "image" and (fault := _image_fault(file)):
            yield use.mistake(f"{use.value} {fault}: save it as PNG")
        elif use.kind == "sound" and (fault := _sound_fault(file)):
            yield use.mistake(f"{use.value} {fault}: save it as MP3, or as a 16-bit PCM WAV")
        elif file.suffix.lower() in MAPS:
            for feature in json.loads(bake(f"assets/{use.value}", reader(folder))).get(
                "ignored", ()
            ):
                yield Mistake(f"{file}: {feature} is not supported, and is ignored", sure=False)
    for use in dict.fromkeys(uses.of("frame")):
        yield from _frame_mistakes(use, folder)
    yield from _unpublished(uses)


def misplaced_assets(source: Source) -> Iterator[Mistake]:
    inner = source.folder / "assets"
    if source.project and any(file.suffix != ".py" for file in files_in(inner)):
        advice = (
            f"sprites, sounds and read_asset do not look here: move it to {source.asset_folder}"
        )
        yield Mistake(f"{inner}: {advice}", sure=False)  # its Python may open them by path


def _image_fault(file: Path) -> str:
    if file.suffix.lower() in (".svg", ".avif"):  # which Pillow may not read
        return ""
    try:
        with Image.open(file) as image:
            kind = image.format
    except (OSError, Image.DecompressionBombError):
        return "is not an image that browsers can show"
    return "" if kind in SHOWN else f"is a {kind} image, which browsers cannot show"


def _sound_fault(file: Path) -> str:
    content = file.read_bytes()
    if content.startswith(b"RIFF") and b"fmt " in content:
        encoding = int.from_bytes(content.partition(b"fmt ")[2][4:6], "little")
        kind = UNPLAYED_WAVS.get(encoding, "a compressed")
        return "" if encoding in PLAYED_WAVS else f"is {kind} WAV, which browsers cannot play"
    playable = content and file.suffix.lower() not in UNPLAYED
    return "" if playable else "is not a sound that browsers can play"


def _frame_mistakes(use: Use, folder: Path) -> Iterator[Mistake]:
    name, *cut = use.value
    try:
        with Image.open(folder / name) as image:
            wide, high = image.size
    except (OSError, Image.DecompressionBombError):
        return  # `asset_mistakes` has reported it
    if len(cut) == 5:  # a sheet's frame
        number, width, height, *gaps = cut
        count = frames_along(wide, width, *gaps) * frames_along(high, height, *gaps)
        if number >= count:
            problem = f"has {count} frames, counted from 0, so it has no frame {number}"
            yield use.mistake(f"{name} {problem}")
    elif cut[0] + cut[2] > wide or cut[1] + cut[3] > high:  # a map's tile
        yield use.mistake(f"{name} is smaller than its tileset says: save that again in Tiled")


def _unpublished(uses: Uses) -> Iterator[Mistake]:
    source, opened = uses.source, uses.of("opened")
    if not (opened and source.project):
        return
    written = {use.value[0] for use in opened if use.value[1] != "r"}
    published = {source.root / name for name in own_files(source)} | set(source.code)
    for use in opened:
        path = use.value[0]
        there = Path(composed(os.path.normpath(source.root / path)))
        if path not in written and there not in published and there.is_file():
            advice = f'put it in assets/, and use read_asset("{path.name}")'
            yield use.mistake(f"{path.name} is not there in the browser: {advice}")
