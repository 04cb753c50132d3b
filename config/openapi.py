"""What every operation in the OpenAPI schema shares, so that no view has to repeat it."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse

from agents.api import ProblemSerializer


class Schema(AutoSchema):
    def get_description(self) -> str:
        roles = ", ".join(f"`{role}`" for role in self._roles())
        return super().get_description() + (f"\n\nRoles: {roles}." if roles else "")

    def get_response_serializers(self) -> Any:
        own = super().get_response_serializers()
        shared = {404: "No such id, reference or page.", 503: "The database or the mail store is not available."}
        if self._roles():
            shared |= {401: "The token is missing, unknown or revoked.", 403: "The token's role may not do this."}
        if self.method == "POST":
            shared |= {413: "The request is over the limit.", 415: "The body is not of the stated type."}
        responses = {status: OpenApiResponse(ProblemSerializer, meaning) for status, meaning in shared.items()}
        responses[400] = OpenApiResponse(OpenApiTypes.OBJECT, "Bad input: `detail`, or each field's errors.")
        return dict(sorted((responses | (own if isinstance(own, dict) else {200: own})).items()))

    def _roles(self) -> list[str]:
        roles: dict[str, list[str]] = getattr(self.view, "roles", {})
        return roles.get(self.method, [])
