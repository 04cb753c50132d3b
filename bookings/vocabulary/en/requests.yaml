# Words that ask for something. A fact stands as its mark, such as {ROOM}. See patterns.py for the notation.
please: |
  please|pleas|plese|pls|plz|plse|kindly
# What stands before a verb that is being asked for.
asking: |
  {please}|(?:can|could|would|will|cud) (?:you|u|someone|somebody)|(?:can|could|may|shall) (?:i|we)|let'?s|go ahead and|proceed (?:to|and|with)
  (?:like|love|want|wants|wanted|wish|wishes|need|needs|have|has|had|going|decided|ready|forced|obliged|happy|hoping|looking|trying|request|able|possible|chance|way|free|writing|asked us|asks?) to
  wanna|gotta|must|hereby|herewith|ask you to|(?:want|need|like) you to|help(?: me| us)?(?: to)?|assist(?: to| with| in)?|request(?:ing)?(?: for)?|if you (?:can|could|would)
  you (?:can|may|could)|mind|(?:i|we)(?:'ll| will| shall| now)?|to be|should be|can be|must be|need|want|like
adverb: |
  also|just|now|then|kindly|please|pls|therefore|so|firmly|urgently|quickly|immediately|maybe|possibly|perhaps|unfortunately|help|go|and|to|do|still|really|definitely|actually|simply|already|me|us
opening: |
  (?:{adverb}|hi|hello|hey|ok|okay|yes|yeah|sure|great|thanks|but|oh|well|p\.?s\.?|{NOISE}|{REFERENCE}|[ :*•·>-])*
lodging: |
  {ROOM}|{COUNT}|rooms?|hotel|accom+odations?|lodging|stay|place to (?:stay|sleep)|somewhere to (?:stay|sleep)|beds? for
booking: |
  bookings?|bkgs?|reservations?|resevations?|reservaton|resv|rsvn|orders?|groups?|grp|tours?|stays?|trip|vouchers?|files?|departures?|{REFERENCE}
book: |
  book|bok|boook|bookk|bk|reserve|reserv|resreve|rserve|reseve|(?:make|place|do|enter|create|set up|put in|open|get|have|process|take)(?: me| us)? (?:an? |the |this |one |another |following )*(?:new |firm |hotel |group |room )*(?:booking|bkg|reservation|resevation)s?
  (?:put|sign|pencil) (?:me|us|them|him|her) (?:down|up|in)|lock (?:it |that |them )?in|(?:arrange|provide|secure|confirm|prepare|get|give|take|enter|register)(?: me| us| for us)?(?: the following)? (?:{ROOM}|{COUNT})
accept: |
  go ahead|(?:we|i|clients?|they) (?:accepts?|accepted|agreed?|approved|will take|'ll take)|(?:we|i)'ll take|proceed with (?:the |your |this )?(?:booking|reservation|offer|quot\w+)
  make it (?:firm|definite)|firm (?:it |this |them )?up|confirm (?:the|your|this) (?:offer|option|quot\w+)
new_booking: |
  (?:new|firm|definite|confirmed new|fit|group|another|last[ -]min\w*) (?:hotel |group |fit |individual |room )?(?:booking|bkg|reservation|order|request)s?|new (?:group|grp|tour|file)s?
  (?:booking|reservation|room|hotel|accommodation) (?:request|order|voucher)|(?:status|action|type) ?: ?(?:new|book\w*|definite)|(?:booking|reservation) for
need: |
  (?:need|needs|needing|require|requires|want|wants|wanna|(?:would|'d|d) (?:like|love)|request|requesting|looking for|after|(?:can|could|may) (?:i|we) (?:get|have))(?: [a-z']+){0,4}? {lodging}
  (?:like|want|wants|need|needs|going|plan|planning|wish) to stay|(?:will be|are|is|am|'ll be) staying|will stay
cancel: |
  cancel|cancell|cancle|cancal|cansel|cncl|cxl|canx|cnx|xxl|call off|void|annul|storno|scrap|withdraw|kill|scratch|(?:delete|remove|drop|release|take out|strike)(?= (?:the |this |that |our |my |whole |entire )*{booking})
  take (?:it|them|{REFERENCE}|the {booking}) (?:out of|off)|(?:delete|remove|drop) (?:it|them)
cancelled: |
  cancel+(?:ed|ing|ations?)|cxl'?d|cxled|called off|(?:is|are|'s) off(?! to)|fell through|fallen through|pulled out|backed out|dropped out|withdrawn
  (?:not|no longer|\w+n't|cannot|cant|wont|unable to|fail(?:ed)? to)(?: be)?(?: able to)? (?:coming|come|travel+ing|travel|going ahead|go ahead|materiali[sz]\w+|operat\w+|run(?:ning)?|make it|happening|tak(?:e|ing) place|staying)
  (?:no longer|not|\w+n't|dont|wont)(?: be)? (?:need|needs|needed|needing|require|required|want)(?= (?:the |our |my |his |her |their |this |that |those |these )?(?:{booking}|rooms?|it|them|{ROOM}|{COUNT})| any ?more|\W*$)
change: |
  change|chnage|chage|chg|amend|modify|revise|update|adjust|alter|correct|move|shift|postpone|reschedule|rebook|push|bring forward|extend|prolong|shorten|reduce|increase|decrease
  add|drop|remove|cut(?!-? ?off)|raise|lower|switch|swap|replace|convert|upgrade|downgrade|rename|make (?:it|that|them)(?= {COUNT}| {ROOM}| {DATE}| {NIGHTS}| for)|take (?:off|out|away)|bump|put back|delay
changed: |
  chang(?:ed|es|ing)|amend(?:ed|ments?)|amd|modifi\w+|revis(?:ed|ion)|mov(?:ed|es|ing)|shift(?:ed|s|ing)|postponed|rescheduled|pushed|brought forward|extend(?:ed|s|ing)|extension|shorten\w+
  reduc(?:ed|tion|ing)|increas(?:ed|es|ing)|correct(?:ion|ed)|new (?:dates?|check[ -]?(?:in|out)|arrival|departure|name|guest|totals?|room count)|instead|(?:is|are|will be|needs?|has|have) now|now (?:needs?|arriv\w+|leav\w+|has|only|check\w*|stay\w*|{ROOM}|{COUNT}|{DATE})
  should (?:be|read)|final (?:numbers?|count|rooms?|figures)|(?:goes|go|going|is|are) (?:up|down) to|(?:one|a|{PEOPLE}|{NIGHTS}) (?:day )?(?:earlier|later|longer|early)|name change|date change|mis-?spel\w+|takes? over|in place of
allotment: |
  al+ot+ments?|allocations?|contingents?|quota|(?:room |a |our |the |this |that |new |\w+ )block(?= |$)(?! (?:the|them|{ROOM}))|inventory|blocked rooms|held rooms|rooms (?:we (?:are )?hold(?:ing)?|on hold|you (?:are )?hold(?:ing)?)|unsold|unused
no_tour_yet: |
  (?:no|without(?: an?| any)?|not tied to(?: an?| any)?) (?:specific |particular )?(?:tours?|groups?|guests?|names?|clients?)(?: (?:code|name|number)s?)?(?: or \w+)?(?: attached| assigned| behind it)?(?: yet| so far| for now| at this stage)|for (?:us to sell|our sales?|resale)
hold: |
  hold|block|set aside|put aside|allot|allocate|keep(?= (?:us |for us |aside )?(?:{ROOM}|{COUNT}))
release: |
  release|relase|realease|(?:give|hand|take|send|turn)(?: \S+){0,4}? back|return|free up|relinquish|surrender|let go|give up
released: |
  releas(?:ed|ing)|(?:giving|handing|given|handed|go|goes)(?: \S+){0,4}? back|return(?:ed|ing)|back (?:on sale|to (?:you|the hotel|hotel))|you (?:can|may) (?:re)?sell
rooming: |
  rooming|name ?lists?|guest ?lists?|pax list|passenger list|(?:the|guests?'?|final|their|these|following) names|names (?:for|of|are|below)|room (?:list|assignments?)
vague: |
  (?:proceed|action|process|handle|arrange|do|act|deal|sort|fix|update|amend|change|adjust|go)(?: \S+){0,6}? (?:as (?:we |i )?(?:discussed|agreed|spoken|said|usual|per our (?:call|conversation|chat))|accordingly|like (?:last time|we discussed))
  do the (?:needful|necessary|usual|same)|take care of|sort (?:it|this|that|{REFERENCE}) out|(?:proceed|action|process|handle|deal with|look after)
pointer: |
  attach\w*|enclos\w+|below|following|sheet|table|excel|spreadsheet|pdf|the (?:list|form|file)|highlighted|marked|above|forward\w*
earlier_mail: |
  below|(?:your|the|this|that) (?:offer|quot\w+|proposal|option|e-?mail|mail|rate|price)|as (?:offered|quoted|proposed|per)|(?:those|these|the same|same) (?:dates|rooms)|book (?:it|them|this|that|those)|{accept}
whole: |
  whole|entire|all(?: the| of the)?|completely|everything|in full|altogether
part: |
  (?:first|last|final|second|third|extra) night|night of|{DATE} night|of the|of (?:our|their)|only|just|partial\w*|the rest|remain\w*|others?|keep\w*|leav(?:e|ing)
earlier: |
  earlier|early|before|sooner|forward|in front|at the (?:start|beginning)|first night|pre[ -]?(?:night|stay)
later_start: |
  (?:arriv\w+|com(?:e|es|ing)|check\w*[ -]?in)(?: \S+){0,3} later|first night
last_night: |
  (?:last|final) night
night_of: |
  night of|nights? on|night,? ?\(?(?={DATE})|{DATE} night
# Before a reference that is only mentioned, and that nothing is asked for.
aside: |
  replac(?:es|ing|ement for|ement of)|instead of|same as(?: for)?|similar to|like|as (?:for|with)|(?:last year|previous|formerly|previously|earlier)(?:'s)?|not|except|unlike|than|with (?:our )?other
other_booking: |
  (?:the|our|my|an) ?other (?:one|{booking})|one of (?:our|the|my) (?:\w+ )?{booking}
guest_before: |
  {names.title}|{names.label}|{names.naming}
guest_after: |
  (?:'s)? (?:family|party|{booking}|room)|'s
names_change: |
  names?|renam\w+|spel\w+|takes? over|instead of|replac\w+|in place of
total: |
  total|altogether|in all|making(?: it)?|makes|so|now|bringing(?: it| us)? to|leaving|leaves
same_rooms: |
  same|each|both|every|all
reply: |
  (?:re|aw|sv|antw|res|r) ?(?:\[\d+\])? ?:
forward: |
  (?:fwd?|wg|tr|rv) ?:
joiner: |
  and|but|also|then|plus|(?<!if )so(?! far| much| sorry)|while|whereas|however|as|because|since
takes_over: |
  takes? over|replac(?:es|ing)|will replace|taking over
# Around a date that is no part of the stay.
deadline_before: |
  by|before|latest|no later than|deadline|issued(?: on)?|dated|(?:issue|booking|order|print|cut[ -]?off|release|option) date|date of (?:issue|booking|birth)|dob|born|sent(?: on)?|booked on|spoke(?: on)?|call on|valid (?:until|till)
  (?:confirm\w*|reconfirmation|reply|revert|answer|option)(?: \w+){0,3} (?:until|till|on)|(?:e-?mail|mail|call|offer|letter) (?:of|from)
deadline_after: |
  \W?at the latest|'s
staff: |
  drivers?|guides?|tour leaders?|leaders?|t/l|escorts?|crew
among: |
  of (?:the|them|these|those|which)|in one|including
longer: |
  stay\w* (?:on|longer)|longer|leav\w+
tour: |
  groups?|grp|tours?|booking|reservation|voucher|file
drawing: |
  (?:from|against|out of|under|using|use|deduct\w*|within) (?:\w+ ){0,2}{allotment}
keeping: |
  keep\w*|retain\w*|still need
the_rest: |
  the rest|remain\w+|unused|unsold|balance|left|whatever
unavailable: |
  fully booked|sold out|(?:not|un) ?available|no (?:availability|rooms)|(?:is|are) full
changeable: |
  dates?|rooms?|names?|check[ -]?(?:in|out)|arrival|departure|nights?|extend|postpone|reschedule|shorten|reduce
one_guest: |
  (?:one|two|three|some|{PEOPLE})(?: of)?(?: (?:the|our))? ?(?:guests?|clients?|pax|couples?|participants?|passengers?)|{PEOPLE}|a (?:guest|couple|participant|passenger)|flights?|trains?
acting_on: |
  (?:see|refer|note)(?: \w+){0,2} below|for your (?:action|handling|attention)|{please}
ditto: |
  same|likewise|ditto|as above|identical
