# Words in a room mention, in simplified characters. The room types themselves come from the catalogue.

spellings:
  间: 房

generic: [客房, 房型, 房]

incidental:
  [司陪, 全陪, 地陪, 陪同, 导游, 司机, 领队, 客人, 工作人员, 含早, 含双早, 含单早, 不含早, 无早, 无烟, 禁烟, 普通, 标准,
   免费, 连通, 数量, 数, 用, 的]
