"""Tells a mail's current text from the earlier mails quoted in it."""
