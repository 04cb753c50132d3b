"""The keyless provider: it decides from structure, cues and a small classifier, offline."""
