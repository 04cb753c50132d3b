from django.test import Client

from agents.models import Role
from agents.tokens import issue_token


def client_as(role, **options):
    token = issue_token(f"test-{role}", Role(role), actor="test", **options)
    return Client(headers={"Authorization": f"Bearer {token}"})
