"""The parts of report.html that need arithmetic. Their markup is in ../assets."""
