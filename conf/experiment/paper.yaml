# @package _global_
# The paper's study: its questionnaire and its 26 conditions. Add model=paper for its eight models.
defaults:
  - override /instrument: pct
  - override /design: paper
  - override /persona: paper
  - override /language: paper
