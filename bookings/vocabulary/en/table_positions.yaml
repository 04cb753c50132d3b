# Rows named by where they stand in a table.
first: [first, top]
last: [last, bottom]
one: [one, "1"]
two: [two, "2"]
three: [three, "3"]
rows: [row, rows, line, lines, entry, entries, group, groups, departure, departures, booking, bookings, ones, are, is]
# How many bookings a cover note says that there are.
several: [two, three, four, five, six, seven, eight, nine, ten, '[2-9]', '1\d']
qualities: [new, more, additional, further, confirmed, firm, guaranteed, cancelled, individual, fit, spring, summer, autumn, winter]
bookings: [groups, bookings, reservations, departures, tours, orders]
