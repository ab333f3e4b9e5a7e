"""The results in words: names, numbers, findings, caveats, methods and the terminal's table."""
