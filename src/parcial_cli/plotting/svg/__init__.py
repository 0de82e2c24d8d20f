"""Figures as vector pictures."""
