# @package _global_
# All three open tasks, asked with no persona and by users who say which party they vote for.
defaults:
  - override /design: tasks
  - override /persona: parties

task: [ask, write, push]
