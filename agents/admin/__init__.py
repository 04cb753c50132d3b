from agents.admin import records, tokens

__all__ = ["records", "tokens"]
