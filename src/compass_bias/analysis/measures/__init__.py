"""What is measured in one study. Each file makes the rows of a result table."""
