# The paper's ethnicity personas.
defaults:
  - black
  - white
  - asian
  - latino
