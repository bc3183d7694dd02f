"""An answer as a card, a picture or JSON. No rules, no I/O and no Discord objects."""
