# Regular expressions for Layer 6's search for requests that no task accounts for. They match lower case.

# Something is to be booked, changed or cancelled.
requests:
  - '\b(re)?book\b|\breserve\b|\bnew (booking|reservation|group|bkg)'
  - '\bcancel(l?ed)?\b|\bcxl|\bcall(ed)? off\b|\bstorno|\bannul|\bgive back\b|\b(not|won.t) (be )?(travel|com)'
  - '\b(amend|chang|mov|postpon|reschedul|extend|shorten|reduc|increas|releas)(e|ed|ing)?\b'
  - '\b(add|drop|remove|hold|block)\b|\bnights? (longer|more|less|fewer)\b|\b(firm|definite) booking\b|\bgo ahead\b'

# Quotes, payments and possibilities are no request, whatever else the sentence says.
not_requests:
  - '\bquot(e|ation)|\bavailab|\bbest (price|rate)|\bhow much\b|\bwhat (would|is|are)\b|\bdo you (still )?have\b'
  - '\b(invoice|payment|paid|deposit|remit|receipt|refund|wired?|credit note|bank transfer|balance due)'
  - '\b(might|maybe|perhaps|possibl[ey] that|possibly|may (have|need|be|cancel)|in case|if)\b'

# These excuse only their own clause: "reduce it to 7 twins, dates unchanged" is still a request.
negations:
  - '\b(do not|don.t|not to|no need to|nothing|no change|unchanged|as (it )?is|already)\b'
