"""Outlook's own containers (.msg and winmail.dat), rewritten as MIME so that one reader handles all mail."""
