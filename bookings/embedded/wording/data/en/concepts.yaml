# The desk's synonyms. They add to agents/classifier/languages; the longest phrase wins.
book: book, reserve, bk, pls bk, secure, make a booking, make a reservation, place a booking, get me, get us, put me down,
  put us down, sign me up, lock in, lock it in, lock that in, set me up, grab, snag, ill take, well take, book in,
  hook me up, nab, proceed, go ahead, put me up, fix me up, firm up, go with
new: new, fresh, new booking, new reservation, new group, booking request, reservation request, booking order
firm: firm, firmly, definite, definitely, binding, bindingly, guaranteed, confirmed, finalise, finalize
booking: booking, bookings, reservation, reservations, resv, rsvn, bkg, res, order, voucher, file, stay, reso
booked: booked, reserved, existing, original, originally, current
group: group, groups, grp, tour, tours, departure, series, trip, party, delegation, event, holiday, vacation, conference, wedding
guest: guest, guests, client, clients, pax, customer, customers, passenger, passengers, traveller, travellers, people, adults, persons
room: room, rooms, rm, rms, twin, twins, twn, double, doubles, dbl, single, singles, sgl, triple, triples, trpl, tpl, suite,
  suites, king, kings, queen, villa, accommodation, deluxe, superior
night: night, nights, nt, nts, nite, nites, day, days
hotel: hotel, hotels, property, place to stay, guesthouse, inn, resort, somewhere to stay
stay_dates: date, dates, check in, checkin, check out, checkout, checking in, checking out, arrival, arriving, arrive,
  arrives, departing, depart, leaving, leave, c/i, c/o, ci, co, arr, dep
cancel: cancel, cancels, cancelling, canceling, cxl, cxld, canx, cnl, xxl, cancell, cancle, cancelled, canceled, cancellation,
  cancelation, annul, annulled, void, call off, called off, calling off, call it off, scrap, scrapped, withdraw,
  withdrawn, revoke, storno, kill, axe, nix, ditch, back out, backed out, backing out, pull out, pulled out, pulling out,
  terminate, is off, are off, fell through, fallen through, abort, get rid of, unbook, undo, rescind, scratch, get out of,
  pull the plug, not go ahead, not going ahead, not materialise, not materialize, not operate, not happening,
  isnt happening, not operating, not coming, not travelling, not traveling, not running, strike off, shelve, shelved, shelving,
  count us out, count me out, discontinued, aborted, axed, scrapping
come: come, coming, make it, travel, travelling, traveling, go, going, attend, staying, needing, needed, be there, operate,
  run, running, take place, join, using, required, visit, operating, happening, happen, requiring, visiting, proceeding
change: change, changes, changed, changing, chg, amend, amended, amendment, amending, amd, modify, modified, modification,
  revise, revised, revision, update, updated, alter, adjust, adjustment, correct, correction, switch, swap, replace,
  replaces, replaced, convert, upgrade, downgrade, edit, rename, make that, transfer the booking
move: move, moved, moving, shift, shifted, postpone, postponed, reschedule, rescheduled, rebook, push, pushed, bring forward,
  brought forward, defer, extend, extended, extension, prolong, shorten, shortened, earlier, longer, sooner, put back, bump,
  moves, extending, postponing, postponement, rescheduling, delay, lengthen, prepone
instead: instead, instead of, rather than, in place of, new dates, new date, new total, should be, should read, not 1 but
more: add, adding, added, more, extra, additional, another, increase, increased, increases, plus, up to, on top, tack on, grown
less: reduce, reduced, reduction, decrease, drop, dropped, remove, less, fewer, cut, minus, down to, take off, take out, delete, deduct,
  reducing, dropping, knock, lower, trim
keep: keep, keeping, kept, remain, remains, stays, stands, unchanged, same, as is, as it is, as they are, still, as planned,
  as booked, as before, maintain, retain, valid, untouched, unaffected, as scheduled, intact, in place, reinstate
ignore: ignore, disregard, never mind, nevermind, false alarm, by mistake, in error
rest: rest, remaining, others, the other, everything else, all else, otherwise, all other
allotment: allotment, allotments, allocation, allocations, allot, allocate, contingent, quota, block, room block, blocks,
  inventory, blocked, blockage
hold: hold, holding, held, set aside, put aside, earmark, pre-block
release: have back, have them back, release, released, releasing, give back, giving back, hand back, handing back, return, returning, returned,
  free up, relinquish, surrender, take back, resell, general sale, give up, wash, rls, unblock, let go, letting go
unused: unused, unsold, not sold, leftover, left over, surplus, spare, unneeded, not picked up, excess, unassigned
names: names, rooming, rooming list, roominglist, name list, namelist, guest list, passenger list, pax list, manifest,
  room list, pax name, guest names, participants, sleeps, room assignment, room assignments, room allocation list, sharing, shares, share, occupants, roommate, pairings
name: name, surname, spelling, spelt, spelled, misspelled, lead name
service: extra bed, extra beds, rollaway, cot, crib, baby cot, connecting, adjoining, adjacent, interconnecting, next to each other,
  same floor, high floor, low floor, ground floor, quiet, non-smoking, smoking, wheelchair, accessible, late check out,
  late checkout, late c/o, early check in, early checkin, early c/i, late arrival, late check in, pick up, pickup, airport transfer,
  shuttle, wake up, morning call, luggage, porter, porterage, baggage, parking, cake, flowers, fruit, champagne, wine,
  honeymoon, birthday, anniversary, vip, welcome drink, pillow, pillows, towels, key cards, keys, amenity, amenities,
  lift, elevator, dog, pet, minibar, camp bed, bags, ride, honeymooners, meeting room, high chair, taxi, fridge, decoration, bathtub, view, stairs
diet: vegetarian, vegetarians, vegan, halal, kosher, gluten, allergy, allergic, allergies, lactose, pork, nut, nuts, diet,
  dietary, diabetic, dairy, meat, beef, peanut, peanuts, shellfish, eat, coeliac, celiac, seafood, breakfast box, breakfast boxes, packed breakfast, early breakfast, meal, meals, dinner, lunch
flight: flight, eta, etd, lands, landing, train, coach, bus, airport, station, midnight, late
department: front desk, front office, reception, housekeeping, kitchen, restaurant, concierge, chef, bell desk, night staff
arrange: arrange, prepare, provide, organise, organize, note, inform, notify, alert, set up, put, place, assign, ready
pay: pay, paid, paying, payment, payments, deposit, prepayment, invoice, invoices, receipt, remittance, remitted, remit, wire,
  wired, bank transfer, bank, refund, refunded, bill, billing, billed, proforma, credit note,
  credit card, card, statement, swift, iban, vat, tax, commission, pays, pymt, accounts, accounting, finance,
  funds, money, amount, outstanding, overcharged, charged, folio, fapiao
settle: settle, settled, transfer, transferred, balance, credit, credited, due
currency: usd, eur, rmb, cny, gbp, dollars, euros, yuan, $, €, £, ¥
price: price, prices, rate, rates, cost, costs, quote, rfq, quotation, offer, tariff, pricing, discount, cheap, cheaper, expensive, estimate
available: available, availability, avail, vacancy, vacancies, space, free, sold out, fully booked
search: looking for, look for, find, search, searching, recommend, suggest, show me, options, browsing, interested
policy: policy, policies, terms, conditions, deadline, penalty, fee, fees, charge, charges, free cancellation, refundable,
  subject to, forfeit, no-show, no-shows, chargeable, allowed, notice, cut-off, in writing, contract, incur, prior to
chase: reminder, follow up, following up, chasing, any news, any update, still waiting, awaiting, status, no reply, not received, heard back
confirm: confirm, confirmation, reconfirm, reconfirmation, acknowledge, cfm, reply, revert, noted, received
handle: handle, process, deal with, take care, sort, sort out, action, the needful, necessary, accordingly, look into, see to, attend to, fix, act
discussed: as discussed, as agreed, as spoken, as per our call, as mentioned, as usual, the usual, talked about, we discussed, on the phone
boilerplate: out of office, out of the office, automatic reply, auto reply, on leave, confidential, intended recipient,
  unsubscribe, sent from my, disclaimer, virus, privileged, tel, fax, mobile, ltd, gmbh, inc, manager, newsletter
