label: |
  团队?编?号|团队代码|订单编?号?|预订编?号|订房单?号|控房单号?|配额编?号|凭证号?|编号|单号|参考号|团
confirmation_label: |
  确认单?[号码]|酒店订单号
link: |
  是|为
other_label: |
  发票号?码?|[账帐]号|[账帐]户|税号|护照号?码?|身份证号?码?|证件号?码?|车牌号?|合同编?号|流水号|微信号?|邮编|许可证号?|尾号|水单号?
phone_label: |
  电话|手机号?|传真|直线|座机|分机|联系方式|致电
travel: |
  航班号?|班机|车次|高铁|动车|火车|飞机|乘坐|搭乘|落地|接机|送机|次
clock: |
  (?:\d{1,2}|十[一二]?|[两三四五六七八九]|(?<=[午晨上里])一)[点时](?:半|\d{1,2}分?)?(?!间)
currency: |
  人民币|港币|美金|新台币
currency_after: |
  万?元|块钱?
breakfast_excluded: |
  不含早餐?|无早餐?|不要早餐?|不带早餐?
breakfast_included: |
  [含带包][单双]?早餐?
list_number: |
  [ ]*[一二三四五六七八九十][、,.]
number_lead: |
  号{link}*
field_lead: |
  团号 ?: ?
counted: |
  年\d
travel_lead: |
  {travel}(?:[改换变][为成到]?|[为是]) ?
travel_tail: |
  [ ]?(?:次|航班)
boarding: |
  [乘坐搭] ?
journey: |
  机场
worded_prefix: |
  (?:团号|团队编号) ?: ?(?P<prefix>{HAN}{1,4}-?){REFERENCE}
price_before: |
  (?:房价|单价|价格?|按|每间每?晚?)[ :]*
price_after: |
  [ ]?(?:/?每?间[/每]?[夜晚]|[/每一][间晚])
labelled_noise: |
  (?:款|[定订押]金)(?P<noise>\d{3,7})(?![a-z\d-])
own_flight: |
  [ ]?的(?:航班|飞机|火车|高铁)
