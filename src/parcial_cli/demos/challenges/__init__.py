"""What each demo asks the student to predict."""
