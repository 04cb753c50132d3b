# Words in a room mention. The room types themselves come from the catalogue.

# Another spelling of a word, to the word.
spellings:
  dlx: deluxe
  dlxe: deluxe
  delux: deluxe
  std: standard
  sup: superior
  supr: superior
  exec: executive
  jr: junior
  jnr: junior
  ste: suite
  twn: twin
  dbl: double
  dble: double
  sgl: single
  sngl: single
  tpl: triple
  trp: triple
  trpl: triple
  fam: family
  rm: room
  bedded: bed
  sized: size

# Words that only say that it is a room.
generic: [room, guestroom, bed, size]

# Words that say who a room is for or how it is sold, and never which type it is.
incidental:
  [a, an, the, of, for, with, and, x, our, your, type, category, standard, regular, normal, usual, extra, more,
   additional, new, unused, unsold, remaining, non smoking, nonsmoking, smoking, connecting, adjoining, guide, driver,
   tour leader, leader, escort, staff, crew, guest, pax, adult, person, foc, free, complimentary, breakfast, incl,
   including, included, bb, ro, only, share, sharing, occupancy, use, qty, quantity, "no", number]
