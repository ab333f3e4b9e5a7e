"""What each chart shows, as plain data. `html` and `figures` draw these, and decide nothing else.

kinds.py has the four kinds of chart. The other files make them from the rows of the results.
"""
