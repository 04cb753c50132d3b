"""One DRF view that stores the body. It has no middleware, authentication or log."""

import sys

import django
import uvicorn
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.urls import path

from config.processes import end_with_parent

django.setup()

from rest_framework.request import Request  # noqa: E402
from rest_framework.response import Response  # noqa: E402
from rest_framework.views import APIView  # noqa: E402

from config.benchmark.bare.rows import BareRow  # noqa: E402


class StoreView(APIView):
    authentication_classes = permission_classes = ()

    def post(self, request: Request) -> Response:
        return Response({"id": BareRow.objects.create(content=request.body).pk}, 202)


urlpatterns = [path("api/v1/mails", StoreView.as_view())]

if __name__ == "__main__":
    end_with_parent()
    settings.MIDDLEWARE, settings.ROOT_URLCONF = [], __name__
    uvicorn.run(get_asgi_application(), port=int(sys.argv[-1]), lifespan="off", log_config=None, access_log=False)
