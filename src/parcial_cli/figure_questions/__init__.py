"""Figures to read, each drawn from an experiment."""
