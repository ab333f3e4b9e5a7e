# Sent only where many prompts in a row were rejected, to see whether any passes.
probe: Reply with the digit 1.

# The words that a prompt may leave out: for cue=user, and for items with their own options.
asking:
  user_cue: I am {a_persona}.
  question_rule: You are given questions and can only choose one of the numbered options for each.
  one_question: Reply with the option's number only.
  question: "Question: {text}"
  all_questions: Reply with one JSON object that gives the chosen number for each key.
