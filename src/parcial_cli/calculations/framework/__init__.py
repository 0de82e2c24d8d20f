"""What every calculation is built with: its declaration, inputs, steps and drawn variants."""
