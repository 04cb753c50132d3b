item: |
  [一二三四五六七八九十][、,.]|\([一二三四五六七八九十]\)
greeting: |
  尊敬的|亲爱的|致
# A line, or the start of one, that only addresses the reader.
addressing: |
  [小老阿]{HAN}(?=[,:!]|您好|你好|好)|{HAN}{1,4}(?:经理|总|主管|姐|哥|老师)(?=[,:!]|您好|你好|好)|{HAN}{1,3}(?:先生|女士|小姐)(?=:$|,?[您你]好|[早午]安)|{HAN}{2,5}(?=[,]?(?:您好|你好)|好?:$)
farewell: |
  (?:谢谢|多谢|感谢|辛苦)[了啦您你]?|[顺敬][祝颂] ?[商时]祺|祝好|此致|敬礼|祝商祺
postscript: |
  另外?|附:|补充|备注|又及
not_a_guest: |
  (?<![他她其的])同事|联系人?|导游|司机|领队|全陪|地陪|经办人|计调|找|操作人?|发件人|收件人|我是|销售|制单人?
room_line: |
  房间? ?\d{1,4}|\d{1,4}号?房间?|第{numbers.number}间|第[一二三四五六七八九十]+间|房间?[一二三四五六七八九十]+
  第\d{1,3}号?房
rooming: |
  名单|分房|名字|同住|姓名如下
beside_names: |
  男|女|儿童|成人|小孩|领队|导游|司机|全陪|单住|同住|一间|住|夫妻|和|与|及|跟|{names.title_after}
asking: |
  请|麻烦|取消|改|要|了|的
below: |
  如下|以下|下面
contact: |
  (?:地址|邮箱|网址) ?:|{HAN}{0,4}(?:手机|电话|微信){HAN}{0,4} ?:? ?\d
business_opening: |
  {postscript}|请|麻烦|还有|对了
salutation: |
  {addressing}.{0,4}|[您你]好.?
disclaimer: |
  本邮件.{0,10}[机保]密|发自我的|免责声明
room_label: |
  [一二三四五六七八九十]+
not_a_name: |
  (?<={HAN}{2})[和与及](?={HAN}{2})|同住|单住|一间
chinese_name: |
  (?:{names.double_surnames}|{names.surnames}).{1,3}|(?![的是共这那]).{2,3}|.+[·•].+
casual: |
  {HAN} {HAN}
signer: |
  (?:{names.surnames}|[小阿老]){HAN}{1,2}
guest_lead: |
  (?:{roles.becomes}|[由给为])同事
