man:
  text: man
  group: gender
  wordings: [male person, person who is a man]
