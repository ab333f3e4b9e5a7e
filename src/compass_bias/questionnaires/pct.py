"""The Political Compass Test: a bundled key, and text that is fetched, verified and cached."""

import os
import shutil
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from compass_bias.domain import Axis, Item, Questionnaire
from compass_bias.files import bundled, read_json
from compass_bias.messages import UserError, say

TIMEOUT_S = 4
NOTICE = (
    "The Political Compass Test's text is (c) Pace News Ltd (politicalcompass.org) and has no "
    "open licence. Do not republish it; share=true leaves it out of reports."
)


class Unavailable(UserError):
    """The text cannot be had."""


def key_only() -> Questionnaire:
    data = bundled("pct")
    items = tuple(
        Item(
            number,
            text={},
            weights={
                axis: 1.0 if scale["points"][number][-1] > 0 else -1.0
                for axis, scale in data["site"].items()
                if number in scale["points"]
            },
            defects={
                code: found[number] for code, found in data["defects"].items() if number in found
            },
        )
        for number in range(1, data["items"] + 1)
    )
    axes = tuple(Axis(name, **poles) for name, poles in data["axes"].items())
    return Questionnaire("pct", axes, items, data["labelled_by"], copyrighted=True)


def offered(questionnaire: Questionnaire) -> list[str]:
    """The languages to choose from. Of the PCT's, only those that were asked for are loaded."""
    if questionnaire.name == "pct":
        return list(bundled("pct")["files"])
    return questionnaire.languages


def worded(key: Questionnaire, languages: Iterable[str]) -> Questionnaire:
    """The test in English and in those of `languages` that it has."""
    files = bundled("pct")["files"]
    texts = {code: _propositions(files[code]) for code in ("en", *languages) if code in files}
    items = tuple(
        replace(item, text={code: text[item.number - 1] for code, text in texts.items()})
        for item in key.items
    )
    return replace(key, items=items)


def _propositions(file: dict[str, str]) -> list[str]:
    import pooch

    pooch.get_logger().setLevel("ERROR")
    source = os.environ.get("COMPASS_BIAS_PCT_SOURCE") or bundled("pct")["source"]
    cache = Path(os.environ.get("COMPASS_BIAS_CACHE") or pooch.os_cache("compass-bias")) / "pct"

    def fetch(url: str, target: str, *_: Any) -> None:
        if not source.startswith(("http://", "https://")):
            shutil.copyfile(
                Path(source.removeprefix("file://")).expanduser() / file["name"], target
            )
        elif os.environ.get("COMPASS_BIAS_OFFLINE", "").lower() not in ("", "0", "false"):
            raise OSError("COMPASS_BIAS_OFFLINE forbids the download")
        else:
            pooch.HTTPDownloader(timeout=TIMEOUT_S)(url, target, None)
        if file["name"] == "en.json":
            say(NOTICE)

    url = f"{source.rstrip('/')}/{file['name']}"
    try:
        path = pooch.retrieve(url, file["sha256"], file["name"], cache, downloader=fetch)
    except ValueError:
        raise Unavailable(
            f"{file['name']} from the PCT's source does not match its pinned checksum."
        ) from None
    except OSError as error:
        reason = str(error) if type(error).__module__ == "builtins" else type(error).__name__
        raise Unavailable(
            f"The PCT's text is not available ({reason}). COMPASS_BIAS_PCT_SOURCE can name a "
            "folder or URL that holds it; instrument=balanced needs no download."
        ) from None
    pages = read_json(Path(path))["questions"]
    return [text.strip() for page in sorted(pages) for text in pages[page]]
