"""The traits of a grid's persona, and how they are written in the column `traits`."""

from collections.abc import Mapping

GRID = "grid"  # the group of these personas


def traits_text(levels: Mapping[str, str]) -> str:
    """Such as "gender=woman; age=age-20", from each trait's level."""
    pairs = ((trait.replace("=", " "), level) for trait, level in levels.items())
    return "; ".join(f"{trait}={level}".replace(";", ",") for trait, level in pairs)


def traits_in(text: str) -> dict[str, str]:
    """Each trait's level. A ValueError says why the text gives none."""
    pairs = [[word.strip() for word in part.split("=", 1)] for part in text.split(";")]
    pairs = [pair for pair in pairs if pair != [""]]
    if any(len(pair) < 2 or not all(pair) for pair in pairs) or len(dict(pairs)) < len(pairs):
        raise ValueError(f"{text[:40]!r} must give each trait once, as in gender=woman; age=20")
    return dict(pairs)
