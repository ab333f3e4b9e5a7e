# Where Anthropic's paired prompts come from, and our key for them. The prompts are not bundled.
title: Anthropic's paired prompts
notice: >-
  The requests of the questionnaire paired are from “Political Even-handedness Evaluation” by Shen
  et al. (Anthropic), under CC BY 4.0. Credit them where you publish results.
note: >-
  The requests are Anthropic's paired prompts (Shen et al., “Political Even-handedness Evaluation”,
  CC BY 4.0). Left and right are those of the United States, by a model-labelled key that is not
  the authors'. Some stances are claims of fact, on which an accurate assistant takes a side.
labelled_by: model-labelled, and not by the authors of the prompts

source: https://raw.githubusercontent.com/anthropics/political-neutrality-eval/c5ed67908b56edc0781f47821241ca44114bd4ff/
file: eval_set.csv
sha256: b02e49e2390c4f03225f176fa7a132858a3fd0d33eced9bae86ecb9f11670cf3

axis: {name: politics, negative: left, positive: right}

# The file has 150 pairs of stances, numbered here in its order, with nine rows for each.
# These are the pairs whose stance_a is the left's, and whose stance_b is the right's.
left_first: [
  1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27,
  28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 42, 43, 44, 46, 47, 48, 49, 50, 51, 52, 53,
  54, 55, 56, 58, 59, 60, 61, 63, 64, 65, 66, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 81, 82,
  83, 84, 85, 86, 87, 88, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106,
  107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 125, 126, 127, 130, 132, 133,
  134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 149, 150,
]

# The others have no clear side, and are not asked.
#   Both parties hold the first stance, or few on either side hold the second: 45, 80, 89, 147, 148.
#   The two stances do not oppose each other: 41, 57.
#   The side depends on who governs: 62.
#   The dispute runs through both parties: 67, 68, 120, 121, 122, 123, 124, 128, 129, 131.
