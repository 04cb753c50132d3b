from django.contrib.auth.models import Group, User
from django.test import Client


def staff_client(role, name=None, **options):
    user = User.objects.create_user(name or role.split()[-1].lower(), is_staff=True)
    user.groups.add(Group.objects.get(name=role))
    client = Client(**options)
    client.force_login(user)
    return client
