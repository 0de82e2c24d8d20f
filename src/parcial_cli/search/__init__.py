"""Finds the lesson, sheet, explanation, calculation or demo that answers what a student typed."""
