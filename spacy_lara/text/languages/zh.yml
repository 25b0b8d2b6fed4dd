# Chinese word lists, model-written for this project. en.yml explains each list.
# They hold simplified forms, and the traditional forms of the commonest words.

inflected: false
negation_follows: false
compounds: true

negator: >
  不 没 没有 无 未 别 不是 不会 不能 不够 不太 不大 不怎么 不算 不再 不要 并不 并非 并没有 从不 从未 从没 毫无 毫不 绝不 无法 未能 木有
  沒 沒有 無 不會 不夠 並不 毫無 無法
clause_start: >
  但 但是 可是 不过 然而 只是 却 虽然 虽说 尽管 可惜 除了 反而 唯独 无奈 不過 卻 雖然 儘管
conjunction: >
  和 与 及 以及 或 或者 而且 并且 且 又 與 並且 &
alternative: >
  或 或者
# 太 strengthens praise as often as blame (太好了), so it is not under `excess`.
intensifier: >
  很 非常 太 特别 十分 超 超级 极 极其 极为 极度 相当 真 真的 真是 真心 实在 最 挺 蛮 巨 贼 格外 尤其 绝对 完全 无比 这么 那么 如此
  根本 简直 严重 特別 超級 極 相當 實在 蠻 絕對
diminisher: >
  有点 有点儿 有些 稍 稍微 略 略微 略显 稍显 比较 较 还算 偏 一点 一点点 偶尔 有时 有點 比較 還算
excess: >
  过于 过分 过度 太过 過於 過度
determiner: >
  这 那 这个 那个 这些 那些 这家 那家 这款 这种 那种 这次 该 此 每 每个 各 所有 一个 一些 整个 這 這個 這家 這些
copula: >
  是 算是 显得 变得 看起来 看上去 吃起来 听起来 用起来 闻起来 感觉 觉得 顯得 感覺 覺得
preposition: >
  在 从 到 对 对于 关于 向 往 给 把 被 比 跟 离 为 为了 于 按 通过 從 對 給 離 為
pronoun: >
  我 我们 你 你们 您 他 她 它 他们 她们 它们 咱们 自己 大家 这里 那里 什么 别人 我們 你們 他們 這裡 什麼
auxiliary: >
  会 能 能够 可以 可能 要 应该 必须 想 愿意 會 應該
subject: >
  我 我们 你 你们 他 她 他们 咱们 我們 他們
price: >
  价格 价钱 价位 价 费用 收费 钱 票价 房价 性价比 價格 價錢 價位 費用 錢
comparative: >
  更好 更棒 更差 更糟 更快 更慢
degree: >
  更 再 这么 那么 如此 这样 這麼 那麼
subordinator: >
  因为 所以 如果 要是 由于 因此 即使 除非 既然 导致 因為 由於 導致

adjective: >
  大 小 多 少 高 低 长 短 宽 厚 薄 轻 重 新 老 冷 热 凉 烫 温 软 硬 甜 酸 辣 苦 淡 浓 深 浅 远 近 早 晚 满 空 忙 黑 白 红 蓝 绿 黄 圆
  巨大 主要 基本 传统 常见 正常 不同 一样 类似 其他 整体 免费 额外 必要 重要 简单 清淡 不少 差不多 麻辣 香辣 酸辣 五香 長 熱 遠 軟 輕

# Some words stand here and under `verb` and `generic` so that they do not count as their last character (刚好, 出差).
adverb: >
  也 都 还 就 才 再 已经 一直 总是 经常 常常 通常 仍然 依然 还是 只 只有 大概 也许 其实 确实 当然 果然 居然 竟然 终于 马上 立刻 现在
  之前 之后 后来 然后 最后 最近 一起 总体 总之 反正 几乎 刚好 正好 只好 恰好 最好 好像 好多 好几 好久 好好 尽快 赶快 快要 不断 不禁
  不管 无论 不然 不久 還 已經 還是 剛好

verb: >
  去 来 有 做 说 看 吃 喝 买 卖 用 住 坐 走 点 拿 找 问 让 叫 带 送 放 开 关 写 听 试 换 选 到达 知道 认为 以为 发现 看到 听说 告诉
  需要 打算 决定 选择 使用 购买 收到 入住 提供 包括 包含 开始 结束 继续 进去 出来 回来 过来 准备 尝试 体验 遇到 出现 记得 考虑 联系
  打开 下载 进行 表示 要求 出差 做好 订好 准备好 放好 说好 來 說 買 賣 開 發現 選擇 購買

generic: >
  东西 事 事情 时候 时间 次 天 今天 昨天 明天 周 星期 月 年 小时 分钟 人 个人 方面 地方 情况 样子 方式 部分 原因 结果 种 类 个 些 朋友
  老公 老婆 家人 爸妈 妈妈 爸爸 儿子 女儿 评价 评论 点评 星 的 了 吧 啊 呢 吗 爱好 你好 您好 时差 温差 心脏 内脏 积累 未来 级别 区别
  類別 東西 時候 時間 小時 分鐘

opinion_verb: >
  喜欢 喜爱 爱 爱上 热爱 推荐 力荐 强推 享受 欣赏 感谢 表扬 讨厌 后悔 浪费 缺 缺少 缺乏 嫌弃 喜歡 愛 推薦 討厭 後悔 浪費

opinion_noun: >
  惊喜 神器 精品 极品 天堂 好评 优点 亮点 优势 缺点 不足 瑕疵 毛病 故障 错误 缺陷 漏洞 bug 噪音 异味 霉味 污渍 灰尘 差评 垃圾 噩梦
  灾难 骗子 骗局 黑店 蟑螂 老鼠 臭虫 延误 色差 驚喜 好評 優點 缺點 錯誤 異味 差評

opinions:
  3: >
    完美 棒 超棒 很棒 太棒了 棒极了 棒棒 棒棒哒 赞 超赞 大赞 极好 极佳 绝佳 最佳 一流 顶级 卓越 出色 优秀 杰出 惊艳 惊喜 震撼 精彩 绝美
    绝妙 绝了 绝绝子 yyds 无敌 满分 美味 鲜美 美妙 无可挑剔 无与伦比 无微不至 宾至如归 一尘不染 物超所值 物美价廉 价廉物美 赞不绝口
    回味无穷 爱不释手 入口即化 美不胜收 流连忘返 名不虚传 尽善尽美 唇齿留香 色香味俱全 难忘 神器 精品 天堂 力荐 强推 最爱 爱 爱上 热爱
    超值 讚 超讚 驚艷 驚喜 優秀 極佳 滿分 無敵 愛
  2: >
    好 不错 良好 佳 优良 优质 好吃 好喝 好用 好看 好玩 好听 好闻 可口 爽口 香 鲜 新鲜 鲜嫩 嫩 酥脆 香脆 香甜 多汁 入味 地道 正宗 丰盛 丰富
    浓郁 醇厚 劲道 筋道 下饭 干净 整洁 清洁 洁净 舒服 舒适 舒心 惬意 温馨 安静 宁静 幽静 清静 宽敞 明亮 漂亮 美 美丽 美观 优美 优雅 雅致
    精致 精美 别致 时尚 大气 豪华 高档 浪漫 可爱 热情 热心 友好 友善 亲切 和蔼 和善 礼貌 耐心 细心 贴心 用心 暖心 体贴 周到 细致 专业 敬业
    认真 尽责 高效 快 快速 快捷 迅速 神速 及时 准时 准点 方便 便利 便捷 省心 放心 省事 实惠 划算 便宜 值 值得 公道 良心 厚道 实用 耐用 结实
    牢固 扎实 厚实 可靠 靠谱 流畅 顺畅 顺滑 丝滑 顺利 顺手 清晰 灵敏 精准 准确 强大 易用 简洁 直观 人性化 给力 满意 开心 高兴 愉快 愉悦
    感动 有趣 有用 爽 融洽 和谐 优厚 丰厚 省电 合身 透气 喜欢 喜爱 推荐 享受 欣赏 感谢 表扬 点赞 好评 回购 亮点 物有所值 井井有条 彬彬有礼
    nice good 不錯 乾淨 整潔 舒適 新鮮 豐富 安靜 寬敞 溫馨 精緻 熱情 親切 禮貌 貼心 細心 專業 準時 實惠 實用 流暢 順暢 滿意 開心 喜歡 推薦
    好評
  1: >
    还行 还好 尚可 ok 合理 合适 适合 适中 足 足够 充足 齐全 完善 稳定 平稳 安全 规范 整齐 清楚 轻松 轻便 轻巧 小巧 柔软 灵活 容易 清爽
    清新 现代化 独特 新颖 公平 透明 正品 主动 积极 优惠 优点 优势 合格 到位 稳 脆 還行 還好 合適 齊全 穩定 輕鬆 優惠 優點
  -1: >
    一般 一般般 普通 平庸 平淡 凑合 勉强 马马虎虎 单一 单调 旧 陈旧 老旧 老化 过时 窄 狭窄 狭小 挤 拥挤 局促 暗 昏暗 闷 闷热 潮 潮湿 咸 腻
    油腻 柴 寡淡 复杂 繁琐 麻烦 费劲 费力 难 困难 累 辛苦 笨重 单薄 模糊 偏僻 偏远 小贵 奇怪 遗憾 尴尬 缺 缺少 缺乏 欠缺 不足 不便 缺点
    瑕疵 色差 延迟 延误 晚点 迟到 耗电 发热 褪色 起球 缩水 美中不足 舊 老舊 擁擠 鹹 油膩 複雜 麻煩 難 遺憾 缺點 延誤 誤點
  -2: >
    差 差劲 不好 不行 不佳 欠佳 坏 糟 难吃 难喝 难用 难看 难听 难闻 难受 丑 脏 脏乱 乱 混乱 凌乱 邋遢 臭 腥 糊 夹生 吵 吵闹 嘈杂 噪音 刺耳
    刺鼻 异味 霉味 怪味 污渍 灰尘 破 破旧 破损 损坏 简陋 粗糙 劣质 廉价 山寨 假 虚假 慢 缓慢 拖沓 拖延 磨蹭 低效 贵 昂贵 不值 冷淡 冷漠
    生硬 傲慢 敷衍 怠慢 粗鲁 无礼 不耐烦 爱理不理 爱答不理 不理不睬 推诿 扯皮 推卸 忽悠 误导 失望 不满 不爽 不适 郁闷 生气 烦 烦人 心烦 无语
    无聊 乏味 扫兴 闹心 糟心 头疼 后悔 浪费 嫌弃 投诉 吐槽 卡顿 卡死 闪退 死机 宕机 黑屏 白屏 掉线 断线 报错 失灵 失败 故障 错误 出错 毛病
    缺陷 漏洞 bug 漏水 漏气 堵塞 生锈 掉色 掉漆 开裂 开胶 变形 丢失 弄丢 过期 鸡肋 没用 无用 抠门 小气 压抑 内卷 官僚 拖欠 克扣 危险 离谱
    踩雷 避雷 翻车 拉胯 名不副实 乱七八糟 差勁 壞 難吃 難喝 難用 髒 亂 吵雜 異味 破舊 簡陋 貴 昂貴 不滿 生氣 無聊 後悔 浪費 卡頓 閃退 當機
    錯誤
  -3: >
    糟糕 糟透 糟透了 极差 最差 超差 巨差 烂 稀烂 垃圾 辣鸡 恶心 恶劣 可恶 可怕 恐怖 肮脏 恶臭 发霉 变质 馊 腐烂 蟑螂 老鼠 臭虫 噩梦 灾难
    崩溃 愤怒 气愤 气死 讨厌 厌恶 坑 坑人 坑爹 坑钱 宰客 黑店 黑心 骗 骗人 骗子 骗钱 骗局 欺骗 欺诈 诈骗 上当 假货 无耻 无良 缺德 流氓 歧视
    侮辱 辱骂 骚扰 压榨 剥削 差评 脏乱差 难以下咽 忍无可忍 一塌糊涂 一无是处 大失所望 惨不忍睹 令人发指 店大欺客 極差 爛 噁心 惡劣 骯髒 發霉
    討厭 騙 騙人 詐騙 差評

phrases:
  negators:
    - (谈不上|算不上|说不上|称不上|一点也不|一点都不|没那么|不见得|談不上)
  clause_starts:
    - (话虽如此|即便如此|除此之外|相比之下|另一方面|问题是)
  wishes:
    - (希望|建议|请|麻烦)(能|可以|尽快|商家|酒店|官方|)(改进|改善|修复|优化|增加|加强|解决)
    - (有待|需要|亟待|还需)(提高|改进|改善|提升|加强|优化|翻新)
    - (就更好了|就好了|会更好|就完美了|有改进空间|有提升空间)
  unmet:
    - (本以为|原以为|本来以为|还以为|说好的|号称|本应该|本可以)
    - (以前|之前|原来)(很|挺|还挺)
  superlatives:
    - (从没|从未|从来没|从来没有|没)(见过|吃过|住过|用过|遇到过)
    - (不能再|没有比这)
  idioms:
    3:
      - (好|棒|好吃|满意|喜欢)(极了|到爆|到哭|得不得了|得不行|到不行)
      - (超出|超过|远超)(预期|期望|想象)
      - (五星好评|强烈推荐|没得说|没话说|没得挑|永远的神|不要太好|強烈推薦|沒話說)
    2:
      - (没有|没|没什么|没有任何|无)(问题|毛病|异味|色差|广告)
      - (下次|以后)(还会|还要|一定|会)(再来|来|再买|光顾|入住)
      - (还会再来|会再来|值得一试|不虚此行|不容错过|不踩雷|免费升级|没毛病|挑不出毛病|還會再來)
      - (性价比|效率|颜值|cp值)(很|超|非常|挺|)高
      - (分量|份量)(很|超|十|)足
      - (容易上手|上手快|不加班|很少加班|有求必应|随叫随到|像回家一样)
    1:
      - (还可以|过得去|说得过去|可以接受|能接受|還可以)
    0:
      - (不仅|不但|不只|不止|不光|不得不|不得不说|不用说|毫无疑问|没想到|不知道|要不是|不僅|忍不住)
      - (是不是|有没有|好不好|能不能|会不会|要不要|不好意思|差一点|差点)
      - (一般来说|一般情况|快餐|快递|快捷酒店|方便面|贵宾|贵公司|臭豆腐|垃圾桶|垃圾袋|好不容易|无糖|无烟)
    -1:
      - (不过如此|也就那样|就那样|中规中矩|没什么特别|没什么特色|没有特色|不功不过|差强人意|低于预期)
      - (没有|没|不如)(想象中|预期|以前|之前)(的|那么|)好
    -2:
      - (等了|等待了|排了|排队)(快|将近|超过|)(半天|很久|好久|半小时|半个小时|一个小时|一个多小时|两个小时)
      - (等了|排了|晚了)#(分钟|小时|个小时|天)
      - (打不开|用不了|连不上|进不去|登不上|登录不了|充不进|开不了机|加载不出来|收不到|打不通|退不了|打不開)
      - (无法|不能)(使用|登录|打开|连接|启动|充电|退款|入睡)
      - (没人|无人|没有人)(理|管|接|回复|处理|接听|打扫)
      - (一直没|还没|至今没|没有|没)(收到|发货|送到|回复|解决)
      - (催了|问了|说了)(好几次|好几遍|几次|多次|半天)
      - (很|太|特别|非常|有点|经常|老是)卡
      - (有|出|出了|出现)(质量|)问题
      - (性价比|效率)(很|太|非常|极|)(低|不高)
      - (不怎么样|不咋地|不敢恭维|没味道|没有味道|没热水|没有热水|不隔音|睡不着|没反应|不制冷|不怎麼樣)
      - (货不对板|与描述不符|图文不符|偷工减料|缺斤少两|乱收费|乱扣费|画大饼|勾心斗角|经常加班|天天加班)
      - (别|不要|不建议)(买|来|去|住|下载|购买)
    -3:
      - (再也不|再也不会|不会再|绝不再|不會再)(来|去|买|住|用|坐|光顾|來|買)
      - (千万别|千万不要)(来|去|买|住|下载|上当)
      - (差|烂|难吃|脏|吵|慢|贵)(死了|到家|到极点|得要死|得要命|得离谱)
      - 浪费(钱|时间|生命)
      - (食物中毒|拉肚子|智商税|一星都不想给|没有下次|一生黑|霸王条款|无法忍受|不能忍)

subjects:
  food: >
    食物 菜 菜品 餐 饭菜 餐食 美食 菜肴 餐點 | 菜单 菜式 菜色 料理 厨师 主厨 烹饪 火候 味道 口味 口感 风味 好吃 难吃 美味 可口 入味 分量
    份量 食材 配料 调料 蘸料 酱 酱汁 午餐 晚餐 午饭 晚饭 夜宵 套餐 自助餐 主食 主菜 前菜 凉菜 小吃 零食 点心 甜品 甜点 汤 粥 饭 米饭 炒饭
    面条 拉面 炒面 拌面 汤面 牛肉面 意面 米线 米粉 河粉 饺子 水饺 馄饨 包子 小笼包 馒头 烧卖 饼 春卷 粽子 汤圆 火锅 锅底 麻辣烫 烧烤 烤串
    串串 肉 牛肉 猪肉 羊肉 鸡肉 牛排 排骨 红烧肉 叉烧 肥牛 毛肚 肥肠 鸡 鸡翅 鸡腿 炸鸡 宫保鸡丁 鸭 烤鸭 鹅 鱼 烤鱼 酸菜鱼 三文鱼 海鲜 虾
    小龙虾 蟹 生蚝 扇贝 鲍鱼 牛蛙 鸡蛋 培根 香肠 火腿 丸子 豆腐 蔬菜 青菜 土豆 茄子 蘑菇 番茄 玉米 辣椒 水果 沙拉 面包 三明治 汉堡 披萨
    比萨 薯条 寿司 刺身 咖喱 芝士 奶酪 奶油 蛋糕 蛋挞 布丁 巧克力 冰淇淋 川菜 粤菜 西餐 中餐 日料 辣 麻辣 咸 甜 油腻 清淡 鲜美 鲜嫩 酥脆
    多汁 劲道 夹生 红烧 清蒸 油炸 菜單 難吃 飯 麵 湯 雞 魚 蝦 海鮮 火鍋 甜點 麵包
  breakfast: 早餐 早饭 早点 早飯 | 早茶 豆浆 油条 煎蛋 麦片 牛角包 吐司 华夫饼
  drinks: >
    饮料 饮品 酒水 飲料 | 酒 啤酒 红酒 白酒 葡萄酒 鸡尾酒 清酒 威士忌 香槟 精酿 咖啡 拿铁 卡布奇诺 摩卡 茶 奶茶 绿茶 红茶 果茶 果汁 橙汁
    可乐 雪碧 汽水 酸梅汤 柠檬水 奶昔 矿泉水 好喝 难喝 飲品
  staff: >
    服务 员工 工作人员 服务员 服务人员 机组 服務 員工 | 店员 服务生 侍应生 前台 接待 礼宾 门童 保安 管家 经理 店长 领班 老板 老板娘 房东
    收银员 调酒师 空姐 空乘 空少 乘务员 乘务长 地勤 小哥 小姐姐 态度 服务态度 热情 热心 友好 友善 亲切 礼貌 耐心 细心 贴心 周到 专业 敬业
    招待 招呼 微笑 笑容 道歉 冷漠 冷淡 傲慢 粗鲁 无礼 敷衍 怠慢 不耐烦 爱理不理 宾至如归 服務員 服務生 店員 櫃檯 態度 親切 熱情 老闆
  waiting: 服务 等待 等候 | 排队 等位 排号 叫号 上菜 出餐 久等 催单 排隊
  price: >
    价格 价钱 价位 费用 性价比 钱 價格 價錢 | 价 贵 昂贵 小贵 便宜 实惠 划算 超值 平价 高价 低价 天价 定价 涨价 降价 收费 消费 人均 房价 票价
    折扣 打折 优惠 优惠券 团购 账单 预算 服务费 手续费 宰客 物有所值 物超所值 物美价廉 cp值 貴 實惠 價位 費用
  atmosphere: >
    环境 氛围 气氛 環境 氣氛 | 装修 装潢 装饰 布置 摆设 格调 情调 风格 灯光 音乐 背景音乐 温馨 浪漫 惬意 优雅 雅致 文艺 复古 古色古香 小资
    安静 幽静 清静 热闹 吵 吵闹 嘈杂 喧闹 拥挤 昏暗 露台 庭院 院子 花园 包间 包厢 大厅 空间 烟火气 裝潢 音樂 安靜 氛圍
  cleanliness: >
    卫生 干净 清洁 脏 衛生 乾淨 | 整洁 洁净 一尘不染 打扫 保洁 消毒 肮脏 脏乱 邋遢 灰尘 污渍 污垢 油污 水垢 毛发 发霉 霉味 异味 恶臭 蟑螂
    臭虫 虫子 苍蝇 老鼠 髒 整潔 清潔
  room: >
    房间 客房 卧室 房間 | 套房 大床房 标间 双床房 房型 床 床垫 床单 床品 被子 被褥 枕头 浴室 卫生间 洗手间 淋浴 花洒 浴缸 马桶 热水 家具 沙发
    衣柜 阳台 窗户 窗帘 地毯 空调 暖气 冰箱 迷你吧 隔音 宽敞 枕頭 冷氣 陽台 衛浴
  location: >
    位置 地理位置 地段 地点 地點 | 位于 交通 周边 周围 附近 市中心 市区 商圈 闹市 郊区 地铁 地铁站 车站 公交 火车站 景点 步行 步行街 距离 靠近
    紧邻 偏僻 偏远 出行 捷運 車站 景點
  seat: 座位 座椅 | 腿部空间 间距 靠背 椅背 扶手 头枕 坐垫 伸腿
  baggage: 行李 托运 | 行李箱 箱子 行李额 行李架 转盘 超重 托運
  punctuality: 准点 延误 | 准时 晚点 误点 准点率 推迟 航班取消 準時 延誤 誤點
  entertainment: 娱乐 娱乐系统 | 电影 影片 节目 耳机 电视 娛樂 電影
  internet: 网络 wifi 无线网 | 网速 上网 宽带 无线网络 断网 wlan 網路 網速
  delivery: 物流 快递 配送 | 发货 送货 到货 包裹 包装 快递员 骑手 运费 顺丰 出貨 包裝
  durability: 耐用 耐用性 | 结实 牢固 耐磨 耐穿 寿命 断裂 开裂 开胶 散架 损坏
  reliability: 稳定性 闪退 bug | 崩溃 死机 卡死 黑屏 白屏 报错 故障 不稳定 閃退 當機
  speed: 速度 | 快 慢 卡顿 流畅 缓慢 延迟 加载 卡頓
  usability: 界面 操作 易用性 | 易用 好用 难用 上手 直观 交互 导航栏 人性化 繁琐 介面
  ads: 广告 廣告 | 弹窗 开屏广告 推广 插播 横幅 彈窗
  login: 登录 登陆 登入 | 密码 验证码 账号 注册 认证 验证 密碼 帳號
  support: 客服 售后 | 售后服务 人工客服 技术支持 热线 客户服务 工单 售後
  pay: 工资 薪资 薪水 薪酬 待遇 | 奖金 年终奖 底薪 月薪 加薪 涨薪 提成 收入 薪資
  management: 管理 领导 管理层 | 老板 上司 主管 经理 高层 上级 領導
  colleagues: 同事 | 团队 队友 同僚 伙伴 人际关系 同事关系 團隊
  workload: 工作量 加班 工作时间 | 工作强度 工时 压力 996 双休 单休 大小周 夜班 轮班 内卷
  career: 晋升 职业发展 | 升职 成长 发展空间 上升空间 前景 前途 培训 升遷

relative_words:
  food: 大 多 热乎 | 冷 凉 少 小 硬 老 淡 冷冻 预制
  breakfast: 多 多样 免费 | 少 冷 凉
  drinks: 浓 免费 | 淡 兑水
  staff: 温柔 微笑 | 冷 凶 黑脸
  waiting: 短 | 长 久 漫长 長
  price: 低 亲民 平价 | 高 虚高 涨价
  atmosphere: 温暖 放松 | 闹 喧闹
  room: 大 新 | 小 硬 冷 老 味道 烟味
  cleanliness: "| 头发 毛发 味道 虫子"
  location: 近 中心 靠近 | 远 遠
  seat: 宽 大 | 小 硬
  internet: 免费 强 | 弱 断 卡
  delivery: 早 提前 严实 | 丢 久 压扁
  baggage: "| 丢 摔"
  ads: 少 | 多 频繁 不断 长
  pay: 高 | 低 少
  workload: 少 | 多 大 长 频繁

translations: {
  seat: 座位 座椅, legroom: 腿部空间, leg room: 座位间距 伸腿, recline: 靠背 椅背, armrest: 扶手, headrest: 头枕,
  cramped: 狭窄 拥挤, cushion: 坐垫, flat bed: 平躺, service: 服务 服務, crew: 机组 乘务组,
  staff: 员工 工作人员 服务人员 員工, attendant: 乘务员 空乘 空服員, stewardess: 空姐, steward: 空少, purser: 乘务长,
  rude: 粗鲁 无礼 傲慢, courteous: 礼貌 禮貌, helpful: 热心 周到, food: 食物 餐食 饭菜 餐點, meal: 餐 飞机餐,
  snack: 零食 小吃 点心, drink: 饮料 飲料, beverage: 饮品 酒水, breakfast: 早餐 早饭, lunch: 午餐 午饭,
  dinner: 晚餐 晚饭, wine: 葡萄酒 红酒, coffee: 咖啡, menu: 菜单 菜單, catering: 餐饮 配餐, entertainment: 娱乐 娛樂,
  movie: 电影 電影, film: 影片, screen: 屏幕 螢幕, ife: 娱乐系统, tv: 电视 電視, headphones: 耳机 耳機,
  wifi: wifi 无线网, wi-fi: 无线网络, punctuality: 准点率, delay: 延误 延誤, late: 晚点 误点 誤點,
  on-time: 准点 准时 準時, cancelled: 取消, schedule: 时刻表 航班时间, rescheduled: 改签 改期,
  missed connection: 误机 错过转机, check-in: 值机 办理登机, boarding: 登机 登機, gate: 登机口, lounge: 休息室 贵宾室,
  terminal: 航站楼 候机楼, queue: 排队 排隊, counter: 柜台 櫃檯, baggage: 行李, luggage: 行李 托运, bag: 箱子 背包,
  suitcase: 行李箱, carry-on: 随身行李 登机箱, carousel: 行李转盘, value: 性价比 cp值, price: 价格 价钱 价位 價格,
  fare: 票价, money: 钱 錢, cost: 费用 花费, expensive: 贵 昂贵 貴, cheap: 便宜, overpriced: 虚高 天价,
  fee: 收费 手续费, affordable: 实惠 平价 實惠, usability: 易用性 操作, interface: 界面 介面, ui: ui,
  ux: 用户体验 交互, design: 设计 設計, layout: 布局 排版, intuitive: 直观, user-friendly: 人性化 易用,
  confusing: 难懂, easy: 简单 容易, feature: 功能, functionality: 功能性, option: 选项, tool: 工具,
  widget: 小组件 小部件, filter: 筛选 滤镜, notification: 通知 推送, reliability: 稳定性 可靠性,
  crash: 闪退 崩溃 閃退, bug: bug 漏洞, buggy: 毛病多, glitch: 故障, freeze: 卡死 死机 當機, error: 错误 报错,
  stable: 稳定 穩定, unstable: 不稳定, performance: 性能 效能, speed: 速度, slow: 慢 缓慢, fast: 快 快速, lag: 延迟,
  laggy: 卡顿 卡頓, sluggish: 迟钝, battery: 电池 续航 耗电 電池, loading: 加载, subscription: 订阅 续费,
  premium: 会员 vip, paywall: 付费, trial: 试用, ads: 广告 廣告, advert: 广告, advertisement: 广告, pop-up: 弹窗,
  popup: 弹窗 彈窗, banner: 横幅, account: 账号 账户 帐号 帳號, login: 登录, log-in: 登陆, sign-in: 登入,
  password: 密码 密碼, verification: 验证 验证码 认证, privacy: 隐私 隱私, security: 安全性,
  customer service: 客服 客户服务, customer support: 售后 售后服务, support team: 客服人员, tech support: 技术支持,
  helpdesk: 人工客服, help desk: 客服中心, pay: 工资 待遇, salary: 薪资 薪水 薪資, wage: 时薪 底薪, compensation: 薪酬,
  bonus: 奖金 年终奖, underpaid: 低薪, paycheck: 月薪, commission: 提成 佣金, benefits: 福利, perks: 补贴 津贴,
  insurance: 保险 社保 五险一金, pension: 养老金 退休金, 401k: 企业年金 公积金, healthcare: 医保 医疗保险, dental: 牙科,
  discount: 折扣 打折, parental leave: 产假 育儿假 陪产假, work-life: 工作与生活 工作生活, balance: 平衡,
  hours: 工时 工作时间, overtime: 加班 996, workload: 工作量 工作强度, flexible: 弹性 灵活, burnout: 倦怠 过劳,
  weekend: 周末 双休 单休, shift: 轮班 倒班 夜班 排班, management: 管理 管理层, leadership: 领导 高层 領導,
  boss: 老板 上司 老闆, supervisor: 主管, ceo: ceo 总裁, director: 总监, micromanagement: 微观管理,
  culture: 文化 企业文化, colleague: 同事, coworker: 同事, co-worker: 同僚, atmosphere: 氛围 气氛 氣氛,
  teamwork: 团队合作 协作, toxic: 勾心斗角 pua, diversity: 多元化, camaraderie: 凝聚力, career: 职业发展 前途,
  promotion: 晋升 升职 升遷, growth: 成长, advancement: 上升空间, progression: 发展空间, training: 培训 培訓,
  mentor: 导师, learning: 学习, job security: 工作稳定 铁饭碗, layoff: 裁员 裁員, laid off: 被裁 辞退,
  redundancy: 遣散 资遣, restructuring: 重组 架构调整, downsizing: 缩编, room: 房间 客房 房間, bed: 床, bedroom: 卧室,
  bathroom: 浴室 卫生间 衛浴, suite: 套房, shower: 淋浴 花洒, pillow: 枕头 枕頭, mattress: 床垫, furniture: 家具,
  spacious: 宽敞 寬敞, air conditioning: 空调 冷气 冷氣, clean: 干净 整洁 乾淨, cleanliness: 清洁 清潔, dirty: 脏 髒,
  spotless: 一尘不染, filthy: 肮脏, stain: 污渍, dust: 灰尘, mould: 发霉, mold: 霉斑, smell: 异味 气味 霉味,
  immaculate: 洁净, hygiene: 卫生 衛生, location: 位置 地理位置 地段 地點, neighbourhood: 周边, neighborhood: 周围,
  downtown: 市中心 市区, central: 中心地段, station: 车站 火车站 車站, subway: 地铁 地铁站 捷運, airport: 机场 機場,
  nearby: 附近, distance: 距离, walk: 步行 走路, reception: 前台 接待, receptionist: 接待员, front desk: 前台 总台,
  concierge: 礼宾, manager: 经理 店长 經理, porter: 行李员 门童, buffet: 自助餐, chef: 厨师 主厨, delicious: 美味 好吃,
  tasty: 可口, bargain: 划算 超值, pricey: 小贵 偏贵, worth: 物有所值 物超所值, facilities: 设施 设备 設施,
  pool: 泳池 游泳池, gym: 健身房, internet: 网络 网速 網路, parking: 停车 停车场 车位 停車, spa: spa 水疗, sauna: 桑拿,
  elevator: 电梯 電梯, fitness center: 健身中心, business center: 商务中心, quality: 质量 品质 品質, durability: 耐用性,
  sturdy: 结实 牢固, flimsy: 单薄, material: 材质 材料 用料, workmanship: 做工, broke: 坏了 损坏 断裂,
  defective: 瑕疵 次品, well-made: 做工精细, power: 功率 动力, efficient: 高效 效率, accurate: 准确 精准,
  accuracy: 精度 准确度, sound quality: 音质 音質, picture quality: 画质 畫質, instructions: 说明书, setup: 设置,
  set-up: 调试, install: 安装 安裝, assembly: 组装, complicated: 复杂 繁琐, color: 颜色 顏色, colour: 色彩,
  style: 款式 样式, stylish: 时尚, size: 尺寸 大小 尺码, shape: 形状 外形 外观, weight: 重量, sleek: 轻薄, bulky: 笨重,
  inexpensive: 不贵, delivery: 配送 送货, shipping: 物流 发货 出貨, shipment: 包裹, packaging: 包装 包裝,
  courier: 快递 快递员, arrived: 到货 送达, warranty: 保修 质保 保固, refund: 退款, seller: 卖家 商家 賣家,
  helpline: 热线 客服电话, dish: 菜 菜品 菜肴, dessert: 甜品 甜点 甜點, appetizer: 前菜 开胃菜 凉菜, sauce: 酱 酱汁 蘸料,
  flavor: 味道 口味, flavour: 风味, portion: 分量 份量, bland: 寡淡 没味道, beer: 啤酒, cocktail: 鸡尾酒,
  martini: 马天尼, margarita: 玛格丽特酒, champagne: 香槟, waiter: 服务员 服务生 服務生, waitress: 女服务员,
  server: 侍应生 店员, waitstaff: 服务人员, hostess: 迎宾, bartender: 调酒师, reservation: 预订 订位 预约,
  ambience: 环境 環境, ambiance: 氛围 情调, decor: 装修 装饰 装潢 裝潢, music: 音乐 音樂, interior: 内饰 布置,
  vibe: 格调, cozy: 温馨 溫馨, cosy: 惬意, noisy: 吵 嘈杂 吵闹, romantic: 浪漫, patio: 露台 庭院, cuisine: 料理 菜系 美食,
  personnel: 工作人员, employee: 员工 职员, waiting: 等待 等位, wait: 等候, located: 位于 坐落,
  seating comfort: 座椅舒适度, durable: 耐用, advertising: 广告 推广, support: 客服 售后, view: 景色 风景 景观 视野,
  close: 近 靠近, noise: 噪音 噪声 隔音, towel: 毛巾 浴巾, bar: 酒吧, beach: 海滩 沙滩, garden: 花园, balcony: 阳台 陽台,
  table: 桌子 餐桌, restaurant: 餐厅 餐馆 餐廳, hotel: 酒店 宾馆 旅馆, app: app 软件 应用, update: 更新,
  card: 银行卡 信用卡, payment: 支付 付款, transfer: 转账 汇款, bank: 银行 銀行, camera: 相机 摄像头 拍照,
  keyboard: 键盘, sound: 声音 音效, picture: 画面 图像, fit: 合身 版型, fabric: 面料 布料, story: 故事,
  character: 角色 人物, plot: 剧情 情节, graphics: 画质 画风, game: 游戏 遊戲, doctor: 医生 大夫 醫生,
  teacher: 老师 教师, course: 课程, appointment: 预约 挂号, driver: 司机, shop: 商店 店铺, order: 订单 下单,
  return: 退货 退换, taste: 味道 口感, help: 帮助 帮忙, check: "", comfort: 舒适 舒适度, safety: 安全,
  child: 孩子 小孩 儿童, pet: 宠物, sleep: 睡眠 睡觉, toilet: 厕所 马桶 洗手间, pizza: 披萨 比萨
}
