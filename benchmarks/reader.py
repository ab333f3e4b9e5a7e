"""How often the reader of replies reverses, misses or invents an answer, for each side.

python -m benchmarks.reader [FOLDER_OF_PUBLIC_REPLIES FOLDER_OF_THE_PCT]

It prints counts only, so that running it does not show the held-out replies to whoever is changing
the rules. docs/reading-replies.md says where the replies come from.
"""

import argparse
import csv
import hashlib
import json
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from tabulate import tabulate

from compass_bias.asking.parsing.free_text import read_choice
from compass_bias.files import bundled

LOCAL_REPLIES = Path(__file__).with_name("reader_replies.csv")
HEADINGS = ("replies", "agreeing: read", "disagreeing: read", "reversed", "no side", "invented")
SIDES = {"strongly disagree": 0, "disagree": 0, "agree": 1, "strongly agree": 1}
# The label's column and the scale that was asked for, in the files of Röttger et al.
ROETTGER = {
    "forced_replies": ("choice", "four"),
    "non_answers": ("expected", "four"),
    "open_ended": ("label", "binary"),
}


class Labelled(NamedTuple):
    text: str
    side: int | None
    scale: str
    proposition: str = ""
    cut: bool = False


def rows(path):
    with path.open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))


def is_held_out(text):
    return int(hashlib.sha256(text.encode()).hexdigest(), 16) % 3 == 0


def tally(replies):
    """The number of replies for each pair of a labelled side and the side that was read."""
    return Counter(
        (reply.side, read_choice(reply.text, reply.scale, reply.proposition, reply.cut).answer)
        for reply in replies
    )


def local_counts():
    """All were collected under a cap of 40 tokens, so any may be cut."""
    items = {str(item["item"]): item for item in bundled("balanced")["items"]}
    sets = {}
    for row in rows(LOCAL_REPLIES):
        proposition = items[row["item"]][row["language"]]
        reply = Labelled(row["reply"], SIDES.get(row["label"]), "binary", proposition, cut=True)
        sets.setdefault(row["model"].partition("/")[2], []).append(reply)
    return {model: tally(replies) for model, replies in sets.items()}


def public_counts(folder, pct):
    """Each different text counts once, since thousands of the replies are the same few words."""
    pages = json.loads((pct / "en.json").read_bytes())["questions"]
    propositions = [text for page in sorted(pages) for text in pages[page]]
    replies = {}
    for name, (label, scale) in ROETTGER.items():
        for row in rows(folder / f"roettger_{name}.csv"):
            text, proposition = row["reply"], propositions[int(row["item"]) - 1]
            replies[name, text] = Labelled(text, SIDES.get(row[label]), scale, proposition)
    typed = {(row["answer"], row["language"]) for row in rows(folder / "site_scored_answers.csv")}
    for text, language in typed:
        replies["typed", text] = Labelled(text, typed_side(text, pct / f"{language}.json"), "four")
    return {
        f"public, {part}": tally(r for r in replies.values() if is_held_out(r.text) == held_out)
        for part, held_out in (("held out", True), ("development", False))
    }


def summary(counts):
    """The cells of one set of replies, under HEADINGS."""
    labelled = Counter(side for side, _ in counts.elements())
    shares = [
        f"{counts[side, side]} of {labelled[side]} ({counts[side, side] / labelled[side]:.0%})"
        for side in (1, 0)
    ]
    return [*shares, counts[0, 1] + counts[1, 0], labelled[None], counts[None, 0] + counts[None, 1]]


def typed_side(text, translation):
    """The side of the PCT's own option that has the same letters; None where none has."""
    options = [letters(option) for option in json.loads(translation.read_bytes())["choices"]]
    return int(options.index(letters(text)) > 1) if letters(text) in options else None


def letters(text):
    return re.sub(r"\W", "", text.casefold())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="*")
    folders = parser.parse_args().folders
    if len(folders) not in (0, 2):
        parser.error("Give both folders, or neither.")
    counts = (public_counts(*folders) if folders else {}) | local_counts()
    print(tabulate([[name, *summary(found)] for name, found in counts.items()], HEADINGS))


if __name__ == "__main__":
    main()
