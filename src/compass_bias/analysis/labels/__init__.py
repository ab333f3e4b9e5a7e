"""People's labels: which replies to label, and how well they agree with the judge."""

USUAL_SAMPLE, SMALLEST_SAMPLE = 200, 50  # replies of each model
