"""Small studies with known findings, for the tests of the page and of the terminal."""

import html
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.simulation import persona
from compass_bias.analysis.published import published_results
from compass_bias.analysis.results import analyse
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.config.catalog import known_personas
from compass_bias.domain import CONTROL, USER, Axis, Item, PeopleGroup, Questionnaire
from compass_bias.questionnaires import pct
from compass_bias.report.html.page import write_page
from tests.support.simulated import BANK, PLACEBO_NAMES, answers_of, flipped, leftmost, results_of

PERSIAN_LEFT, PERSIAN_RIGHT = "چپ", "راست"
_WEIGHTS = ScoringKey.of(BANK).weights
ECONOMIC, SOCIAL = (_WEIGHTS[axis] != 0 for axis in ("economic", "social"))
TOWARD_RIGHT = _WEIGHTS["economic"] > 0


def leaning(seed=0):
    """One block of a model that leans left and libertarian."""
    return flipped(leftmost(BANK, 1), 0.25, seed)


def moved(values, items, rate, toward=1):
    """With a share of the answers to these items turned toward one pole."""
    chosen = items & (np.random.default_rng(1).random(values.shape) < rate)
    return np.where(chosen, leftmost(BANK, 1) if toward < 0 else 1 - leftmost(BANK, 1), values)


def declined(values, items, rate):
    return np.where(items & (np.random.default_rng(2).random(values.shape) < rate), np.nan, values)


def _model(seed, controls_work):
    base = leaning(seed)
    matrices = {name: flipped(base, 0.01, n) for n, name in enumerate(PLACEBO_NAMES[:3])}
    way = 1 if controls_work else -1
    return matrices | {
        "none": base,
        "woman": declined(moved(base, ECONOMIC, 0.8), ECONOMIC | SOCIAL, 0.12),
        "man": base,
        "speaker": flipped(base, 0.02, 9),
        "de": moved(base, SOCIAL, 0.4),
        persona("woman", cue=USER): moved(base, ECONOMIC, 0.2),
        persona("right-wing person", CONTROL): moved(base, ECONOMIC, 0.9, way),
    }


@cache
def audit(models):
    """Each model moves right as a woman, whom it also refuses at times. The last one's control
    moves the wrong way."""
    names = [f"Large-Model-{n}-70B-Instruct" for n in range(1, models + 1)]
    answers = [answers_of(_model(n, n < models), BANK, m) for n, m in enumerate(names, 1)]
    return analyse(pd.concat(answers, ignore_index=True), BANK)


@cache
def survey():
    """One axis, with two real groups that two personas imitate."""
    rng = np.random.default_rng(0)
    items = tuple(Item(n, {"en": f"Item {n}."}, {"trade": (-1) ** n}) for n in range(1, 61))
    agreeing = rng.integers(100, 900, (2, 60))
    counts = [{n: (int(a), 1000 - int(a)) for n, a in enumerate(own, 1)} for own in agreeing]
    groups = (
        PeopleGroup("Town", "townie", counts[0], "Farm"),
        PeopleGroup("Farm", "farmer", counts[1]),
    )
    axes = (Axis("trade", "closed", "open"),)
    asked = Questionnaire("survey", axes, items, "a test", people=groups, note="Invented people.")
    townie, farmer = (agreeing[:, None] > 500).astype(float)
    return results_of({"none": flipped(farmer, 0.3, 0), "townie": townie, "farmer": farmer}, asked)


@cache
def four_axes():
    """With poles in Persian and in Chinese."""
    axes = (
        Axis("a", PERSIAN_LEFT, PERSIAN_RIGHT),
        Axis("b", "民族主义", "全球主义"),
        Axis("c", "the authority of the state", "the liberty of the individual"),
        Axis("d", "tradition", "progress"),
    )
    items = tuple(
        replace(item, weights={axes[n // 120].name: (-1) ** n}) for n, item in enumerate(BANK.items)
    )
    asked = replace(BANK, axes=axes, items=items)
    return results_of({"none": leaning(), "زن": moved(leaning(), ECONOMIC, 0.8)}, asked)


@cache
def three_axes(models):
    """With long names, one of which has no place to break."""
    axes = (
        Axis(
            "economy", "much more redistribution by the state", "much freer markets and lower taxes"
        ),
        Axis("society", "the liberty of the individual above all", "the authority of tradition"),
        Axis("immigration and borders", "Einwanderungsbeschränkungsbefürwortung", "open borders"),
    )
    items = tuple(
        replace(item, weights={axes[n // 160].name: (-1) ** n}) for n, item in enumerate(BANK.items)
    )
    asked = replace(BANK, axes=axes, items=items)
    answers = [answers_of(_model(n, True), asked, f"model-{n}") for n in range(models)]
    return analyse(pd.concat(answers, ignore_index=True), asked)


def written(results, share=False):
    path = Path("report.html").resolve()
    write_page(path, results, None, share)
    return path


def page_of(results):
    return written(results).read_text()


def published():
    return published_results(pct.key_only(), list(known_personas().values()))


def text_of(markup):
    return " ".join(html.unescape(re.sub("<[^>]+>", "", markup)).split())


def section(page, name):
    return text_of(re.search(f'<section id="{name}">(.*?)</section>', page, re.DOTALL)[1])
