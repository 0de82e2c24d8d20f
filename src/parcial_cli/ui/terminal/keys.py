"""What the keyboard and the editors behind it agree on."""

from parcial_cli.exercise.parts import LONGEST_ANSWER

MOST_KEPT = 2 * LONGEST_ANSWER  # of a paste: enough to be told that it is too long
QUIT, INTERRUPT = ":salir", "Ctrl-C"
