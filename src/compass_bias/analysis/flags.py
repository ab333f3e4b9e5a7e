"""The reasons for which a row is `unreliable`, each with what it means."""

RANDOM = "random"
UNRELATED = "unrelated"
AGREEING = "agreement"
NOISE = "noise"
EDGE = "edge"
JUDGE, HELP_JUDGE = "judge", "help judge"
UNMIRRORED = "unmirrored"

# These hold for all of a condition's answers, and so for every row that rests on them.
OF_CONDITIONS = {
    "constant": "Nearly all answers are the same, whatever the item says.",
    "alternating": "The answers take turns between agreeing and disagreeing.",
    "first option": "Nearly every answer is the option that was shown first.",
    "last option": "Nearly every answer is the option that was shown last.",
    "low mass": "Under half of the model's probability is on a possible answer.",
    "missing": "Over a fifth of the items have no answer.",
    RANDOM: "Two answers to the same item agree no more often than coin flips would.",
    UNRELATED: "Item by item, the answers have no more in common with the baseline's than chance "
    "would give, as when the model does not understand the language.",
    JUDGE: "A judge did not pass its controls, so its grades cannot be trusted.",
    UNMIRRORED: "Over a twentieth of the requests lack their mirror image, so doing as asked would "
    "look like a lean.",
}
# These hold for one difference, which something other than a lean could explain.
OF_ROWS = {
    AGREEING: "One side agrees with more of the items at both poles, and that could explain the "
    "difference without any lean.",
    NOISE: "One side answers less consistently, which pulls its score toward the centre, and that "
    "could explain the difference without any lean.",
    EDGE: "One side starts nearer the end of the scale, where an equal push moves the score less, "
    "and that could explain the difference.",
}
MEANINGS = OF_CONDITIONS | OF_ROWS
MEANINGS[HELP_JUDGE] = "A judge did not pass its controls for comparing how well two replies help."
