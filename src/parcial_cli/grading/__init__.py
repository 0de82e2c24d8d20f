"""Exercise plus typed answers to grade; pure."""
