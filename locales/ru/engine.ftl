### What all games share: cards, tricks, refusals and records.

rank-T = 10
rank-J = В
rank-Q = Д
rank-K = К
rank-A = Т
list-and = { $first } и { $last }
quoted = «{ $words }»

trump = козырь
trump-is = Козырь { $suit }
trick-on-table = На столе: { $plays }
trick-last = Прошлая взятка — { $who }: { $plays }
trick-last-taker = Прошлая взятка — { $who }
trick-taker = Берёт { $who }
trick-of-last-deal = Конец прошлой раздачи, взятка — { $who }: { $plays }
trick-of-last-deal-taker = Конец прошлой раздачи, взятка — { $who }
card-played = Ход: { $card }
story-plays = { $who }: { $card }

## Refusals

not-your-turn = Сейчас ходит { $who }.
match-is-over = Партия уже закончилась.
malformed-move = Такого хода в этой игре нет.
card-not-held = Карты { $card } нет на руках.
trick-must-follow-suit = Нужно ходить в масть { $suit }: { $cards }.
trick-jack-is-trump = Валет — козырь, а не { $suit }. Нужно ходить в масть: { $cards }.
trick-must-follow-trump = На козырь нужно класть козырь: { $cards }.
stale-tap = Эта кнопка устарела: за столом уже что-то изменилось.
already-moved = Эта кнопка устарела: вы уже сходили.
moved-by-clock = Поздно: время вышло, и за вас сходил компьютер.
unknown-option = Настройки «{ $name }» в этой игре нет. Есть: { $known }.
unknown-value = Для { $name } не подходит «{ $value }». Можно: { $known }.
unknown-term = Настройки «{ $name }» в этой игре нет. Есть: { $terms }.
unknown-choice = Для настройки { $term } подходит только одно из этого: { $terms }.
wrong-seat-count = Игроков: { $count }, а нужно от { $least } до { $most }.
dealer-not-seated = Сдающий ({ $dealer }) не сидит за столом: места нумеруются с нуля.

## Presets and sides

lobby-presets = Вид игры
lobby-preset = <b>{ $name }</b> — { $about }
lobby-teams = Команды: { $first } ⚔️ { $second }
lobby-not-seated = ⚠️ { $reason } Освободите место или измените правила.
# A number before this word is the size of a deck, and no time of day.
typed-cards = карт
button-teams = 🔄 Сменить команды

## Faults of a record

record-unreadable = Файл не читается: { $cause }.
record-too-large = Файл больше { $megabytes } МБ: таких записей не бывает.
record-too-deep = Слишком глубокая вложенность: таких записей не бывает.
record-not-text = Это не текст в кодировке UTF-8.
record-not-json = Это не JSON: { $cause }.
record-not-object = Запись должна быть объектом JSON.
record-format = Формат { $format } неизвестен: поддерживается только 1.
record-key-missing = Нет ключа «{ $name }».
record-key-type = В ключе «{ $name }» должно быть { $kind ->
        [int] целое число
        [str] строковое значение
        [list] значение-список
       *[dict] значение-объект
    }.
record-not-strings = Все значения в «{ $name }» должны быть строками в кавычках.
record-substitute = В «substitutes» у каждой замены должны быть «seat» — место за этим столом, «move» и «name».
record-unknown-game = Игра «{ $name }» неизвестна. Есть: { $known }.
record-deck-missing = Не хватает колоды № { $number }.
record-deck-wrong = Колода № { $number } не подходит этой игре: нужны ровно её карты ({ $count }).
record-secret-not-hex = Секрет должен быть записан шестнадцатеричными цифрами.
record-deck-not-from-secret = Колода № { $number } не следует из секрета.
record-dealer-not-from-secret = Первый сдающий не следует из секрета.

## The story of a record

story-opening = { $game }: { $players }. Сдаёт { $who }.
story-substitute = Замена: { $who } → { $name }
story-fingerprint = Колоды и сдающий следуют из секрета. Его отпечаток: { $fingerprint }
story-scores = Счёт: { $scores }
story-winners = Победа: { $winners }
story-unfinished = Партия не закончена: ходит { $who }.
story-refused = Ход { $number } ({ $move }) не принят. { $reason }

## The picture on the first page of the rules

primer-order = От старшей карты к младшей
primer-trumps = Козыри от старшего к младшему, если козырь { $suit }
primer-plain = Любая другая масть
