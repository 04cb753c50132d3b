"""The baselines: the least that Django, DRF and Celery can do with a mail, on the same database and broker."""
