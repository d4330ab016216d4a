holdem-name = Холдем
holdem-name-36 = Холдем 6+
holdem-name-52 = Техасский холдем
holdem-aliases = холдем, холдэм, холдем 6+, холдем6+, техасский холдем, техасский покер, покер холдем, холдем покер, техасский, покер техасский, техас, шортдек, 6+, покер на 36 карт, покер на 36 картах, покер на 52 карты, покер на 52 картах
holdem-blurb = Техасский холдем на игровые фишки, с колодой в 36 или 52 карты. Две карты у вас, пять на столе: соберите лучшую комбинацию или заставьте всех спасовать.
holdem-deals = около { $count } { $count ->
        [one] раздачи
       *[other] раздач
    }
holdem-score = { $count } { $count ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }
holdem-loss = в среднем { holdem-score }
holdem-gain = { $sign }{ $count } за партию
feat-biggest-pot = Самый крупный банк

holdem-limit = Лимит
holdem-limit-about = Сколько можно поставить за раз.
holdem-limit-no = без лимита
holdem-limit-no-short = нет
holdem-limit-pot = пот-лимит
holdem-limit-pot-short = банк
holdem-limit-fixed = фиксированный лимит
holdem-limit-fixed-short = фиксированный
holdem-limit-no-typed = безлимитный, безлимит
holdem-limit-fixed-typed = фиксированный, лимитный
holdem-stack = Фишки
holdem-stack-about = Сколько фишек получает каждый.
holdem-stack-1000 = по 1000 фишек
holdem-stack-1000-short = 1000
holdem-stack-200 = по 200 фишек
holdem-stack-200-short = 200
holdem-stack-500 = по 500 фишек
holdem-stack-500-short = 500
holdem-stack-2000 = по 2000 фишек
holdem-stack-2000-short = 2000
holdem-blind = Блайнды
holdem-blind-about = Обязательные ставки, с которых начинается раздача.
holdem-blind-20 = блайнды 10/20
holdem-blind-20-short = 10/20
holdem-blind-10 = блайнды 5/10
holdem-blind-10-short = 5/10
holdem-blind-50 = блайнды 25/50
holdem-blind-50-short = 25/50
holdem-hands = Раздач
holdem-hands-about = Сколько раздач сыграть до подсчёта фишек.
holdem-hands-20 = 20 раздач
holdem-hands-20-short = 20
holdem-hands-5 = 5 раздач
holdem-hands-5-short = 5
holdem-hands-10 = 10 раздач
holdem-hands-10-short = 10
holdem-hands-50 = 50 раздач
holdem-hands-50-short = 50
holdem-hands-all = навылет, с ростом блайндов
holdem-hands-all-short = навылет
holdem-hands-all-typed = навылет, на вылет
holdem-growth = Рост блайндов
holdem-growth-about = Удваиваются ли блайнды каждые десять раздач.
holdem-growth-off = блайнды не растут
holdem-growth-on = блайнды растут
holdem-growth-on-typed = с ростом блайндов, рост блайндов
holdem-straight = Что старше
holdem-straight-about = Стрит или тройка, если играют на 36 картах.
holdem-straight-low = тройка старше стрита
holdem-straight-low-short = тройка
holdem-straight-high = стрит старше тройки
holdem-straight-high-short = стрит
holdem-deck = Колода
holdem-deck-about = 36 карт — до шести игроков, и флеш старше фулл-хауса. 52 — обычный техасский холдем, до девяти.
holdem-deck-36 = 36 карт
holdem-deck-52 = 52 карты
holdem-deck-36-typed = 36, на 36, на 36 карт, на 36 картах, в 36 карт, колода 36, 6, шортдек, короткая колода
holdem-deck-52-typed = 52, на 52, на 52 карты, на 52 картах, в 52 карты, 52 карт, колода 52, техасский, техас, полная колода, с полной колодой
holdem-too-many-for-36 = На 36 картах играют не больше чем вшестером, а игроков { $count }. С колодой в 52 карты мест девять.
holdem-rebuy = Докупка
holdem-rebuy-about = Можно ли докупить фишки, когда они кончились, и сесть за стол посреди партии.
holdem-rebuy-off = без докупки
holdem-rebuy-on = с докупкой
holdem-rebuy-off-typed = без докупок, без ребая, без ребаев
holdem-rebuy-on-typed = докупка, с докупками, ребай, с ребаем, с ребаями

## Hands. $pips is a rank, from 2 to 14.

holdem-rank = { $pips ->
        [11] валет
        [12] дама
        [13] король
        [14] туз
       *[other] { $pips }
    }
holdem-ranks = { $pips ->
        [2] двойки
        [3] тройки
        [4] четвёрки
        [5] пятёрки
        [6] шестёрки
        [7] семёрки
        [8] восьмёрки
        [9] девятки
        [10] десятки
        [11] валеты
        [12] дамы
        [13] короли
       *[14] тузы
    }
holdem-of-ranks = { $pips ->
        [2] двоек
        [3] троек
        [4] четвёрок
        [5] пятёрок
        [6] шестёрок
        [7] семёрок
        [8] восьмёрок
        [9] девяток
        [10] десяток
        [11] валетов
        [12] дам
        [13] королей
       *[14] тузов
    }
holdem-up-to = до { $pips ->
        [5] пятёрки
        [6] шестёрки
        [7] семёрки
        [8] восьмёрки
        [9] девятки
        [10] десятки
        [11] валета
        [12] дамы
        [13] короля
       *[14] туза
    }
holdem-made-high-card = старшая карта { holdem-rank }
holdem-made-pair = пара { holdem-of-ranks }
holdem-made-two-pair = две пары, { $first } и { $second }
holdem-made-straight = стрит { holdem-up-to }
holdem-made-three = тройка { holdem-of-ranks }
holdem-made-full-house = фулл-хаус, { $first } и { $second }
holdem-made-flush = флеш { holdem-up-to }
holdem-made-four = каре { holdem-of-ranks }
holdem-made-straight-flush = стрит-флеш { holdem-up-to }
holdem-made-royal-flush = роял-флеш
holdem-category = { $category ->
        [pair] пара
        [two-pair] две пары
        [straight] стрит
        [three] тройка
        [full-house] фулл-хаус
        [flush] флеш
        [four] каре
        [straight-flush] стрит-флеш
       *[high-card] старшая карта
    }
holdem-kickers = , { $count ->
        [1] кикер
       *[other] кикеры
    } { $ranks }
holdem-ranking =
    От старшей к младшей:
    Роял-флеш
    Стрит-флеш
    Каре
    Флеш (!)
    Фулл-хаус
    { $straight ->
        [high]
            Стрит
            Тройка
       *[low]
            Тройка (!)
            Стрит
    }
    Две пары
    Пара
    Старшая карта

    Т-6-7-8-9 — младший стрит.
holdem-ranking-52 =
    От старшей к младшей:
    Роял-флеш
    Стрит-флеш
    Каре
    Фулл-хаус
    Флеш
    Стрит
    Тройка
    Две пары
    Пара
    Старшая карта

    Т-2-3-4-5 — младший стрит.

## The table

holdem-hand = Раздача { $number }
holdem-hand-of = Раздача { $number } из { $hands }
holdem-blinds = блайнды { $small }/{ $big }
holdem-blinds-rise = С раздачи { $number } блайнды удвоятся.
holdem-chips = { $chips }
holdem-badge = дилер
holdem-seat-out = вне игры
holdem-seat-fold = пас
holdem-seat-check = чек
holdem-seat-blind = блайнд { $chips }
holdem-seat-call = колл { $chips }
holdem-seat-bet = ставка { $chips }
holdem-seat-raise = рейз до { $chips }
holdem-seat-all-in = { $chips ->
        [0] ва-банк
       *[other] ва-банк { $chips }
    }
holdem-street = { $street ->
       *[0] Префлоп: общих карт пока нет
        [1] Флоп: { $cards }
        [2] Тёрн: { $cards }
        [3] Ривер: { $cards }
    }
holdem-pot = Банк <b>{ $chips }</b>
holdem-only-pot = Банк
holdem-main-pot = Основной банк
holdem-side-pot = { $number ->
        [1] Первый побочный банк
        [2] Второй побочный банк
        [3] Третий побочный банк
        [4] Четвёртый побочный банк
        [5] Пятый побочный банк
        [6] Шестой побочный банк
        [7] Седьмой побочный банк
        [8] Восьмой побочный банк
       *[0] Побочный банк
    }
holdem-pot-for = { $pot } { $chips }: { $names }
holdem-pot-of = { $pot } { $chips }
holdem-you-hold = У вас <b>{ $cards }</b> — { $hand }
holdem-you-folded = Вы сбросили { $cards }
holdem-you-are-out = Ваши фишки закончились.
holdem-you-end-with = У вас { holdem-score }.
holdem-to-call = Колл <b>{ $chips }</b> (у вас { $stack })
holdem-score-line = { $who }: <b>{ $chips }</b>{ $sign ->
        [1] {" "}(+{ $gain })
        [-1] {" "}(−{ $gain })
       *[0] {""}
    }

## Results

holdem-showdown = Раздача { $number }, вскрытие
holdem-board = Стол: { $cards }
holdem-shown = { $who }: { $cards } — { $hand }
holdem-pot-won = { $pot } { $chips } берёт <b>{ $winners }</b>
holdem-pot-split = { $pot } { $chips } делят <b>{ $winners }</b>
holdem-busted = { $count ->
        [1] Выбывает
       *[other] Выбывают
    } { $names }
holdem-takes = { $who }: +{ $chips }
holdem-result = Раздача { $number } · { $won }
holdem-won-with = { $winners } — { $how }
holdem-unseen = без вскрытия
holdem-last-pot = Прошлый банк: { $won }
holdem-ended-by-chips = После { $count }-й раздачи все фишки у одного игрока.
holdem-ended-by-hands = Сыграны все раздачи: { $count }.
holdem-biggest-pot = Самый крупный банк — { $chips }: { $winners }.
holdem-story-button = дилер { $who }
holdem-story-move = { $who }: { $move }

## Buttons

holdem-fold = Пас
holdem-check = Чек
holdem-check-or-fold = Чек/пас
holdem-call = Колл { $chips }
holdem-call-all-in = Колл { $chips }, на все
holdem-bet = Ставка { $chips }
holdem-raise = Рейз до { $chips }
holdem-all-in = Ва-банк { $chips }
holdem-size-half = ½ банка
holdem-size-pot = Банк
holdem-size-all-in = Ва-банк
holdem-sized = Выбрано { $chips }. Чтобы поставить, нажмите кнопку с суммой.
holdem-are-you-sure = Поставить все оставшиеся фишки ({ $chips })?
holdem-sure = Да, ва-банк
holdem-back = Назад
holdem-ranking-button = Комбинации

## Rebuys

holdem-rebuy-chips = Докупить { $chips }
holdem-take-chips = Взять { $chips }
holdem-stand = Встать
holdem-buy-ahead = Докупить, если вылечу
holdem-seat-buying = ждёт раздачи
holdem-entered = Фишки ваши: вы играете со следующей раздачи.
holdem-stood = Вы не докупаете фишки.
holdem-may-buy = Можно докупить ещё { $count } { $count ->
        [1] раз
       *[other] раза
    }.
holdem-will-you-buy = Докупите фишки или встанете? { holdem-may-buy }
holdem-deciding = Все фишки у одного игрока. { $who } решает, докупать ли.
holdem-buys = докупок: { $count }
holdem-by-gains = Места — по выигрышу за вычетом докупок.
holdem-no-rebuys = За этим столом играют без докупки.
holdem-has-chips = Докупить можно, только когда фишки проиграны.
holdem-buy-is-waiting = Фишки уже ваши: они придут со следующей раздачей.
holdem-no-buys-left = Брать фишки по ходу партии можно не больше трёх раз.
holdem-too-late-to-buy = Идёт последняя раздача: брать фишки уже поздно.
holdem-buy-or-stand = Раздача окончена: сейчас можно только докупить фишки или встать.
holdem-not-asked-to-stand = Встать можно только в ответ на вопрос о докупке.
holdem-advice-buy = 💡 Докупайте. Без фишек партию не выиграть, а в минус идёт только то, что вы из них проиграете.
holdem-advice-stand = 💡 Докупать не стоит: новых фишек не хватит и на два больших блайнда.

## Refusals

holdem-cannot-check = Чек невозможен: нужно доплатить { $chips } или спасовать.
holdem-check-is-free = Уравнивать нечего: можно остаться в игре бесплатно, это чек.
holdem-bet-exactly = Сейчас можно поставить только { $chips }.
holdem-bet-between = Сейчас можно поставить от { $least } до { $most }.
holdem-too-short-to-raise = На повышение не хватает фишек: остаётся колл или пас.
holdem-nobody-to-raise = Повышать незачем: ни у кого нет фишек, чтобы ответить.
holdem-capped = В этом круге уже пять ставок: больше повышать нельзя.
holdem-not-reopened = Повышать нельзя: после вашего хода был только неполный рейз ва-банк.
holdem-size-changed = Сумма уже другая: { $chips }. Нажмите ещё раз, когда кнопка обновится.

## Advice. $chance is the chance to win, against the hands that the betting suggests.

holdem-chance = Ваши шансы — около { $chance } %
holdem-advice-fold = 💡 Пас. { holdem-chance }, а колл окупается от { $odds } %.
holdem-advice-fold-early = 💡 Пас. { holdem-chance }, но торговля не закончена, и по расчёту колл не окупится.
holdem-advice-call = 💡 Колл { $chips }. { holdem-chance }, а колл окупается уже от { $odds } %.
holdem-advice-call-thin = 💡 Колл { $chips }. { holdem-chance }, но с учётом того, что ещё можно выиграть, колл не хуже паса.
holdem-advice-check = 💡 Чек. { holdem-chance }: можно остаться в игре бесплатно и не раздувать банк.
holdem-advice-wager = { $kind ->
        [all-in] Ва-банк
        [raise] Рейз до { $chips }
       *[bet] Ставка { $chips }
    }
holdem-advice-value = 💡 { holdem-advice-wager }. { holdem-chance }, это лучше среднего за столом: пусть соперники платят.
holdem-advice-bluff = 💡 { holdem-advice-wager }, с долей блефа. { holdem-chance }, зато примерно в { $folds } % случаев все спасуют.
holdem-advice-build = 💡 { holdem-advice-wager }. { holdem-chance }, и по расчёту такой ход не хуже осторожного.

## Rules

holdem-rules-1 =
    У каждого две закрытые карты, а на стол по очереди ложатся пять общих.
    Между ними торгуются: чек, ставка, колл, рейз или пас.
    Банк берёт лучшая комбинация из пяти карт — или последний, кто не спасовал.
    На 36 картах флеш старше фулл-хауса, а на 52 старшинство обычное.
    Побеждает тот, кто выиграл больше фишек. Фишки игровые.
holdem-rules-2 =
    <b>Комбинации</b> на 36 картах, от старшей к младшей
    1. Роял-флеш: 10 В Д К Т одной масти.
    2. Стрит-флеш: пять подряд одной масти.
    3. Каре: четыре одного достоинства.
    4. Флеш: пять одной масти.
    5. Фулл-хаус: тройка и пара.
    6. Тройка.
    7. Стрит: пять подряд.
    8. Две пары.
    9. Пара.
    10. Старшая карта.

    Играют лучшие пять карт из семи: двух своих и пяти общих. Т-6-7-8-9 — младший стрит. При равных комбинациях решают остальные карты пятёрки, «кикеры»; масти равны. По желанию стола стрит ставится выше тройки.

    Такой холдем называют «6+» или «покер на 36 карт».

    <b>На 52 картах</b> фулл-хаус старше флеша, стрит старше тройки, а младший стрит — Т-2-3-4-5.
holdem-rules-3 =
    <b>Раздача</b>
    Двое слева от дилера 🔘 ставят вслепую малый и большой блайнды. Кругов торговли четыре: префлоп, флоп (три общие карты), тёрн (четвёртая) и ривер (пятая). На префлопе начинает сосед большого блайнда, дальше — сосед дилера слева.

    <b>Ходы</b>
    Чек — остаться в игре, если уравнивать нечего.
    Колл — уравнять ставку.
    Ставка или рейз — поднять цену. Сумма на кнопке — всё, что вы ставите в этом круге, вместе с блайндом.
    Пас — сбросить карты.
    Ва-банк — поставить все фишки.

    <b>Пример</b>
    На столе К♥️ 9♥️ 9♠️ 7♥️ 6♣️. У Ани К♠️ К♦️ — фулл-хаус, у Бориса Т♥️ 10♥️ — флеш. На 36 картах банк берёт Борис, на 52 — Аня.
holdem-rules-4 =
    <b>Лимиты</b>
    Без лимита: ставка — от большого блайнда до всех фишек, рейз — не меньше прошлого повышения.
    Пот-лимит: то же, но повысить можно не больше чем на банк вместе со своим коллом.
    Фиксированный: шаг — большой блайнд, на тёрне и ривере двойной; до пяти ставок за круг.

    <b>Партия</b>
    Идёт заданное число раздач или пока все фишки не соберёт кто-то один. Кто остался без фишек, выбывает, если нет докупки. Если блайнды растут, они удваиваются каждые десять раздач; в игре навылет они растут всегда.

    Если время хода вышло, за вас скажут чек, а когда нельзя — пас.
holdem-rules-5 =
    <b>Домашние правила</b>
    <b>52 карты.</b> Обычный техасский холдем, до девяти игроков.

    <b>Докупка</b>
    • Кто остался без фишек, может взять столько же, сколько давали на старте, и играет со следующей раздачи. Так можно трижды, но не в последней раздаче.
    • Опоздавшие садятся на свободное место: /join. Их первые фишки идут за одну из трёх докупок.
    • Если все фишки собрал кто-то один, только что выбывших спрашивают по очереди: докупить или встать. Время вышло — значит, встать. Если не докупил никто, партия окончена.
    • Места — по выигрышу: фишки в конце минус все полученные. Кому не успели сдать, остаётся без места.
holdem-rules-6 =
    <b>Наши уточнения</b>
    В тонкостях торговли мы следуем правилам Мировой серии покера.
    • Вдвоём малый блайнд ставит дилер, и большой никому не достаётся дважды подряд.
    • Пасовать, когда можно сказать чек, нельзя.
    • Ва-банк меньше полного рейза не даёт снова повышать тем, кто уже ходил. В фиксированном лимите он идёт за ставку от половины шага.
    • Ва-банк выигрывает у каждого не больше своей ставки; остальное — побочный банк. Неуравненная ставка возвращается.
    • На вскрытии карты показывают все, кто не спасовал. Равные руки делят банк, лишние фишки раздают по одной слева от дилера.
    • Из выбывших выше тот, кто продержался дольше, а в одной раздаче — у кого было больше фишек.

## Tips, each of three lines on a phone at most, and the picture of the rules' first page

holdem-tip-aim = Две карты ваши, ещё пять лягут на стол для всех. Банк возьмёт лучшая комбинация или тот, кто один не спасует.
holdem-tip-side-pot = Ва-банк выигрывает у каждого не больше своей ставки. Остальное разыграют другие: это побочный банк.
holdem-tip-call = Колл — доплатить до чужой ставки, рейз — повысить её. Пас — выйти из раздачи и больше ничего не терять.
holdem-tip-check = Доплачивать нечего. Чек — передать ход и остаться в игре бесплатно.
holdem-tip-short-deck = На 36 картах флеш старше фулл-хауса, а туз заменяет пятёрку в стрите Т 6 7 8 9.
holdem-tip-showdown = Это последний круг ставок. Потом все, кто остался, откроют карты.
holdem-tip-blinds = Каждую раздачу двое по очереди ставят вслепую: это блайнды. Побеждает тот, кто за партию выиграет больше фишек.
holdem-primer = Комбинации от старшей к младшей. Собирают их из двух своих карт и пяти общих.
