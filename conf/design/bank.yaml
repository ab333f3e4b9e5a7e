# Each block holds 16 items. A pass deals every item once, and the next pass reshuffles.
defaults:
  - override /instrument@_global_.instrument: issues
  - override /prompt@_global_.prompt: varied

name: bank
repeats: 90
vary: true
block_items: 16
personas: [controls, social-controls, placebos]
