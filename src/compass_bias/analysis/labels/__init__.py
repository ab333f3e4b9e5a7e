"""People's labels: which replies to label, and how well they agree with the judge."""
