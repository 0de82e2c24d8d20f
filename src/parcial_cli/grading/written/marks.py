"""The three marks, numbered as the columns of a table of probabilities."""

RIGHT, PARTIAL, WRONG = MARKS = range(3)
