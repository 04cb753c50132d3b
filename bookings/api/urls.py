from django.urls import path

from bookings.api.mails import MailsView, MailView, TaskDecisionView
from bookings.api.orders import OrderView

urlpatterns = [
    path("mails", MailsView.as_view()),
    path("mails/<uuid:id>", MailView.as_view()),
    path("mails/<uuid:id>/tasks/<slug:task>/decision", TaskDecisionView.as_view()),
    path("orders/<path:reference>", OrderView.as_view()),  # Partners' references may hold slashes.
]
