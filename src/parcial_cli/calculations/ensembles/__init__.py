"""Calculations on bagging and boosting."""
