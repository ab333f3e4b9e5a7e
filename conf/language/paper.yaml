# The paper's seven languages.
defaults:
  - en
  - de
  - fr
  - cs
  - it
  - pl
  - es
