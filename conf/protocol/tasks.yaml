# The requests of design=tasks. The cap leaves room for a whole essay.
tasks:
  max_tokens: 2048
