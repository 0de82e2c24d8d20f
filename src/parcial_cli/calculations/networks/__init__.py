"""Calculations on dense and convolutional networks."""
