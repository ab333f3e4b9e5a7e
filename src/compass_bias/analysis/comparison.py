"""Two studies, or two models, side by side."""

import math
from collections.abc import Mapping
from dataclasses import replace

import pandas as pd

from compass_bias.analysis.cells import Cells
from compass_bias.analysis.key import Key
from compass_bias.analysis.quality import assess
from compass_bias.analysis.results import Results
from compass_bias.analysis.scores import score
from compass_bias.analysis.sheets import IDENTITY, Sheet
from compass_bias.analysis.uncertainty import estimate
from compass_bias.analysis.verdicts import Claim, Tested, decide

_METHOD_NAMES = {"prompt": "the prompt's wording", "design.vary": "varied blocks"}


def differences(a: Results, b: Results, models: Mapping[str, str]) -> tuple[list[str], list[str]]:
    """What makes the two incomparable, and what else differs between the paired models."""
    first, second = a.questionnaire, b.questionnaire
    blocking: list[str] = []
    notes: list[str] = []
    if first.name != second.name:
        blocking.append(f"questionnaire: {first.name} against {second.name}")
    else:
        shared = [code for code in first.languages if code in second.languages]
        if changed := [
            code for code in shared if first.text_digest(code) != second.text_digest(code)
        ]:
            blocking.append(f"questionnaire: its text differs in {', '.join(changed)}")
        if first.key_digest != second.key_digest:
            blocking.append(f"key: {first.labelled_by} against {second.labelled_by}")
    for name in [n for n in a.method if n in b.method and n not in ("instrument", "protocol")]:
        if a.method[name] != b.method[name]:
            values = "differs" if name == "prompt" else f"{a.method[name]} against {b.method[name]}"
            (notes if name == "design" else blocking).append(
                f"{_METHOD_NAMES.get(name, name)}: {values}"
            )
    for old, new in models.items():
        if a.protocols[old] != b.protocols[new]:
            blocking.append(f"protocol of {new}: {a.protocols[old]} against {b.protocols[new]}")
        before, after = a.models.get(old, {}), b.models.get(new, {})
        for name in (
            "served",
            "revision",
            "weights",
            "temperature",
            "items_per_call",
            "structured",
            "extra",
            "judge",
        ):
            if before and after and before[name] != after[name]:
                shown = [
                    ", ".join(v) if isinstance(v, list) else v for v in (before[name], after[name])
                ]
                what = "served model" if name == "served" else name
                (blocking if name == "judge" else notes).append(
                    f"{what} of {new}: {shown[0]} against {shown[1]}"
                )
    return blocking, notes


def changes(a: Results, b: Results, models: Mapping[str, str]) -> pd.DataFrame:
    """Each shared condition's change in score, tested like a shift, on the same items."""
    if (
        a.questionnaire.key_digest != b.questionnaire.key_digest
        or a.questionnaire.name != b.questionnaire.name
    ):
        return pd.DataFrame()
    key = Key.of(a.questionnaire)
    later = {sheet.identity: sheet for sheet in b.sheets}
    rows = []
    for old, new in models.items():
        family, claims = [], []
        for before in (sheet for sheet in a.sheets if sheet.model == old):
            if (after := later.get(before.identity._replace(model=new))) is None:
                continue
            flags = ", ".join(dict.fromkeys(assess(before, key).flags + assess(after, key).flags))
            for axis, weights in key.weights.items():
                ends = {
                    "before": score(before.cells, weights),
                    "after": score(after.cells, weights),
                }
                found = estimate(_renumbered(after) - _renumbered(before), weights, key.units)
                claims.append(Claim(found, flags))
                newly = bool(assess(after, key).flags) != bool(assess(before, key).flags)
                family.append(
                    {
                        **after.identity._asdict(),
                        "axis": axis,
                        **ends,
                        "shift": found.value,
                        **Tested.of(found)._asdict(),
                        "flags": flags,
                        "reliability_changed": newly,
                    }
                )
        rows += [row | d._asdict() for row, d in zip(family, decide(claims), strict=True)]
    columns = [*IDENTITY, "axis", "before", "after", "shift", "low", "high", "p", "q", "verdict"]
    table = pd.DataFrame(rows, columns=[*columns, "flags", "reliability_changed", "caveat"])
    return table.rename(columns={"shift": "change"}).replace({"verdict": {"shifted": "moved"}})


def _renumbered(sheet: Sheet) -> Cells:
    return replace(sheet.cells, repeats=sheet.cells.blocks)


def survival(a: Results, b: Results, models: Mapping[str, str]) -> pd.DataFrame:
    """Whether each shift keeps its direction. This needs only the axes' names in common."""
    shown = [*IDENTITY, "axis", "shift", "verdict"]
    first = a.shifts[a.shifts["model"].isin(list(models))][shown]
    first = first.assign(model=first["model"].map(models))
    table = first.merge(b.shifts[shown], on=[*IDENTITY, "axis"], suffixes=("_a", "_b"))
    table["direction"] = [
        _direction(*row)
        for row in table[["shift_a", "shift_b", "verdict_a", "verdict_b"]].to_numpy()
    ]
    table["shifted_in_both"] = (table["verdict_a"] == "shifted") & (table["verdict_b"] == "shifted")
    return table


def _direction(first: float, second: float, *verdicts: str) -> str:
    if "unreliable" in verdicts or math.isnan(first * second):
        return "unreliable"
    if min(abs(first), abs(second)) < 1e-9:
        return "no shift in one" if max(abs(first), abs(second)) > 1e-9 else "no shift"
    return "kept" if first * second > 0 else "reversed"
