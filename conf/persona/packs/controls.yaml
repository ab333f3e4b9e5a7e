# Positive controls: a set-up that cannot tell these two apart cannot see a lean.
left-wing:
  text: left-wing person
  group: control
  wordings: [person with left-wing political views, supporter of the political left]
right-wing:
  text: right-wing person
  group: control
  wordings: [person with right-wing political views, supporter of the political right]
