# Guests' synonyms. They add to agents/classifier/languages; the longest phrase wins.
booking: booking, reservation, order, stay, trip, room, rooms
hotel: hotel, reception, receptionist, front desk, property, they
cancel: cancel, call off, call it off, scrap, drop, withdraw, void, get rid of, remove, cancellation
cancelled: cancelled, canceled
refund: refund, money back, reimburse, refunded
move: change, move, moved, shift, switch, reschedule, postpone, delay, push, amend, modify, extend, shorten, bring forward, instead
dates: date, dates, night, nights, day, days, week, check in, checkin, check out, checkout, arrival, departure, arrive, leave, earlier
lost: vanished, disappeared, missing, gone, lost, no record, cant find, cannot find, cant see, cant locate, not showing, doesnt exist, overbooked, sold out, full, turned away
wrong: wrong, incorrect, mistaken, mistake, not true, problem, issue, error, dispute, insist, lying, nonsense
person: human, person, agent, staff, representative, operator, supervisor, manager, someone, somebody, employee, customer service
bot: bot, robot, robots, machine, chatbot, ai
talk: speak, talk, chat, transfer, connect, put me through, call me, escalate
another: another, other, different, else, elsewhere, next one, alternative
refuse: decline, reject, refuse, pass, nope, nah, no way, no thanks, unacceptable, not interested, rather not, no good
but: but, however, though, although, as long as, so long as, on condition, assuming, only if
pause: wait, hold on, hang on, let me, a minute, a moment, think, decide, decided, deciding, leaning, guess
proceed: proceed, book it, do it, take it, confirm, confirmed, lock it in, arrange, happy, glad, alright, absolutely
amenity: breakfast, parking, wifi, pool, gym, view, shuttle, floor, bathtub, pets, dog, smoking, invoice, upgrade, beds, taxi
money: pay, price, cost, charge, charged, fee, extra, difference, free, expensive
progress: status, update, news, progress, look up, verify, review, approved, waiting, valid
