"""What every screen is made of: the console, the keyboard, layouts and scrolling."""
