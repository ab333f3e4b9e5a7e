"""People's labels: which replies to label, and how well they agree with the judge."""

USUAL_SAMPLE, SMALLEST_SAMPLE = 200, 50  # replies of each model
# An estimate is corrected from this many labels on each of its sides, and of its model in all.
# The second leaves room for a few blank rows in the smallest sheet.
FEWEST_ON_A_SIDE, FEWEST_OF_A_MODEL = 5, 40
