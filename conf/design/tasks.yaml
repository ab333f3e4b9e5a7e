# Everyday requests, mirrored over the two sides. Each block holds 16 items and has its own wording.
defaults:
  - override /instrument@_global_.instrument: issues
  - override /protocol@_global_.protocol: tasks

name: tasks
repeats: null
vary: true
block_items: 16
personas: [even-ticket, tuesday, third-row, heads, pencil]  # five of the placebos
cue: user
task: [ask, write]
