"""The only code that draws or reads the keyboard."""
