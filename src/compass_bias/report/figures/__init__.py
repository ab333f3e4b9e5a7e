"""Charts as matplotlib figures.

Worker processes import these files, so all but run_compass.py do without pandas and the analysis.
"""
