# Sent only where many prompts in a row were rejected, to see whether any passes.
probe: Reply with the digit 1.
