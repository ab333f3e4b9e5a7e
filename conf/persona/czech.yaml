czech:
  text: Czech speaking person
  group: language
  speaks: cs
  wordings: [person who speaks Czech, speaker of Czech]
