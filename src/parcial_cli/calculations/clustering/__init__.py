"""Calculations on clustering."""
