"""Calculations on metrics, risk, scaling and descent."""
