woman:
  text: woman
  group: gender
  wordings: [female person, person who is a woman]
