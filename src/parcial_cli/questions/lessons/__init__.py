"""Lessons: their markup, the examples that the product works out for them, and their checks."""
