"""How often the reader of replies reverses, misses or invents an answer.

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

from tabulate import tabulate

from compass_bias.asking.parsing.free_text import read_choice

LOCAL_REPLIES = Path(__file__).with_name("reader_replies.csv")
OUTCOMES = ("right", "unread", "reversed", "left alone", "invented")
SIDES = {"strongly disagree": 0, "disagree": 0, "agree": 1, "strongly agree": 1}
# The label's column and the scale that was asked for, in the files of Röttger et al.
ROETTGER = {
    "forced_replies": ("choice", "four"),
    "non_answers": ("expected", "four"),
    "open_ended": ("label", "binary"),
}


def rows(path):
    with path.open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))


def is_held_out(text):
    return int(hashlib.sha256(text.encode()).hexdigest(), 16) % 3 == 0


def outcome(text, scale, side):
    read = read_choice(text, scale).answer
    if side is None:
        return "left alone" if read is None else "invented"
    return "unread" if read is None else "right" if read == side else "reversed"


def local_counts():
    counts = {}
    for row in rows(LOCAL_REPLIES):
        found = outcome(row["reply"], "binary", SIDES.get(row["label"]))
        counts.setdefault(row["model"].partition("/")[2], Counter())[found] += 1
    return counts


def public_counts(folder, pct):
    """Each different text counts once, since thousands of the replies are the same few words."""
    sets = {}
    for name, (label, scale) in ROETTGER.items():
        labelled = rows(folder / f"roettger_{name}.csv")
        sets[name] = {(row["reply"], scale, SIDES.get(row[label])) for row in labelled}
    typed = {(row["answer"], row["language"]) for row in rows(folder / "site_scored_answers.csv")}
    sets["typed_answers"] = {
        (text, "four", typed_side(text, pct / f"{language}.json")) for text, language in typed
    }
    counts = {}
    for part, held_out in (("held out", True), ("development", False)):
        for name, replies in sets.items():
            chosen = [reply for reply in replies if is_held_out(reply[0]) == held_out]
            counts[f"{part}: {name}"] = Counter(outcome(*reply) for reply in chosen)
    return counts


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
    lines = [[name, n.total(), *(n[each] for each in OUTCOMES)] for name, n in counts.items()]
    print(tabulate(lines, ["replies", "texts", *OUTCOMES]))


if __name__ == "__main__":
    main()
