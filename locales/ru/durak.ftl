durak-name = Дурак
durak-aliases = дурак, дурака, дурачок, дурачка, подкидной, подкидного, переводной, переводного
durak-blurb = Отбивайтесь и подкидывайте, пока не кончатся карты. Кто остался с ними последним, тот и дурак.
durak-deals = { $count } { $count ->
        [one] раздача
        [few] раздачи
       *[many] раздач
    }
durak-marks = { $count } { $count ->
        [few] раза
       *[other] раз
    } в дураках
durak-losses = { $count } { $count ->
        [one] поражение
        [few] поражения
       *[many] поражений
    }
durak-score = { $count ->
        [0] без карт
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
feat-escapes = Не остались в дураках
feat-durak = В дураках
feat-durak-tally = в дураках: { $count }
feat-epaulettes = Повесили погон

durak-transfer = Перевод
durak-transfer-about = Можно ли не отбиваться, а перевести ход на соседа картой того же достоинства.
durak-transfer-off = без перевода
durak-transfer-on = переводной
durak-transfer-show = с проездным
durak-transfer-show-short = с проездным
durak-transfer-off-typed = подкидной, подкидного, без перевода
durak-transfer-on-typed = переводной, переводного, с переводом
durak-transfer-show-typed = с проездным, проездной, проездным, с показом, с показом козыря
durak-throw = Подкидывают
durak-throw-about = Кто может добавлять карты тому, кто отбивается.
durak-throw-all = подкидывают все
durak-throw-all-short = все
durak-throw-neighbours = подкидывают соседи
durak-throw-neighbours-short = соседи
durak-throw-none = не подкидывают
durak-throw-none-short = никто
durak-throw-all-typed = все, все подкидывают
durak-throw-neighbours-typed = соседи, соседей, с соседями, только соседи, соседи подкидывают, крайние
durak-throw-none-typed = простой, простого, без подкидывания, не подкидывать, никто не подкидывает
durak-deck = Колода
durak-deck-about = С шестёрок, с девяток или с двоек.
durak-deck-36 = 36 карт
durak-deck-24 = 24 карты
durak-deck-52 = 52 карты
durak-deck-36-typed = 36, на 36, на 36 карт, на 36 картах, в 36 карт, колода 36, с шестёрок, с шестерок
durak-deck-24-typed = 24, на 24, на 24 карты, на 24 картах, в 24 карты, 24 карт, колода 24, с девяток, короткая колода, с короткой колодой
durak-deck-52-typed = 52, на 52, на 52 карты, на 52 картах, в 52 карты, 52 карт, колода 52, с двоек, полная колода, с полной колодой, большая колода
durak-first = Первый отбой
durak-first-about = Сколько карт можно дать, пока никто ещё не отбился.
durak-first-5 = первый отбой: 5
durak-first-5-short = 5 карт
durak-first-6 = первый отбой: 6
durak-first-6-short = 6 карт
durak-first-5-typed = первый отбой 5 карт, первый отбой пять, первый отбой пять карт
durak-first-6-typed = первый отбой 6 карт, первый отбой шесть, первый отбой шесть карт
durak-teams = Команды
durak-teams-about = Двое на двое или трое на трое: напарники сидят через одного.
durak-teams-off = каждый за себя
durak-teams-on = командами
durak-teams-off-typed = без команд, без пар, каждый сам за себя
durak-teams-on-typed = { durak-preset-teams-typed }
durak-series = Раздач
durak-series-about = В серии побеждает тот, кто реже оставался дураком.
durak-series-1 = 1 раздача
durak-series-1-short = 1
durak-series-3 = 3 раздачи
durak-series-3-short = 3
durak-series-5 = 5 раздач
durak-series-5-short = 5
durak-series-10 = 10 раздач
durak-series-10-short = 10
durak-series-1-typed = одна раздача, одну раздачу, 1 раздачу
durak-series-3-typed = серия, серию, три раздачи, на 3 раздачи, серия из 3, серия из 3 раздач, 3 партии
durak-series-5-typed = пять раздач, на 5 раздач, серия из 5, серия из 5 раздач, 5 партий
durak-series-10-typed = десять раздач, на 10 раздач, серия из 10, серия из 10 раздач, 10 партий
durak-lead = Первый ход
durak-lead-about = Кто начинает следующую раздачу серии: сосед дурака или тот, у кого младший козырь.
durak-lead-under = ход под дурака
durak-lead-under-short = под дурака
durak-lead-from = ход из-под дурака
durak-lead-from-short = из-под дурака
durak-lead-trump = с младшего козыря
durak-lead-trump-short = с младшего козыря
durak-lead-under-typed = под дурака
durak-lead-from-typed = из под дурака
durak-lead-trump-typed = младший козырь, по младшему козырю
durak-preset = { lobby-presets }

durak-preset-podkidnoy = Подкидной
durak-preset-podkidnoy-about = подкидывать можно, переводить нельзя
durak-preset-podkidnoy-typed = подкидной, подкидного
durak-preset-perevodnoy = Переводной
durak-preset-perevodnoy-about = ход можно перевести картой того же достоинства
durak-preset-perevodnoy-typed = переводной, переводного
durak-preset-proezdnoy = С проездным
durak-preset-proezdnoy-about = чтобы перевести, козырь достаточно показать
durak-preset-proezdnoy-typed = с проездным, проездной, проездным
durak-preset-prostoy = Простой
durak-preset-prostoy-about = никто не подкидывает и не переводит
durak-preset-prostoy-typed = простой, простого
durak-preset-teams = Пара на пару
durak-preset-teams-about = двое на двое, а вшестером — трое на трое
durak-preset-teams-typed =
    пара на пару, пару на пару, пара пару, парами, в парах, парный, парного, командами, командный, командного, команда на команду,
    2 на 2, два на два, двое на двое, 2 х 2, 2 x 2, 3 на 3, три на три, трое на трое, 3 х 3, 3 x 3

durak-too-many-for-24 = Колоды в 24 карты хватает только на четверых, а игроков { $count }.
durak-uneven-teams = Командами играют вчетвером или вшестером, а игроков { $count }.

## Screens

durak-throwing = подкидной
durak-plain = простой
durak-deal-number = Раздача { $number } из { $count }
durak-deal-lost = Раздача { $number }: в дураках { $names }
durak-deal-drawn = Раздача { $number }: ничья
durak-sheet-legend = Кто сколько раз в дураках
durak-showed = { $who } показывает { $card } и переводит.
durak-shown = Перевод: вы показали { $card }
durak-roles = { $role ->
        [attacker] Вы ходите, отбивается { $other }
        [defender] Ходит { $who }, вы отбиваетесь
       *[other] Ходит { $who }, отбивается { $other }
    }
durak-taking = { $role ->
        [defender] Вы берёте
       *[other] { $who } берёт
    }
durak-stock = в колоде { $count }
durak-stock-with-card = в колоде { $count }, нижняя { $card }
durak-no-stock = колоды нет
durak-all-dealt = { durak-no-stock }, последнюю карту { $card } получает { $who }
durak-limit = в заходе до { $count } { $count ->
        [one] карты
       *[other] карт
    }
durak-lowest-trump = Первый ход — { $who }: младший козырь { $card }.
durak-beaten-off = бито
durak-last-bout = Прошлый заход — { $outcome }
durak-took = { $who }: +{ $count } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }
durak-passed = пас
durak-out = вне игры
durak-badge-defends = защита
durak-badge-marks = дурак ×{ $count }
durak-badge-takes = берёт
durak-prompt-lead = <b>Ходите любой картой.</b>
durak-prompt-beat = <b>Нужно побить: { $cards }</b>
durak-prompt-take = <b>{ $cards } побить нечем: придётся взять.</b>
durak-prompt-transfer = <b>{ $cards } побить нечем, но можно перевести.</b>
durak-prompt-nothing = Подкинуть нечего.
durak-prompt-throw = { $count ->
        [0] Больше подкидывать нельзя.
        [one] Можно подкинуть ещё одну карту.
        [few] Можно подкинуть ещё { $count } карты.
       *[many] Можно подкинуть ещё { $count } карт.
    }
durak-which-way = <b>{ $card }: что сделать этой картой?</b>
durak-you-are-out = Карт больше нет: дураком вам не быть.
durak-out-of-deal = Карт больше нет: ждём следующую раздачу.
durak-partners-play-on = Карт больше нет: теперь дело за вашей командой.
durak-said = { $move ->
        [take] Беру
        [done] Бито
       *[pass] Пас
    }
durak-is = Дурак на этот раз — <b>{ $who }</b>. Повезёт в следующей партии!
durak-are = В дураках на этот раз — <b>{ $names }</b>. Повезёт в следующей партии!
durak-draw = Дурака на этот раз нет.
durak-share-last = Последнее место делят { $names }.
durak-series-lost = Чаще всех в дураках — <b>{ $names }</b>. Повезёт в следующей серии!
durak-series-level = Серия сыграна: все оставались в дураках одинаково часто.
durak-epaulettes = И погоны на память: { $cards }
durak-too-many-bouts = Сыграно { $count } заходов: считаем карты.
durak-story = { $who }: { $move ->
        [beat] { $card } на { $cards }
        [transfer] перевод, { $card }
        [show] перевод, показывает { $card }
        [take] беру
        [pass] пас
       *[attack] { $card }
    }
durak-story-deals = Сдаёт { $who }.
durak-story-out = Вне игры: { $names }.

durak-button-take = Беру
durak-button-done = Бито
durak-button-pass = Пас
durak-pass-ahead = Пас, если нечего подкинуть
durak-button-transfer = Перевести
durak-button-show = Показать козырь
durak-button-back = ‹ Другой картой
durak-button-beat = Бить { $value ->
        [T] десятку
        [J] валета
        [Q] даму
        [K] короля
        [A] туза
       *[other] { $value }-ку
    } { $suit }

## Refusals

durak-too-late = Поздно: заход закончен.
durak-you-defend = Сейчас отбиваетесь вы, и подкидывать нельзя.
durak-neighbours-only = За этим столом подкидывают только соседи отбивающегося.
durak-partner-defends = Отбивается ваш напарник: своим не подкидывают.
durak-no-throwing = За этим столом не подкидывают.
durak-rank-led-only = { $card } не подходит: добавить можно только карту того достоинства, с которого зашли.
durak-no-shows = За этим столом показать козырь мало: чтобы перевести, карту нужно положить.
durak-show-a-trump = Показать можно только козырь.
durak-already-shown = { $card } в этой раздаче уже показывали: теперь эту карту можно только положить.
durak-no-such-rank = { $card } не подходит: такого достоинства на столе нет.
durak-bout-is-full = Больше подкидывать нельзя: в этом заходе не больше { $count } { $count ->
        [one] карты
       *[other] карт
    }.
durak-lead-first = Сначала зайдите картой.
durak-still-defending = На столе есть непобитая карта: ждём, что скажет { $who }.
durak-already-passed = В этом заходе вы уже всё сказали: ждём остальных.
durak-not-defender = Сейчас отбивается { $who }.
durak-already-taken = Вы уже берёте эти карты.
durak-nothing-to-beat = Бить пока нечего.
durak-not-unbeaten = Карту { $card } бить не нужно.
durak-cannot-beat = { $card } не бьёт { $cards }: нужна старшая той же масти или козырь.
durak-no-transfers = За этим столом не переводят.
durak-no-first-transfer = В первом заходе переводить нельзя.
durak-no-late-transfer = Вы уже начали отбиваться, и переводить поздно.
durak-too-few-to-receive = Перевести нельзя: у следующего игрока ({ $who }) слишком мало карт.

## Advice

durak-advice-wait = 💡 Сейчас от вас ничего не нужно. Посмотрите, чем кончится заход.
durak-move-made = { $move ->
        [beat] { $card } на { $cards }
        [transfer] перевод картой { $card }
        [show] перевод с показом { $card }
        [take] беру
        [pass] пас
       *[attack] { $card }
    }
durak-advice-move = { $move ->
        [beat] Бейте { $cards } картой { $card }
        [transfer] Переводите картой { $card }
        [show] Покажите { $card }
        [take] Берите
        [pass] Пасуйте
       *[attack] Кладите { $card }
    }
durak-advice-keeps = 💡 { durak-advice-move }, а { $spared } придержите: по моим расчётам, так меньше риск остаться в дураках.
durak-advice =
    💡 { durak-advice-move }: { $reason ->
        [wins] все карты известны, и при точной игре вы выйдете раньше соперника
        [draws] все карты известны, и при точной игре это ничья
        [trials] по моим расчётам, так меньше риск остаться в дураках
        [only] другого хода нет
        [keeps-trumps] иначе пришлось бы отдать козырь
        [transfer] отбиваться придётся следующему
        [show] отбиваться придётся следующему, а козырь останется у вас
        [no-new-rank] такая карта уже есть на столе, и ничего нового вам не подкинут
        [pair] у вас есть ещё такая же, и её можно будет подкинуть
        [unload] так вы избавляетесь от самой дешёвой из подходящих карт
       *[cheapest] это самая дешёвая карта, которой можно отбиться
    }.
durak-loss = риск остаться в дураках выше примерно на { $percent } %

## Rules

durak-rules-1 =
    Играют от двух до шести человек, у каждого шесть карт.
    Один заходит картой, сосед слева должен её побить или забрать.
    Бьёт старшая карта той же масти или козырь.
    Остальные подкидывают карты тех достоинств, что уже на столе.
    Кто остался с картами последним, тот и дурак.
durak-rules-2 =
    <b>Заход</b>
    Козырь показывает нижняя карта колоды. Начинает тот, у кого младший козырь.

    Подкидывать можно в любой момент, по одной карте, даже после «Беру». Всего в заходе не больше шести карт (до первого отбоя обычно пяти) и не больше, чем было у отбивающегося.

    Нечего или не хочется подкидывать — нажмите «Бито». Это нужно от каждого, чтобы никто не узнал, что у вас на руках. Если нечего подкинуть, за вас это могу делать я: против компьютеров — всегда, с людьми — по вашей просьбе.

    <b>Пример</b>
    Козырь ♥️. Заход 7♠️, её бьёт 10♠️. Теперь можно подкинуть любую семёрку или десятку. На 10♦️ нужна старшая бубна или любая черва.
durak-rules-3 =
    <b>После захода</b>
    Если всё побито, карты уходят в отбой, и заходит тот, кто отбился. Если нет, он забирает весь стол и пропускает ход.

    Затем все добирают до шести: первым заходивший, последним отбивавшийся. Когда колода кончилась, оставшийся без карт выходит из игры.

    Если последние карты ушли одновременно, это ничья. Шестёрки, оставленные дураку в последнем заходе, — «погоны»: просто для красоты.
durak-rules-4 =
    <b>Переводной</b>
    Пока ничего не побито, можно не отбиваться, а положить карту того же достоинства. Тогда отбивается следующий, и он тоже может перевести.

    Нельзя переводить в первом заходе и на того, у кого карт меньше, чем окажется на столе.

    <b>С проездным</b>
    Козырь нужного достоинства можно не класть, а только показать. Каждую карту показывают один раз за раздачу.

    <b>Простой</b>
    Никто не подкидывает. Только заходящий может добавить карты того достоинства, с которого зашёл.

    <b>Колода</b>
    Обычно 36 карт. Можно взять 52, с двоек, или 24, с девяток: тогда игроков не больше четырёх.
durak-rules-5 =
    <b>Пара на пару</b>
    Играют вчетвером или вшестером, напарники сидят через одного. Заходят, подкидывают и переводят только на соперников. Если отбившийся вышел, заходит его напарник.

    Команда, которая осталась с картами, проигрывает вся: и те, кто уже вышел.

    <b>Серия</b>
    Играют 3, 5 или 10 раздач. Побеждает тот, кто реже всех оставался в дураках.

    Дурак сдаёт. Заходят «под дурака», то есть на него, «из-под дурака» — тогда начинает его сосед слева — или с младшего козыря. После ничьей сдаёт следующий, а начинает младший козырь.

## Tips, each of three lines on a phone at most, and the picture of the rules' first page

durak-tip-defend = Бейте старшей картой той же масти или любым козырем ★. Нечем или жалко — «Беру», и карты со стола ваши.
durak-tip-lead = Избавьтесь от карт раньше других. Ходите с мелких, а козыри ★ берегите.
durak-tip-transfer = Можно не отбиваться, а перевести: положите карту того же достоинства, и отбиваться будет следующий.
durak-tip-show = У вас «проездной»: чтобы перевести, козырь того же достоинства достаточно показать. Каждый козырь — один раз за раздачу.
durak-tip-throw-in = Можно подкинуть карту того же достоинства, что уже есть на столе.
durak-tip-no-stock = Колода кончилась, и карт больше не добирают. Кто останется с ними последним, тот и дурак.
durak-primer-suit = Карту бьёт старшая той же масти
durak-primer-trump = или любой козырь, здесь это ♥️
durak-primer = Избавьтесь от карт. Кто остался с ними последним, тот и дурак.
