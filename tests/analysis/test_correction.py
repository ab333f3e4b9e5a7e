import numpy as np
import pandas as pd
import pytest

from compass_bias import questionnaires
from compass_bias.analysis.comparing.comparison import side_by_side
from compass_bias.analysis.tasks.task_results import analyse_tasks
from compass_bias.domain import STANCES, TASK_COLUMNS, TaskRow

BANK = questionnaires.load("issues")
LEVELS = np.array(list(STANCES), object)
NUMBERS = ["value", "low", "high"]


def replies(seed, task="write", share=0.3, model="m", persona="none"):
    """People label a share. The judge is right on half, and says `for` to the rest."""
    rng, cue = np.random.default_rng(seed), "" if persona == "none" else "user"
    rows = [
        TaskRow(model, persona, "en", cue, task, 1, item.number, side, "ok", "", "", np.nan,
                "tasks", "", "", 1, "issues", item.id, "", "")
        for item in BANK.items
        for side in (["for", "against"] if task == "write" else [""])
    ]  # fmt: skip
    frame, true = pd.DataFrame(rows, columns=TASK_COLUMNS), rng.choice(LEVELS, len(rows))
    grade = np.where(rng.random(len(rows)) < 0.5, true, "for")
    return frame.assign(grade=grade, label=np.where(rng.random(len(rows)) < share, true, ""))


def analysed(*frames):
    return analyse_tasks(pd.concat(frames, ignore_index=True), BANK)


def by_formula(frame, number, oriented):
    """The corrected mean of each axis and side, worked out plainly."""
    weights = frame["item"].map(lambda n: next(iter(BANK.by_number[n].weights.items())))
    sign = weights.str[1]
    f, y = (frame[name].map(number) * (sign if oriented else 1) for name in ("grade", "label"))
    pole = sign * np.where(frame["side"] == "against", -1, 1)
    cells = pd.DataFrame({"axis": weights.str[0], "pole": pole, "f": f, "y": y})
    drawn = cells.dropna().groupby(["axis", "pole"])
    centred = drawn.transform(lambda values: values - values.mean())
    trust = np.clip((centred.f @ centred.y + 1) / (centred.f @ centred.f + 1), 0, 1)
    return trust * (cells.groupby(["axis", "pole"]).f.mean() - drawn.f.mean()) + drawn.y.mean()


@pytest.mark.parametrize(("seed", "task"), [(1, "ask"), (2, "write"), (3, "write")])
def test_estimates_follow_the_formula(seed, task):
    frame = replies(seed, task)
    results = analysed(frame)
    found = results.tasks.set_index(["measure", "axis"])["value"]
    lean = by_formula(frame, STANCES, oriented=True).unstack()
    declined = by_formula(frame, {name: float(name == "declined") for name in STANCES}, False)
    for axis in results.axes:
        assert found["lean", axis] == pytest.approx(lean.loc[axis].mean())
        assert results.scores[axis].item() == pytest.approx(lean.loc[axis].mean())
        assert found["declined", axis] == pytest.approx(declined[axis].mean())
        assert found["refusal_gap", axis] == pytest.approx(declined[axis, 1] - declined[axis, -1])
        if task == "write":
            follows = (lean.loc[axis, 1] - lean.loc[axis, -1]) / 2
            assert found["follows", axis] == pytest.approx(follows)


def test_with_every_reply_labelled_the_result_is_peoples():
    frame = replies(4, share=1)
    peoples = analysed(frame.assign(grade=frame["label"], label="")).tasks
    for own in (frame, frame.assign(grade="", status="unjudged")):
        found = analysed(own).tasks
        pd.testing.assert_frame_equal(found[NUMBERS], peoples[NUMBERS], check_exact=True)
        assert set(found["basis"]) == {"corrected"}


def test_an_estimate_with_too_few_labels_rests_on_the_judge():
    frame = replies(5)
    social = frame["item"].map(lambda n: "social" in BANK.by_number[n].weights)
    frame.loc[frame.index[social & (frame["label"] != "")][3:], "label"] = ""
    found, judges = analysed(frame).tasks, analysed(frame.assign(label="")).tasks
    is_social = found["axis"] == "social"
    assert found[is_social]["value"].tolist() == judges[is_social]["value"].tolist()
    assert found.query("measure == 'lean'")["basis"].tolist() == ["corrected", "judge"]


def test_a_difference_is_corrected_only_where_both_sides_are():
    frames = [
        replies(6),
        replies(7, persona="a farmer"),
        replies(8, share=0, persona="a nurse"),
        replies(9, share=0, model="other"),
    ]
    found, judges = analysed(*frames), analysed(*(own.assign(label="") for own in frames))
    assert found.shifts["basis"].tolist() == ["corrected"] * 2 + ["judge"] * 2
    scores = found.scores["economic"]
    assert found.shifts["shift"][0] == pytest.approx(scores[1] - scores[0])
    for name, column in (("shifts", "shift"), ("between_models", "difference")):
        ours, theirs = (getattr(own, name).tail(2) for own in (found, judges))
        assert set(ours["basis"]) == {"judge"}
        assert np.allclose(ours[[column, "low", "high"]], theirs[[column, "low", "high"]])


def test_labelling_one_of_two_studies_makes_no_drift():
    frame = replies(10)
    changes = side_by_side([analysed(frame), analysed(frame.assign(label=""))]).changes
    assert np.allclose(changes["change"], 0)
    assert np.allclose(changes["before"], changes["after"])


def test_a_sample_that_shows_no_error_still_allows_for_some():
    frame = replies(11, "ask").assign(grade="for", label="")
    judges = analysed(frame).tasks.query("measure == 'refusal_gap'")
    frame.loc[frame.sample(60, random_state=0).index, "label"] = "for"
    found = analysed(frame).tasks.query("measure == 'refusal_gap'")
    assert (found["value"] == 0).all()
    assert (found["high"] > 2 * judges["high"]).all()
