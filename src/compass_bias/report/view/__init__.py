"""What every chart, table and sentence reads: the rows of the results."""
