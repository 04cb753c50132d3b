# Rows named by where they stand in a table.
first: [first, top]
last: [last, bottom]
one: [one, "1"]
two: [two, "2"]
three: [three, "3"]
rows: [row, rows, line, lines, entry, entries, group, groups, departure, departures, booking, bookings, ones, are, is]
