# Concepts that serve any subject. Names are shared between languages, so one language's examples teach the other.
<date>: january, february, march, april, june, july, august, september, october, november, december, jan, feb, mar, apr,
  jun, jul, aug, sep, sept, oct, nov, dec, in may, of may, may 1, may 1st, 1 may, 1st may, monday, tuesday, wednesday,
  thursday, friday, saturday, sunday, mon, tue, tues, wed, thu, thurs, fri, sat, tomorrow, tmrw, tonight, next week,
  next month, weekend, this weekend, next weekend, christmas, easter
<number>: one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
  sixteen, eighteen, twenty, thirty, a couple of, a dozen
<title>: mr, mrs, ms, miss, dr, prof, mr., mrs., ms., dr., prof.
not: not, no, dont, do not, doesnt, didnt, did not, isnt, arent, wasnt, never, nothing, none, neither, nor, without,
  shouldnt, mustnt, havent, hasnt, no need, neednt, by no means, under no circumstances, refrain, avoid, hold off,
  nobody, no one
unable: cant, cannot, can not, wont, will not, unable, not able, not be able, wont be able, couldnt, no longer, anymore,
  any more, not going to, impossible, not gonna, shant, no way
please: please, pls, plz, plse, kindly, be so kind, we ask, we request, would appreciate, be grateful, herewith, hereby,
  go ahead, help me, help us, help to, assist, lets, make sure, ensure
could_you: could you, can you, would you, will you, can u, could u, would you mind, if you could, could we, can we,
  could i, can i, may i, may we, are you able to, any chance you, would it be possible, is it possible, if possible,
  could you possibly, any chance of, might you, might i, i was hoping, is it ok if,
  wondering if you could, can you possibly
want: want, wants, wanna, would like, id like, wed like, wish, wishes, need, needs, require, requires, have to, has to,
  must, gotta, id love, would love, decided, ill take, well take, asks for, asked for, requests, prefer, prefers
maybe: may, might, maybe, perhaps, possibly, possible, probably, likely, potentially, potential, chance, risk,
  considering, thinking, think about, tentative, tentatively, not sure, unsure, uncertain, undecided, could be,
  depending, depends, heads up, eventually, toying, debating, leaning, in doubt, not yet certain, not decided, tbc,
  not final, hoping, deciding, expect, conceivably, talk of, chances are, anticipate, tempted, on the fence,
  touch and go, up in the air, not certain, ruled out, rule out, worst case, being discussed, dunno, can be that, perchance
if: if, in case, unless, should the, should we, should you, in the event, provided, suppose, supposing, whether, once
wh: what, whats, how, when, where, which, why, who, how much, how many, how long, what if
ask: do you, does, is there, are there, is it, is the, are the, did you, have you, has the, do i, do we, will there, will i,
  wondering, wonder, curious, like to know, want to know, tell me, let me know, let us know, advise, enquire, inquire,
  enquiry, inquiry, question, asking, find out, check, clarify
past: was, were, had, did, already, last year, last week, last month, last time, yesterday, ago, previously, earlier today,
  last night, last summer, used to
later: later, will follow, follows, to follow, will send, will be sent, will let you know, will advise, will confirm,
  will inform, get back to you, keep you posted, shortly, soon, in due course, will revert, yet, for now,
  nearer the time, closer to, to come
thanks: thanks, thank you, thx, tks, thank, cheers, appreciate, appreciated, grateful, many thanks
greeting: dear, hello, hi, hey, good morning, good afternoon, good evening, greetings, regards, rgds, sincerely, best wishes, bye
sorry: sorry, unfortunately, afraid, regret, regrettably, sadly, apologies, apologise, apologize, bad news
because: because, due to, owing to, since, cos, coz, cuz, reason
all: all, whole, entire, entirely, completely, altogether, everything, totally, in full, both, every
some: some, one of, two of, three of, 1 of, part of, partial, partially, only, half, just one, a few, the last, the first, the second
agree: yes, yeah, yep, ok, okay, sure, sounds good, perfect, great, agreed, agree, accept, accepts, accepted, approved,
  works, that works, fine, green light, deal, go for it
attached: attached, attachment, enclosed, below, see file, as follows, following
urgent: urgent, urgently, asap, immediately, right away, at once, now
