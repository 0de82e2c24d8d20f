"""Grading written answers against a rubric."""
