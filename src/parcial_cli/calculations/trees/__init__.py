"""Calculations on decision trees."""
