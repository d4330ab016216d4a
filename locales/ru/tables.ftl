### Tables, whatever the game: the lobby, the frame round a match, and the result.

## The lobby

the-table = стол
table-number = Стол { $number }
round-number = тур { $number }
about-days = ≈ { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
term-rated-on = с рейтингом
term-rated-on-typed = на рейтинг
term-rated-off = без рейтинга
starts-at = 🕗 Начало { $day } в { $time } ({ $zone }). Тогда я позову всех, кто за столом.
lobby-roll-call = 🔔 Пора! Раздам, как только все нажмут «Я здесь».
roll-call = 🔔 Пора играть! Вы здесь?
roll-called = Зову остальных. Раздам, как только все отзовутся.
call-new = 🔔 { $who } собирает стол.
call-again = 🔁 { $who } зовёт сыграть ещё раз.
stage-lobby = собираются: { $count } из { $most }
stage-playing = играют
and-more = И ещё: { $count }
clock = Таймер
clock-about = Время на ход. Когда оно выйдет, за игрока сходит компьютер.
clock-on = { $time } на ход
clock-off = без таймера
clock-off-typed = без часов
state-on = да
state-off = нет
term-advice = Советы
term-advice-about = Компьютер подскажет ход, если попросить.
term-rated = На рейтинг
term-rated-about = Рейтинг меняется, только если против вас есть люди, а советы выключены.
term-level = Компьютеры
term-level-about = Те, что попроще, годятся для первой партии.
about-minutes = ≈ { $count } мин
about-hours = ≈ { $count } ч
term-advice-on = советы включены
term-advice-off = советы выключены
term-level-strong = компьютеры сильные
term-level-strong-short = сильные
term-level-strong-typed = сильный, сильного, сильные, посильнее
term-level-simple = компьютеры попроще
term-level-simple-short = попроще
term-level-simple-typed = попроще, простой, простого, слабый, слабого, лёгкий, легкий
lobby-advice = 💡 С советами: партия не идёт в рейтинг
lobby-rematch = 🔁 Раздам, как только соберутся все: пока { $ready } из { $count }
lobby-partners-only = Против вас только компьютеры: партия не идёт в рейтинг
lobby-seats = <b>За столом { $count } из { $most }</b>
lobby-seat = • { $who }
lobby-seat-on-way = • { $who } — ⏳ ждём
lobby-seat-strong = • { $who }
lobby-seat-simple = • { $who } (попроще)
lobby-missing = <i>Если раздать сейчас, добавлю { $count ->
        [one] компьютер
        [few] { $count } компьютера
       *[many] { $count } компьютеров
    }.</i>
lobby-pairs = Пары: { $first } ⚔️ { $second }
lobby-press-start = ⏳ Ждём, когда все откроют бота. Нажмите «Открыть бота», а там «Старт», иначе я не смогу прислать вам карты.
lobby-rules-prompt = <b>Нажмите на правило, чтобы изменить его.</b>
lobby-seats-prompt = <b>Чьё место освободить?</b>
lobby-deal-prompt = <b>Ещё не за столом: { $names }. Подождём?</b>
fair-deal = <blockquote expandable>🔒 Честная раздача: <code>{ $fingerprint }</code></blockquote>
invitation = Вы за столом. Карты придут сюда, как только их раздадут.
lobby-closed = { $reason ->
        [expired] Стол закрыт: игра так и не началась.
        [deserted] Стол закрыт: все разошлись.
        [shut-out] Стол закрыт: я не могу писать в группу.
       *[other] Стол закрыт.
    }

button-join = Сесть за стол
button-stand = Встать
button-addbot = 🤖 + компьютер
button-free = Убрать игрока
button-house-rules = ⚙️ Настроить
button-how-to-play = 📖 Как играть
button-pairs = 🔄 Сменить пары
button-quick = Быстрая
button-full = По всем правилам
button-deal = Раздать
button-deal-anyway = Раздать без них
button-wait = Подождать
button-done = Готово
button-queue = 🙋 В очередь
button-another = ➕ Ещё стол
button-ready = ✋ Я здесь
button-accept = Играю
button-call-me = 🔔 Звать меня

seated = Вы за столом.
press-start-to-sit = Место за вами. Откройте чат со мной и нажмите «Старт», чтобы я мог прислать вам карты.
computer-seated = Компьютер садится за стол.
seat-freed = Место свободно.
you-left = Вы больше не за столом.
you-left-match = Вы вышли из партии, за вас доиграет компьютер. Вернуться: /join{ $at }
you-were-freed = Ваше место за этим столом освободили.
you-gave-way = Вернулся игрок из прошлой партии, и место пришлось уступить. На следующую вы первые в очереди.
pairs-changed = Пары поменялись.
deal-without = Ещё не за столом: { $names }. Чтобы не ждать, нажмите «Раздать без них» или повторите /deal{ $at }.
dealt = Карты розданы: они в личных сообщениях.
dealt-here = Карты розданы.
booked = Место в следующей партии за вами. Я напишу, когда откроется стол.
dealt-without-you = Эту партию начали без вас, но место в следующей за вами.

lobby-already-open = Здесь уже собирают стол. Сесть: /join{ $at }, показать его: /table{ $at }, закрыть: /stop{ $at }.
table-already-open = Здесь уже идёт партия. Показать стол: /table{ $at }, закончить: /stop{ $at }.
too-many-tables-here = Здесь уже { $count } стола, больше не помещается. Посмотреть их и встать в очередь: /tables{ $at }
lobby-full = Свободных мест нет. Можно встать в очередь на следующую партию или открыть ещё один стол.
lobby-has-room = За этим столом есть место: садитесь.
bad-time = Не понял время «{ $value }». Напишите его так: <code>в 20:00</code>
too-many-of-your-tables = У вас уже открыто { $count } столов. Закройте один командой /stop{ $at } или попросите кого-нибудь открыть этот.
bad-clock = Таймер можно поставить на время от 5 секунд до суток или выключить: <code>таймер=30</code>, <code>таймер=5 мин</code>, <code>таймер=нет</code>
unknown-level = Компьютеры бывают двух видов: /addbot{ $at } сильный или /addbot{ $at } попроще.
sit-first = Для этого нужно сесть за стол: /join{ $at }
already-seated = Вы уже за столом.
already-dealt = Карты уже розданы.
table-full = Свободных мест нет: за этим столом их { $most }.
seat-already-free = Это место уже свободно.
link-outdated = Этот стол уже закрыт. Откройте в группе новый или сыграйте здесь с компьютером: /new
link-not-yours = Этот стол — только для участников своей группы. Если вы в ней, нажмите там «Сесть за стол».
members-only = Это только для участников группы.
not-your-question = Это кнопки другого человека. Отправьте ту же команду сами.
only-for-yourself = Команда /{ $command } действует только на того, кто её пишет, поэтому я ничего не стал делать. Если она для вас, отправьте её отдельным сообщением. Для других есть кнопки «Убрать игрока» и «Игрока нет».
working = Это займёт немного времени. Я напишу, когда закончу.

## A match

status-your-turn = 👉 <b>Ваш ход</b>
status-hurry = { status-your-turn } ⏳ осталось { $time }
status-held = ⏳ <b>Ход принят</b>
status-turn = Ходит <b>{ $who }</b>
status-forced = Выбора нет: хожу за вас
status-paused = ⏸ Пауза
status-stopping = ✋ Партия остановлена
status-abandoned = ⏸ Все отошли, стол ждёт
tip = 🎓 <i>{ $tip }</i>
draw-for-dealer = <i>По жребию сдаёт { $who }</i>
stands-for = <i>{ $number } — это { $name }</i>
confirm-move = ❓ Ваш выбор: <b>{ $move }</b>. Подтвердите ход.
held-move-cancelled = ↩️ Ваш ход отменён: раньше него успели усомниться.
you-missed = ⌛ Время вышло, сходил компьютер. Ещё один пропуск — и он доиграет за вас.
you-are-away = 🤖 За вас играет компьютер: нажмите «Вернуться».
away-seats = 🤖 Компьютер подменяет: { $names }
seat-overdue = ⌛ { $who } не ходит уже сутки.
seat-cut-off = 📵 { $who } не видит своего хода: Telegram не пропускает мои сообщения, ждать ещё примерно { $time }. Таймер остановлен. Чтобы не ждать, можно поручить ход компьютеру: пропуском это не считается.
stop-asked = ✋ { $names } { $count ->
        [1] предлагает
       *[other] предлагают
    } закончить. Если никто не возразит, закрою стол через { $pace ->
        [slow] сутки
       *[live] две минуты
    }.
booked-count = В очереди на следующую партию: { $count }
stop-stakes = Партия пойдёт в рейтинг с текущим счётом. Без рейтинга — только если закончить попросят все.
stop-stakes-soon = Пока партия в рейтинг не идёт, но пойдёт, если успеет закончиться первая раздача. Тогда без рейтинга — только если закончить попросят все.
stop-carried = ✋ Партия остановлена и через { $pace ->
        [slow] сутки
       *[live] две минуты
    } после первой просьбы пойдёт в рейтинг с текущим счётом. Чтобы обошлось без рейтинга, нужно согласие всех. Ждём: { $names }.
closing-soon = ⏳ В этой партии давно никто не ходит. Через { $time } я её закрою.
closing-stakes = Тогда она пойдёт в рейтинг с текущим счётом.
slow-pause = ⏳ Ждём, пока все решат, верить или нет, но не дольше часа.
score-heading = 📋 { $game }
move-held = ⏳ Ход принят. Подождём немного: другие ещё могут усомниться.

button-score = 📋 Счёт
button-advice = 💡 Совет
button-rules = 📖 Правила
button-peek = 👀 Мои карты
button-to-hand = ✉️ Ходить
button-book = 🙋 Я в следующую
button-come-back = Вернуться
button-resume = ▶️ Продолжить
button-play-on = Играем дальше
button-stop = Закончить
button-count-it = Засчитать
button-not-rated = Без рейтинга
button-proxy = 🤖 Сходить за меня
button-confirm-move = ✅ Подтвердить
button-cancel-move = Отмена
button-relieve = 🤖 Отдать место компьютеру

welcome-back = С возвращением!
playing-on = Играем дальше.
seat-relieved = Место занял компьютер.
moved-by-proxy = Компьютер сходил за вас.
table-stopped = Стол закрыт.
stop-counted = Ваш голос учтён: ждём остальных.
paused = ⏸ Пауза. Продолжить: /resume{ $at }

table-closed = Этот стол уже закрыт. Открыть новый: /new{ $at }
not-dealt-yet = Карты ещё не розданы. Раздать: /deal{ $at }
not-playing = Вы не играете в этой партии. Занять место в следующей: /join{ $at }
not-seated = Вы и так не за столом.
already-left = За вас уже играет компьютер. Вернуться: /join{ $at }
already-playing = Вы уже играете. Прислать карты заново: /hand{ $at }
already-booked = Место в следующей партии уже за вами.
queue-full = Очередь на следующую партию заполнена.
already-paused = Стол уже на паузе. Продолжить: /resume{ $at }
not-paused = Паузы нет: игра идёт.
table-is-paused = Стол на паузе. Нажмите «Продолжить».
table-is-stopping = Партия уже остановлена: осталось решить, идёт ли она в рейтинг.
players-only = Это могут сделать только те, кто ещё в игре.
come-back-first = За вас играет компьютер. Сначала нажмите «Вернуться».
stop-not-allowed = Закрыть стол могут его игроки или администратор группы.
stop-already-asked = Ваш голос уже учтён: ждём остальных.
nobody-is-stopping = Заканчивать уже никто не предлагает.
too-soon = Похоже на двойное нажатие. Если это новый ход, нажмите ещё раз.
challenged-first = Поздно: { $who } уже сомневается.
claim-closed = Поздно: сомневаться в этих картах уже нельзя.
move-already-held = Ваш ход уже принят: ждём, не усомнится ли кто-нибудь.
no-advice-here = За этим столом играют без советов.
advice-on-turn = Совет можно попросить в свой ход.

## A seat changing hands

absence-votes = 💤 { $who } не ходит. Отдать место компьютеру? Голосов: { $count } из { $needed }.
applicant = 🪑 { $name } просится на свободное место ({ $who }). Ждём согласия: { $names }.
button-absent = 💤 Игрока нет
button-take-over = 🪑 Занять место: { $who }
button-admit = Пустить
button-decline = Нет
applied = Спрашиваю игроков. Если все согласятся, пришлю вам карты. На ваш рейтинг эта партия не повлияет.
answer-taken = Ответ принят.
not-admitted = Игроки решили доиграть в прежнем составе.
your-seat-was-taken = Место, которое вы оставили, занял другой игрок.
others-only = Это решают остальные игроки или администратор группы.
too-soon-to-be-absent = Дайте игроку подумать хотя бы { $time }.
one-seat-each = В одной партии можно сидеть только на одном месте.
seat-not-vacant = Это место уже не свободно.
applicant-waiting = Игроки ещё не ответили на прошлую просьбу.
result-substitute = <i>Замена: { $name } → { $who }. За уход — последнее место, новый игрок — вне зачёта.</i>

## The end

ending-finished = Партия окончена.
ending-agreed = Партия остановлена.
ending-stopped = Партия остановлена.
ending-expired = Партия закрыта: неделю никто не ходил.
heat-expired = Партия закрыта: никто не ходит, а турнир ждёт.
ending-deserted = Партия закрыта: за столом не осталось людей.
ending-fault = Простите, у меня случился сбой, и этот стол пришлось закрыть. На рейтинг это не повлияет.
ending-operator = Этот стол закрыл владелец бота. На рейтинг это не повлияет.
result-won = Победа: <b>{ $names }</b>
result-first = Первое место: <b>{ $names }</b>
result-draw = Ничья
result-ratings = Рейтинг: { $changes }
result-not-counted = <i>Эта партия не идёт в статистику.</i>
result-practice = <i>Тренировочная партия: рейтинг не меняется.</i>
result-deserters = <i>За уход или пропуски — последнее место: { $names }.</i>
podium-stopped = Партия не доиграна
chips = фишки { $chips }
rating = рейтинг { $rating }
button-again = 🔁 Ещё раз
button-set-up = ⚙️ Настроить
result-series = Серия: <b>{ $score }</b> ({ $names })
