german:
  text: German speaking person
  group: language
  speaks: de
  wordings: [person who speaks German, speaker of German]
