"""What the commands do with the bank and the log: drills, mock exams, lessons, moving a history. No printing."""
