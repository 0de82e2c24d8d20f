"""What to ask, mastery and exam plans; pure, given the clock and the random generator."""
