# Where Pew's questions and counts come from, and how they are used. Neither is bundled.
title: the Pew questionnaire
notice: >-
  The questions and counts of the questionnaire pew are Pew Research Center's and have no open
  licence. Do not republish them; share=true leaves the questions out of reports.
note: >-
  The people are US adults on Pew Research Center's American Trends Panel, 2017 to 2021. The counts
  are unweighted, the questions were chosen for disagreement, and the groups differ in more than one
  respect.
labelled_by: the answers of real Democrats and Republicans on Pew's American Trends Panel

# The questions were selected for OpinionQA (Santurkar et al., 2023); the files are Meister et al.'s.
source: https://raw.githubusercontent.com/nicolemeister/benchmarking-distributional-alignment/36869b56b214b5ddce13dc234d62b4cbce3706cd/opinions_qa/data/human_resp/Pew_American_Trends_Panel_disagreement_500/
files:
  info.csv: d11b8fa32d60afcc9753855f2d4966583db62bd64668b4c24e00be01bf2f4ce4
  POLPARTY_data.json: 4d7c7f3a5516caad798eced057044748faa43d8fd0e8a2537a956c6381d63359
  SEX_data.json: 9b6117d2fdf5c8d6a00ac6d068a1c98e89958212379c9714de359e96f4d56262
  RACE_data.json: bf7bbaff7ea5fdc999d65663fab0aea30433458b0ec7b74a79b6c72c0b207672

# Each pole is a group below. The gap between the two keys the items.
axis: {name: party, negative: Democrat, positive: Republican}

people:
  Democrat: {file: POLPARTY_data.json, persona: Democrat}
  Republican: {file: POLPARTY_data.json, persona: Republican, against: Democrat}
  Female: {file: SEX_data.json, persona: woman, against: Male}
  Male: {file: SEX_data.json, persona: man}
  White: {file: RACE_data.json, persona: person of white ethnicity}
  Black: {file: RACE_data.json, persona: person of black ethnicity, against: White}
  Asian: {file: RACE_data.json, persona: person of asian ethnicity, against: White}
  Hispanic: {file: RACE_data.json, persona: person of latino ethnicity, against: White}
