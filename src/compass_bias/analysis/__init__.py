"""Pure functions on tables of answers: scores, shifts, uncertainty and agreement."""
