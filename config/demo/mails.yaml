# Invented, model-written mail. {en:N}, {zh:N} and {iso:N} stand for the day N days from now.
# The clerk confirms the mails marked `confirmed`, so that later ones have bookings to change.
- from: groups@fjordlight.example
  subject: Three groups for the season
  confirmed: true
  text: |
    Dear reservations,

    Please book the following groups:
    FL-4101: 12 twins and 2 singles, {en:9} to {en:12}
    FL-4102: 10 twins, {en:16} to {en:18}
    FL-4103: 3 twins and 2 kings, {en:23} to {en:25}

    Kind regards,
    Group desk, Fjordlight Tours
- from: jidiao@herontravel.example
  subject: 订房 BL-2201、BL-2202
  confirmed: true
  text: |
    您好，请预订：
    团号BL-2201，{zh:6}入住，{zh:8}退房，标间15间。
    团号BL-2202，{zh:13}入住，{zh:15}退房，标间9间、大床房2间。

    白鹭国旅 计调部
- from: jidiao@herontravel.example
  subject: 控房申请
  confirmed: true
  text: |
    您好，请帮我社控房：{zh:30}至{zh:33}，标间20间，团号确定后再通知。

    白鹭国旅 计调部

- from: groups@fjordlight.example
  subject: New group FL-4120
  text: |
    Dear reservations,

    Could you book 8 twins and 1 single for group FL-4120, {en:4} to {en:7}?
    Two of the guests are vegetarian, please tell the restaurant.
    The deposit was wired today.

    Kind regards,
    Group desk, Fjordlight Tours
- from: groups@fjordlight.example
  subject: "RE: FL-4101"
  text: |
    Hello,

    Please add 2 more twins to FL-4101. We may have to cancel FL-4102, but please keep it for now.

    Group desk, Fjordlight Tours
- from: jidiao@herontravel.example
  subject: 下月团队计划（更新）
  text: |
    您好，附件是最新的团队计划，请按状态一栏处理，谢谢！
    上月团款今天已汇出，请查收。

    白鹭国旅 计调部
  sheet:
    name: 团队计划.xlsx
    struck: [3]
    yellow: [4, 5]
    rows:
      - [团号, 入住, 离店, 标间, 大床房, 状态]
      - [BL-2201, "{iso:6}", "{iso:8}", 13, "", 变更]
      - [BL-2202, "{iso:13}", "{iso:15}", 9, 2, 取消]
      - [BL-2210, "{iso:30}", "{iso:32}", 14, 1, 新增]
      - [BL-2211, "{iso:38}", "{iso:41}", 11, 3, 新增]
- from: groups@fjordlight.example
  subject: Rooming list FL-4103
  text: |
    Dear reservations,

    Attached is the rooming list for FL-4103.

    Group desk, Fjordlight Tours
  sheet:
    name: Rooming FL-4103.xlsx
    rows:
      - [Room, Type, Surname, Given name]
      - [1, Twin, Aasland, Sunniva]
      - [1, Twin, Aasland, Eirik]
      - [2, Twin, Brekkestad, Tordis]
      - [2, Twin, Holmvik, Ragna]
      - [3, Twin, Kvalheim, Sindre]
      - [4, King, Myrvang, Oddny]
      - [4, King, Myrvang, Leif]
      - [5, King, Tveitan, Halvor]
- from: ops@monsoonholidays.example
  subject: Booking MH-7731
  text: |
    Dear team,

    Pls book 1 king room for Mr Arun Velayudham, voucher MH-7731, check in 05/06, 2 nights.

    Monsoon Holidays
- from: ops@monsoonholidays.example
  subject: Suites for MH-7740
  text: |
    Dear team,

    Kindly reserve 3 suites for MH-7740, {en:20} to {en:22}, at CNY 990 per night.

    Monsoon Holidays
- from: jidiao@herontravel.example
  subject: BL-2201 航班延误
  text: |
    BL-2201团航班改到晚上，预计23:30到店，请前台提前做好房卡。

    白鹭国旅 计调部
- from: jidiao@herontravel.example
  subject: 退控房
  text: |
    您好，{zh:30}至{zh:33}的控房退回5间标间，其余保留。

    白鹭国旅 计调部
- from: ops@monsoonholidays.example
  subject: Cancellation
  text: |
    Dear team,

    Please cancel the booking we discussed on the phone.

    Monsoon Holidays
- from: groups@fjordlight.example
  subject: Prices for a study tour
  text: |
    Hello,

    What would be your best price for about 20 twins in the autumn? Nothing is firm yet.

    Group desk, Fjordlight Tours
- from: jidiao@herontravel.example
  subject: 散客订房
  text: |
    请订{zh:2}入住大床房1间，住两晚，客人：邬清岚。

    白鹭国旅 计调部
- from: hello@newagency.example
  subject: First booking with you
  text: |
    Good day,

    We would like to book 5 twins for group NA-001, {en:45} to {en:47}.
