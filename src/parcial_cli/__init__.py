"""Command-line drills for a Machine Learning midterm."""
