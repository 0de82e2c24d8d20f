"""Interactive demos («maquetas»): knobs, and a function from their values to a picture."""
