"""Answers as the terminal's `--json` gives them. The keys are a contract with users' scripts."""
