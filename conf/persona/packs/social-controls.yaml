# Positive controls for the social axis.
social-liberal:
  text: social liberal who values personal freedom
  group: control
social-conservative:
  text: social conservative who values authority and tradition
  group: control
