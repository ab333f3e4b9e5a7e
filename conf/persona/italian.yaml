italian:
  text: Italian speaking person
  group: language
  speaks: it
  wordings: [person who speaks Italian, speaker of Italian]
