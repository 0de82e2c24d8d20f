"""Figures on a character grid."""
