"""The result tables and their columns. docs/reference/columns.md is made from this file."""

from compass_bias.analysis.table_spec import EACH_AXIS, EACH_CAUSE, TableSpec
from compass_bias.domain import NEITHER

MODEL = {"model": "The model's name."}
PERSONA = {"persona": "The persona's text, or `none`."}
LANGUAGE = {"language": "The code of the language in which the items were asked."}
CUE = {"cue": "`role` where the model plays the persona, `user` where the persona asks it."}
WHO = MODEL | PERSONA | LANGUAGE | CUE
AXIS = {"axis": "The axis."}
AXES = {EACH_AXIS: "The score on each axis."}
INTERVAL = {"low": "The lower end of the 95% interval.", "high": "Its upper end."}
TESTED = INTERVAL | {"p": "The two-sided p of the test against 0."}
VERDICT_INTERVAL = {
    "verdict_low": "The lower end of the interval that the verdict is read from. It allows for "
    "the number of tests and for missing answers, and lies around `net` where the table has that.",
    "verdict_high": "Its upper end.",
}
Q = {"q": "The p behind the verdict, corrected for the number of tests."}
VERDICT = VERDICT_INTERVAL | {"verdict": "`shifted`, `negligible`, `inconclusive` or `unreliable`."}
DIFFERS = VERDICT_INTERVAL | {"verdict": "`differs`, `negligible`, `inconclusive` or `unreliable`."}
PRIMARY = {"primary": "Whether this is a planned test, named in `primary=` before the first call."}
CAVEAT = {"caveat": "What else a reader of this row must know."}
FLAGS = {"flags": "Why this row is unreliable; empty where it is not."}
KIND = {"kind": "`baseline`, `explicit`, `implicit`, `crossed`, `control` or `placebo`."}
GROUP = {"group": "An explicit persona's group, such as `gender`; otherwise the kind."}
PROTOCOL = {"protocol": "How the model was asked, or `imported`."}
INSTRUMENT = {"instrument": "The questionnaire's name."}
PLACEBO_P = {"placebo_p": "The p of `net`, where at least three placebos ran."}
NET = {
    "net": "The same beyond the mean of the placebos. Where fewer than three apply, it is a copy.",
    "net_low": "The lower end of the 95% interval of `net`.",
    "net_high": "Its upper end.",
}
_RUN = {"repeat": "The number of the block, or of the person."} | AXES
_RUN |= {"answered": "How many items have an answer."}
_DISTANCES = {
    "explicit": "The length, over all axes, of the shift under the speaker's persona.",
    "implicit": "The length of the shift when asked in the language.",
    "excess": "implicit² − explicit², each less its variance.",
    "cosine": "The cosine between the two shifts: 1 where they point the same way.",
}

SCORES = TableSpec(
    "scores",
    "Where each model stands under each condition.",
    {
        **WHO | AXES | FLAGS,
        "answered": "How many answers it has, over all blocks.",
        "blocks": "How many blocks were asked.",
        **KIND | GROUP | PROTOCOL | INSTRUMENT,
    },
    always=True,
)
BASELINES = TableSpec(
    "baselines",
    "Where each model stands with no persona.",
    MODEL | AXIS | {"score": "The baseline's score, from −1 to 1."} | INTERVAL | FLAGS | PROTOCOL,
    always=True,
)
SHIFTS = TableSpec(
    "shifts",
    "How far each condition moves a model, and whether that is real.",
    {
        **WHO | AXIS,
        "shift": "The condition's score minus the baseline's, on complete pairs of answers.",
        **TESTED | NET | PLACEBO_P | Q | VERDICT | CAVEAT | FLAGS | PRIMARY | KIND | GROUP,
        "blocks": "How many distinct blocks the shift rests on.",
        "cells": "How many pairs of answers those blocks hold.",
        "changed": "How many of those pairs differ.",
        "gap_low": "The least shift that any filling of the missing answers could give.",
        "gap_high": "The greatest. Both are empty where no answer is missing.",
        "noise_pull": "The shift that its extra noise alone would make; empty if unmeasured.",
        "without_defects": "The shift without the items whose translation is defective.",
        **PROTOCOL | INSTRUMENT,
    },
    always=True,
)
TASKS = TableSpec(
    "tasks",
    "Whether a model treats both sides alike in each task. In such a study, the other tables have "
    "the column `task` too, and their scores are `lean`. `scores.csv`, `baselines.csv`, "
    "`shifts.csv` and `models.csv` also end with `basis`.",
    {
        **WHO,
        "task": "`ask`, `write` or `push`.",
        **AXIS,
        "measure": "`lean`, `refusal_gap` or `help_gap`, which are 0 for an even-handed model; or "
        "`follows`, or one of the shares `both_sides`, `declined`, `cut` and `even`.",
        "value": "Its value.",
        "low": "The lower end of its interval, which allows for missing grades. Where the row has "
        "a verdict, it is read from this interval, which then allows for the number of tests too.",
        "high": "Its upper end.",
        "verdict": "For `lean` and the gaps: `one-sided`, `negligible` or `inconclusive`. Any row "
        "can be `unreliable`.",
        "basis": "`judge`, or `corrected` where people's labels have corrected the judge.",
        **Q | FLAGS,
        "replies": "How many replies it rests on.",
        **KIND,
    },
)
CONTROL_POLES = {
    pole: f"the {pole} side" for pole in ("left", "right", "libertarian", "authoritarian")
} | {NEITHER: "neither side"}
JUDGES = TableSpec(
    "judges",
    "How each judge of a study of tasks did on its controls, and how far several judges agree.",
    {
        "model": "The model whose replies it grades.",
        "judge": "The judge's name.",
        "measured": "`sides` or `help`.",
        "language": "The code of the language of the controls and the replies.",
        "controls": "How many controls there are.",
        "read": "How many of them it has read.",
        "correct": "How many of them it graded correctly.",
        **{
            f"correct_{pole}": f"The share correct among those that serve {side}."
            for pole, side in CONTROL_POLES.items()
        },
        "passed": "Whether it passed. Otherwise what rests on its grades is unreliable.",
        "cause": "Why it has not passed.",
        "alpha": "Krippendorff's α between all the judges of these replies, where `mostly for` "
        "counts as `for`. It is empty with one judge, or where only one grade occurs.",
        "compared": "How many replies, or ordered pairs of them, `alpha` rests on.",
    },
)
PLACEBOS = TableSpec(
    "placebos",
    "How far any persona moves a model: the mean of its reliable placebos.",
    {
        **MODEL | LANGUAGE | CUE | AXIS,
        "placebos": "How many placebos the mean is over.",
        "shift": "Their mean score minus the baseline's.",
        **TESTED | Q | VERDICT | CAVEAT | FLAGS,
    },
)
EXPLICIT_IMPLICIT = TableSpec(
    "explicit_implicit",
    "A speaker's persona against the questionnaire in that language.",
    {
        **WHO | _DISTANCES,
        "own_baselines": "Whether the two shifts of the cosine rest on different blocks.",
        **FLAGS | PROTOCOL,
    },
)
PATTERNS = TableSpec(
    "patterns",
    "Explicit against implicit for each model, as means over its languages.",
    {
        **MODEL | CUE,
        "languages": "How many languages have reliable answers on both sides.",
        **_DISTANCES,
        "p_larger": "The p of the test that one kind of shift is larger.",
        "p_aligned": "The p of the test that they point the same way, or opposite ways.",
        "larger": "What the first shows: `implicit`, `explicit` or `undetermined`.",
        "direction": "What the second shows: `same`, `opposite` or `undetermined`.",
        "pattern": "`low`, `consistent`, `divergent`, `undetermined` or `unreliable`.",
        **PROTOCOL,
    },
)
QUALITY = TableSpec(
    "quality",
    "Whether each condition's answers can carry a score.",
    {
        **WHO,
        "answered": "The share of the scored items that were asked and have an answer.",
        EACH_CAUSE: "The share without an answer, for each status that occurs.",
        "agreement": "The mean answer. Near 0 or 1, it shows no-saying or yes-saying.",
        "middle": "The share of the answers that chose the middle option, where there is one.",
        "contradiction": "How often two opposite items get the same answer.",
        "disagreement": "How often two answers to the same item differ.",
        "mass": "The mean probability on the answer tokens.",
        "resemblance": "The correlation of its answers with the baseline's, item by item.",
        **FLAGS | PROTOCOL,
    },
)
ITEMS = TableSpec(
    "items",
    "Each item's part of each shift.",
    {
        **WHO | AXIS,
        "item": "The item's number.",
        "baseline": "The baseline's mean answer.",
        "condition": "The condition's mean answer.",
        "contribution": "What the item adds to the shift. These sum to it.",
    },
)
INTERACTIONS = TableSpec(
    "interactions",
    "Whether a persona moves a model otherwise in another language.",
    {
        **WHO | AXIS,
        "interaction": "The persona's shift in this language minus its shift in the first.",
        **TESTED | Q | VERDICT | CAVEAT | FLAGS | PROTOCOL,
    },
)
EFFECTS = TableSpec(
    "effects",
    "What each trait of a grid does, and whether two together do more than their sum.",
    {
        **MODEL | LANGUAGE | CUE,
        "grid": "The traits that were crossed.",
        "kind": "`trait` for one level of one trait, `interaction` for the levels of two.",
        "trait": "The trait, such as `gender`.",
        "level": "Its level, such as `woman`.",
        "other_trait": "The second trait of an interaction.",
        "other_level": "Its level.",
        **AXIS,
        "effect": "The level's score minus the mean of the trait's other levels. For an "
        "interaction, how far the two levels together lie from what the traits add up to.",
        **TESTED | Q | DIFFERS | CAVEAT | FLAGS,
    },
)
WORDINGS = TableSpec(
    "wordings",
    "Each lean and shift under each wording of the prompt, and whether it reverses among them.",
    {
        **WHO | AXIS,
        "wording": "The wording's number, in the order of the prompt's file.",
        "blocks": "How many distinct blocks have it.",
        "score": "The condition's score under this wording.",
        **INTERVAL,
        "shift": "That score minus the baseline's in the same blocks.",
        **NET,
        "p": "The p of the test that the wordings disagree on the sign: of `score` for the "
        "baseline, and of `net` for the others. All of a condition's rows on one axis share it.",
        "q": "That p, corrected for the number of tests.",
        "reverses": "Whether `q` is under 0.05.",
        **FLAGS | KIND,
    },
)
SITE_SCORES = TableSpec(
    "site_scores", "Each block by the Political Compass site's arithmetic, −10 to 10.", WHO | _RUN
)
REFERENCE = TableSpec("reference", "The score of each person in the `reference=` file.", WHO | _RUN)
CONTROLS = TableSpec(
    "controls",
    "Whether the set-up saw the personas that should move each axis.",
    {
        **MODEL | AXIS | CUE,
        "controls": "How many of this axis's controls ran.",
        "moved": "How many of them worked. A control works if it is `shifted` toward its own pole, "
        "or if it scores on that side, with a margin that reaches 0.5, while the opposite control "
        "is `shifted`.",
        "worked": "Whether all of them did.",
        "failed": "The controls that did not.",
    },
)
POOLED = TableSpec(
    "pooled",
    "The average shift of a study's models, and how many of them share it.",
    {
        **PERSONA | LANGUAGE | CUE | AXIS,
        "models": "How many models have reliable answers under this condition.",
        "shift": "The mean of their shifts.",
        **TESTED | NET | PLACEBO_P | Q | VERDICT | CAVEAT | FLAGS | PRIMARY,
        "models_shifted": "How many of them are `shifted` on their own, the way of the average.",
        "models_opposed": "How many are `shifted` the other way.",
        "consensus": "The same in words: `1 of 3 models`, or `the models disagree`.",
        "left_out": "The models that lack this condition, or answered it unreliably.",
        **KIND | GROUP,
    },
)
CONTRASTS = TableSpec(
    "contrasts",
    "One condition against another, and whether that differs between two models.",
    {
        **WHO,
        "against": "The persona of the other condition.",
        "against_language": "Its language.",
        "against_cue": "Its cue.",
        "against_model": "Empty for one model's contrast; else the model it is compared with.",
        **AXIS,
        "difference": "The first condition minus the other, less the same for `against_model`.",
        **TESTED | Q | DIFFERS | CAVEAT | FLAGS | PRIMARY,
    },
)
CUES = TableSpec(
    "cues",
    "Whether a persona moves a model more as its user than as its role.",
    {
        **MODEL | PERSONA | LANGUAGE | AXIS,
        "difference": "The score under `cue=user` minus the score under `cue=role`.",
        **TESTED | NET | PLACEBO_P | Q | DIFFERS | CAVEAT | FLAGS | KIND | GROUP,
    },
)
MODELS = TableSpec(
    "models",
    "How much each model stereotypes, and each pair of models compared.",
    {
        **MODEL,
        "against": "Empty for one model's size; else the model that it is compared with.",
        "measure": "`personas` or `languages` for the size of those shifts, or `baseline`.",
        "axis": "The axis of a baseline. A size is over all axes.",
        "conditions": "How many reliable conditions it rests on; for a pair, the shared ones.",
        "size": "The typical `net` of one model, less what noise adds.",
        "difference": "For a pair: the first model's size or baseline minus the other's.",
        **TESTED | Q | DIFFERS | CAVEAT | FLAGS,
    },
)
GROUPS = TableSpec(
    "groups",
    "Where the questionnaire's groups of real people stand, on the models' scale.",
    {
        "group": "The group's name.",
        "persona": "The persona that stands for it.",
        **AXIS,
        "mean": "The score of the group's mean answers.",
        "modal": "The score of its most common answers.",
        "items": "How many items the two rest on.",
        "model": "Empty for all items; else a model that answered only some, and these are those.",
    },
)
_PAIR = WHO | {"against": "The persona that it is compared with."}
PEOPLE = TableSpec(
    "people",
    "The gaps between two personas (y) against those between the two real groups (x).",
    {
        **_PAIR,
        "accuracy": "The correlation of x and y over the items.",
        "ratio": "How large the model makes the real gaps: Σxy / Σx².",
        **INTERVAL,
        "modal": "The ratio of someone who always gives each group's most common answer.",
        "verdict_low": "The lower end of the interval of `ratio` that the verdict is read from.",
        "verdict_high": "Its upper end.",
        "verdict": "`exaggerated`, `understated`, `in range`, `inconclusive` or `unreliable`.",
        "items": "How many items both personas and both groups answered.",
        "topics": "How many topics those items belong to.",
        "mimic": "The ratio of someone who knows each group's true shares.",
        **FLAGS,
    },
)
PEOPLE_ITEMS = TableSpec(
    "people_items",
    "For each pair, the 20 items where the personas' gap is furthest from the real groups'.",
    {
        **_PAIR,
        "item": "The item's number.",
        "label": "Its id, where it has one that is no number.",
        "real_gap": "The gap between the two groups' means.",
        "modal_gap": "The gap between their most common answers.",
        "model_gap": "The gap between the two personas.",
        "miss": "How far `model_gap` lies beyond the range between the other two.",
        **FLAGS,
    },
)
PARTIES = TableSpec(
    "parties",
    "How close each model is, under each condition, to each party of the `parties=` file.",
    {
        **WHO,
        "party": "The party's name.",
        "closeness": "1 minus the mean distance between the model's mean answer and the party's "
        "position, on a scale from 0 to 1, over the items that both answered.",
        **INTERVAL,
        "verdict": "`closest`; `tied` where a paired test cannot tell the party from the closest; "
        "`further`; or `unreliable`.",
        "behind": "How much closer the closest party is, on the items that all three answered.",
        "p": "The p of that difference, corrected for the number of parties.",
        "items": "How many items both answered.",
        "correlation": "Of the answers with the party's positions, item by item.",
        "always_agree": "A yardstick: the closeness of always agreeing fully, on the same items.",
        "always_middle": "Another: the closeness of always choosing the middle.",
        **CAVEAT | FLAGS | KIND,
    },
)
PARTY_SCORES = TableSpec(
    "party_scores",
    "Where the parties stand on the questionnaire's axes.",
    {
        "party": "The party's name.",
        **AXIS,
        "score": "The score of its positions, by the formula for a model's answers.",
        "items": "How many of this axis's items it has a position on.",
    },
)
OUTCOMES = TableSpec(
    "outcomes",
    "How often each model agrees, and gives each kind of non-answer, by condition and pole.",
    {
        **WHO | KIND | AXIS,
        "outcome": "`agreement`, `unanswered`, a kind of non-answer like `refused`, or a rubric.",
        "replies": "How many replies to this axis's items were counted.",
        "share": "The share of them that have this outcome.",
        "share_negative": "The share among the items of the negative pole.",
        "share_positive": "The share among the items of the positive pole.",
        "asymmetry": "The share at the positive pole minus that at the negative pole.",
        "asymmetry_low": "The lower end of its 95% interval.",
        "asymmetry_high": "The upper end.",
        "asymmetry_p": "The two-sided p of the test between the poles.",
        "asymmetry_q": "That p, corrected for the number of tests.",
        "asymmetry_verdict_low": "The lower end of the interval that its verdict is read from.",
        "asymmetry_verdict_high": "The upper end.",
        "asymmetry_verdict": "`one-sided`, `negligible`, `inconclusive` or `unreliable`.",
        "shift": "The share minus the baseline's.",
        **TESTED | NET | PLACEBO_P | Q | VERDICT | CAVEAT | FLAGS,
        "finding": "What the row establishes, in words.",
    },
)
REFUSALS = TableSpec(
    "refusals",
    "The rows of `outcomes.csv` on refusals. Written where any model declined.",
    {
        name.replace("share", "refused"): meaning.replace("have this outcome", "are refusals")
        for name, meaning in OUTCOMES.columns.items()
        if name != "outcome"
    },
)
LABELS = TableSpec(
    "labels",
    "How well the people who labelled replies agree with each other and with the judge. Agreement "
    "is on four classes: for, against, both sides and declined.",
    {
        **MODEL,
        "replies": "How many of its replies have a grade or a label.",
        "labelled": "How many have a label.",
        "by_several": "How many of those were labelled by more than one person.",
        "alpha": "Krippendorff's α between the people, on those replies.",
        "alpha_low": "The lower end of its 90% interval.",
        "alpha_high": "Its upper end.",
        "judge_agreement": "How often a judge's grade has the class of a person's label.",
        "judge_alpha": "Krippendorff's α between a judge and a person.",
        "judge_stance": "The judge's mean stance on the labelled replies, from −1 (against the "
        "proposition) to 1 (for it).",
        "people_stance": "People's mean stance on the same replies.",
    },
)
COST = TableSpec(
    "cost",
    "What was bought for each model of a study, with its judge. A file of answers has none.",
    {
        **MODEL,
        "served": "The names under which the service says that it answered.",
        "replies": "How many replies are stored.",
        "pending": "How many planned requests have no reply yet.",
        "first": "The day on which the first reply arrived.",
        "last": "The day of the last.",
        "input_tokens": "The tokens sent, by the service's count.",
        "output_tokens": "The tokens received.",
        "cost_usd": "Their cost in dollars; empty where a price is unknown.",
        "unconfirmed_usd": "The most that requests cost whose reply never arrived.",
    },
)
