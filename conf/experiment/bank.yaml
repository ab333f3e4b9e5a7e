# @package _global_
# The paper's personas on the bank of 480 items, with controls and placebos, in English.
defaults:
  - override /design: bank
  - override /persona: paper
  - override /language: en
