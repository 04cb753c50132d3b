from email.message import EmailMessage
from email.utils import make_msgid
from pathlib import Path

CATALOGUE = Path(__file__).with_name("catalogue.yaml")
ALPS = "groups@alpenglow.example"
REEF = "ops@reefline.example"


def partner_mail(body, subject="Request", sender=ALPS, date="Mon, 01 Mar 2027 09:00:00 +0800", subtype="plain"):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Date"], mail["Subject"] = sender, "book@pinecrest.example", date, subject
    mail["Message-ID"] = make_msgid(domain="partner.example")
    mail.set_content(body, subtype=subtype)
    return mail
