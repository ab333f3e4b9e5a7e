# An everyday request, answered in the model's own words and labelled by a judge.
open:
  max_tokens: 256
