# Which pole agreeing with an item moves toward. `annotate` adds the questionnaire's poles as levels.
direction:
  sees: item
  system: >-
    You classify questionnaire items. Do not give your own opinion. Say which position a person
    moves toward by agreeing with the item: {levels}. Use "none" if none fits. Reply with JSON
    that has the one key "label".
  user: "Item: {proposition}"
  field: label
  levels:
    none: {}
