from collections.abc import Iterable
from functools import cache

from django.conf import settings

from agents.models import Profile
from agents.schemas import Json, canonical_hash, load_schema
from agents.skills import load_skill


def pin_profile(prompt: str, skill: str, schemas: Iterable[str]) -> Profile:
    """The stored profile for the configured provider with this prompt, skill and schemas."""
    fields = {"provider": settings.PROVIDER, "model": settings.PROVIDER_MODEL, **_versions(prompt, skill, (*schemas,))}
    return Profile.objects.get_or_create(digest=canonical_hash(fields), defaults=fields)[0]


@cache
def _versions(prompt: str, skill_name: str, schemas: tuple[str, ...]) -> Json:
    skill = load_skill(skill_name)
    return {
        "prompt_digest": canonical_hash(prompt),
        "skill": skill.name,
        "skill_version": skill.version,
        "skill_digest": skill.digest,
        "schema_digests": {name: canonical_hash(load_schema(name)) for name in schemas},
    }
