"""Open tasks. Each is analysed by itself, like a questionnaire whose answers are grades."""
