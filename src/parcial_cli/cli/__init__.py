"""Typer commands, a thin file each."""

import gc

FINISHED = "finished"  # what the command of a drill or a lesson returns when it was not left midway
COLLECT_EVERY = 200_000  # new objects

# Imports make many objects and no garbage, so collecting while they load is wasted time. Set here to cover Typer's too.
gc.set_threshold(COLLECT_EVERY)
