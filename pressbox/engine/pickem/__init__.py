"""The rules of the pick'em and of the model's record against people."""
