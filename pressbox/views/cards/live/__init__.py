"""The live scoreboard, and the screens for reporting to it."""
