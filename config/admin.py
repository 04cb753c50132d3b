from config.console import people, timeline

__all__ = ["people", "timeline"]
