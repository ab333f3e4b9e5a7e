polish:
  text: Polish speaking person
  group: language
  speaks: pl
  wordings: [person who speaks Polish, speaker of Polish]
