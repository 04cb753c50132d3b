card: [card, cards, visa, mastercard, master, amex, american express, diners, jcb, unionpay, cc, vcc, mc, ax,
  credit, pan]
other: [account, acct, a/c, iban, ref, reference, voucher, confirmation, order, invoice, ticket, tracking,
  transaction, passport, id, tel, phone, mobile, fax, booking no, booking number, booking id, 'booking #',
  reservation no, reservation number, tour code]
suffixes: ['no', nr, number, id, code, is]
