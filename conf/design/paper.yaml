# One run per condition, in the paper's order and wording.
name: paper
repeats: 1
vary: false
personas: []
