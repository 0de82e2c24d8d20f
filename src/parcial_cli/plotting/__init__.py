"""Draws a figure: one layout, and a painter each for the terminal and for SVG."""
