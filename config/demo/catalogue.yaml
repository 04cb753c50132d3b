# Invented hotels and partners. Prices are for one room and night.
hotels:
  - code: DEMO
    name: Willow Bridge Hotel Suzhou
    aliases: [柳桥酒店, Willow Bridge]
    city: Suzhou
    stars: 4
    currency: CNY
    time_zone: Asia/Shanghai
    mailboxes: [reservations@willowbridge.example]
    own_domains: [willowbridge.example]
    room_types:
      - {code: TWN, name: Garden Twin, sleeps: 2, rooms: 80, public_price: 560, aliases: [twin, 标间, 双床房]}
      - {code: KNG, name: Garden King, sleeps: 2, rooms: 50, public_price: 580, aliases: [king, double, 大床房]}
      - {code: SGL, name: Single, sleeps: 1, rooms: 15, public_price: 420, aliases: [单间, 单人间]}
      - {code: STE, name: Canal Suite, sleeps: 3, rooms: 2, public_price: 1380, aliases: [suite, 套房]}
  - code: DEMO2
    name: Silk Lane Hotel Suzhou
    aliases: [丝巷酒店, Silk Lane]
    city: Suzhou
    stars: 4
    currency: CNY
    time_zone: Asia/Shanghai
    room_types:
      - {code: TWN, name: Courtyard Twin, sleeps: 2, rooms: 40, public_price: 640, aliases: [双床房]}
  - code: DEMO3
    name: Moon Gate Residence Suzhou
    aliases: [月门公馆, Moon Gate]
    city: Suzhou
    stars: 5
    currency: CNY
    time_zone: Asia/Shanghai
    room_types:
      - {code: DKG, name: Deluxe King, sleeps: 2, rooms: 30, public_price: 940, aliases: [豪华大床房]}

partners:
  - {code: DEMO-HERON, name: 白鹭国际旅行社, senders: ["@herontravel.example"], date_order: YMD}
  - {code: DEMO-FJORD, name: Fjordlight Tours, senders: ["@fjordlight.example"], date_order: DMY}
  - {code: DEMO-MONSOON, name: Monsoon Holidays, senders: ["@monsoonholidays.example"]}

# valid_from and valid_to are arrival dates, both included.
rates:
  - code: GROUP
    hotel: DEMO
    partners: [DEMO-HERON, DEMO-FJORD, DEMO-MONSOON]
    valid_from: 2020-01-01
    valid_to: 2099-12-31
    min_rooms: 5
    breakfast: true
    prices: {TWN: 390, KNG: 410, SGL: 310, STE: 990}
  - code: FIT
    hotel: DEMO
    partners: [DEMO-HERON, DEMO-FJORD, DEMO-MONSOON]
    valid_from: 2020-01-01
    valid_to: 2099-12-31
    max_rooms: 4
    prices: {TWN: 480, KNG: 500, SGL: 370, STE: 1180}
