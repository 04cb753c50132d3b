hotels:
  - code: PIN
    name: Pinecrest Hotel
    city: Suzhou
    stars: 4
    currency: CNY
    time_zone: Asia/Shanghai
    mailboxes: [book@pinecrest.example]
    own_domains: [pinecrest.example]
    room_types:
      - {code: TWN, name: Twin, sleeps: 2, rooms: 20, public_price: 600, aliases: [标间, 双床房]}
      - {code: KNG, name: King, sleeps: 2, rooms: 10, public_price: 650, aliases: [double, 大床房]}
      - {code: STE, name: Suite, sleeps: 3, rooms: 1, public_price: 1500, aliases: [套房]}
partners:
  - {code: ALPS, name: Alpenglow Tours, senders: ["@alpenglow.example"], date_order: DMY}
  - {code: REEF, name: Reefline Travel, senders: ["@reefline.example"]}
rates:
  - {code: GROUP, hotel: PIN, partners: [ALPS, REEF], valid_from: 2027-01-01, valid_to: 2027-12-31, min_rooms: 5,
     breakfast: true, prices: {TWN: 400, KNG: 450, STE: 1000}}
  - {code: FIT, hotel: PIN, partners: [ALPS, REEF], valid_from: 2027-01-01, valid_to: 2027-12-31, max_rooms: 4,
     prices: {TWN: 500, KNG: 550, STE: 1200}}
