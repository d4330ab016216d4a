### The bot itself: hello, help, menus, settings and what can go wrong anywhere.
### `$at` is the bot's name after a command in a group, and empty in a DM.

language-name = Русский
welcome = Привет! Я — Картишки, раздаю карты. Выберите игру, и сыграем прямо здесь, с компьютером.
about-short = Дурак, Хвал, Белка, Сомневаюсь, Верю-не-верю, Расписной покер и Холдем — прямо в вашей группе.
about =
    Я — Картишки: раздаю карты в семейных и рабочих чатах. Знаю Дурака, Хвал, Белку, Сомневаюсь, Верю-не-верю, четыре вида Расписного покера и Холдем на 36 или 52 карты.

    Стол — в группе, карты — в личных сообщениях, ходы — кнопками. Не хватает игроков — сядет компьютер.
hello =
    Привет! Я раздаю карты: стол будет здесь, а свои карты каждый получит в личных сообщениях. Свободные места займёт компьютер.

    Во что играем? Новый стол можно открыть и командой /new{ $at }.
menu = Во что играем?
menu-game = <b>{ $game }</b> 👥 { $players } · { $time }
menu-begin = Впервые? Начните с «Дурака»: его знают все.
help =
    /new{ $at } — открыть стол; можно сразу: <code>/new хвал таймер=20</code>
    /invite{ $at } — сыграть с другом по ссылке, без группы
    /join{ $at }, /leave{ $at } — сесть, встать
    /addbot{ $at }, /deal{ $at } — позвать компьютер, раздать
    /table{ $at }, /hand{ $at } — показать стол или карты заново
    /tables{ $at } — все столы и кто где сидит
    /score{ $at } — счёт партии
    /pause{ $at }, /resume{ $at } — пауза и продолжение
    /stop{ $at } — закончить партию
    /stats{ $at } — рейтинг, итоги вечера и сезона
    /history{ $at } — последние партии
    /review{ $at } — разбор вашей последней партии
    /tournament{ $at } — турнир
    /rules{ $at } — правила
    /settings{ $at } — язык, вид карт, часовой пояс
    /export{ $at } — запись последней партии
    /forget{ $at } — стереть мои данные

command-new = Открыть стол
command-invite = Сыграть с другом
command-join = Сесть за стол или вернуться
command-addbot = Позвать компьютер
command-deal = Раздать карты
command-tables = Открытые столы
command-history = Последние партии
command-review = Разбор вашей последней партии
command-tournament = Устроить турнир
command-table = Показать стол заново
command-hand = Прислать мои карты заново
command-score = Счёт партии
command-stats = Рейтинг и рекорды
command-rules = Правила игр
command-pause = Поставить на паузу
command-resume = Продолжить после паузы
command-leave = Встать из-за стола
command-stop = Закончить партию
command-settings = Настройки
command-export = Запись последней партии
command-forget = Стереть мои данные
command-help = Что умеет бот
# Words for which each command is offered, beside its own name.
command-new-typed = новая, новую, играть, играем, сыграем, поиграем, игра, начать
command-invite-typed = друг, друга, другом, друзья, друзей, друзьями, подругой, подругу, пригласить, вдвоём, вдвоем
command-join-typed = сесть, сяду, присоединиться, вернуться
command-addbot-typed = компьютер, компьютера
command-deal-typed = раздать, раздай, раздавай, сдать, сдавай, поехали
command-tables-typed = столы
command-history-typed = история, партии
command-review-typed = разбор, анализ
command-tournament-typed = турнир, чемпионат
command-table-typed = стол
command-hand-typed = карты, рука
command-score-typed = счёт, счет, очки
command-stats-typed = статистика, рейтинг, рекорды, топ
command-rules-typed = правила
command-pause-typed = пауза, перерыв
command-resume-typed = продолжить, продолжаем, дальше
command-leave-typed = выйти, встать, уйти
command-stop-typed = стоп, закончить, хватит, отмена
command-settings-typed = настройки, язык
command-export-typed = запись, экспорт
command-forget-typed = забыть, забудь, стереть
command-help-typed = помощь, справка, команды, меню

button-add-to-group = ➕ Добавить в группу
button-start-bot = ✉️ Открыть бота
button-close = Закрыть
button-back = ‹ Назад
button-more = Дальше ›

nameless = Игрок
computer-names = Робик, Винтик, Шпунтик, Болтик, Гаечка, Пиксель, Байтик, Тумблер, Шуруп, Фишка, Клякса, Диод
seconds = { $count } с
minutes = { $count } мин
hours = { $count } ч
days = { $count } дн.
a-day = сутки
date = { $day }.{ $month }.{ $year }
day-of-month = { $day } { $month }
months = январь, февраль, март, апрель, май, июнь, июль, август, сентябрь, октябрь, ноябрь, декабрь
months-in-dates = января, февраля, марта, апреля, мая, июня, июля, августа, сентября, октября, ноября, декабря
typed-at = в
# The zones that /settings offers, and the language in which the Unicode CLDR names their cities.
time-zones = Europe/Kaliningrad, Europe/Moscow, Europe/Samara, Asia/Yekaterinburg, Asia/Omsk, Asia/Novosibirsk, Asia/Irkutsk, Asia/Yakutsk, Asia/Vladivostok, Europe/Minsk, Europe/Kyiv, Asia/Almaty, Asia/Tbilisi, Asia/Jerusalem, Europe/Berlin, UTC
city-names-language = ru
# What zones are called besides the CLDR's names: above all, the large cities that have no zone of their own.
zone-names =
    Europe/Moscow: МСК, московское, Санкт-Петербург, Петербург, Питер, СПб, Казань, Нижний Новгород, Нижний, Великий Новгород, Ростов-на-Дону, Ростов, Краснодар, Воронеж, Ярославль, Махачкала, Набережные Челны, Рязань, Пенза, Липецк, Чебоксары, Балашиха, Тула, Ставрополь, Курск, Сочи, Тверь, Иваново, Брянск, Белгород, Владимир, Архангельск, Калуга, Смоленск, Череповец, Вологда, Саранск, Орёл, Грозный, Подольск, Владикавказ, Тамбов, Мурманск, Петрозаводск, Кострома, Новороссийск, Йошкар-Ола, Химки, Таганрог, Нальчик, Сыктывкар, Нижнекамск, Псков
    Europe/Volgograd: Волжский
    Europe/Samara: Тольятти, Ижевск
    Asia/Yekaterinburg: Екб, Челябинск, Уфа, Пермь, Тюмень, Оренбург, Магнитогорск, Сургут, Нижний Тагил, Курган, Нижневартовск, Стерлитамак, Орск
    Asia/Novokuznetsk: Кемерово
    Asia/Krasnoyarsk: Норильск, Абакан
    Asia/Irkutsk: Улан-Удэ, Братск, Ангарск
    Asia/Yakutsk: Благовещенск
    Asia/Vladivostok: Хабаровск, Комсомольск-на-Амуре
    Asia/Sakhalin: Южно-Сахалинск
    Asia/Kamchatka: Камчатка
    Asia/Almaty: Астана, Алма-Ата, Шымкент, Караганда
    Asia/Jerusalem: Тель-Авив
# Words round a zone's name, and the endings that a name may take among them.
zone-fillers = по, г, время, времени
zone-endings = ому, ему, ое, ий, ый, а, я, е, и, у, ю, ы, о, ь

## Rules

rules-menu = Правила какой игры показать?
page-of = { $number } из { $count }
rules-at-table = <i>За этим столом: { $rules }</i>
sent-by-dm = Смотрите в личных сообщениях.

## Settings, export and forgetting

settings-group =
    <b>Настройки группы</b>
    Язык, вид стола и часовой пояс. Менять их могут администраторы.
settings-own =
    <b>Ваши настройки</b>
    Язык и вид ваших карт за любым столом. Крупные карты и четыре цвета мастей видны на картинке.
button-large-cards = Крупные карты
button-tips = Подсказки для новичка
button-four-colours = Четыре цвета мастей
button-confirm-moves = Подтверждать каждый ход
button-wants-calls = Звать меня за новые столы
button-quiet-hours = 🌙 Тихие часы: { $hours }
button-zone = 🕗 Часовой пояс: { $zone }
no-quiet-hours = нет
settings-quiet = <b>Тихие часы.</b> В это время мои сообщения приходят без звука. Время на ход при этом идёт.
settings-zone = <b>Который у вас час?</b> Если вашего пояса нет, напишите его: <code>/settings{ $at } Europe/Lisbon</code> или <code>/settings{ $at } UTC+5</code>
unknown-zone = Не знаю пояса «{ $name }». Напишите, например, <code>/settings{ $at } Europe/Lisbon</code> или <code>/settings{ $at } UTC+5</code>
will-call = Буду звать вас за новые столы, не чаще раза в час. Отключить: /settings в личных сообщениях.
settings-saved = Сохранено.
button-language-auto = Как за столом
button-pictures = Картинкой
button-text = Текстом
export-caption =
    { $game }: запись партии. В ней видны все карты, даже сброшенные.
    Отпечаток раздачи: <code>{ $fingerprint }</code>
nothing-to-export = Здесь у вас ещё нет законченных партий.
forget-question = Стереть ваше имя, рейтинги и результаты во всех группах? Вернуть их будет нельзя. Если вы сейчас играете, доиграет компьютер.
forget-not-yours = Это кнопка другого человека. Стереть свои данные: /forget{ $at }
forgotten = Готово: имя и результаты стёрты.
button-erase = Да, стереть

## Refusals

unknown-game = Не знаю игры «{ $name }». Может быть, подойдёт одна из этих?
unclear-words = Не понял, что значит «{ $name }». Выберите игру кнопкой или исправьте команду.
# Before a game's name these are only a way of asking for it. Any other word there may name another game.
typed-asking =
    в, во, на, по, про, для, а, и, ну, да, ещё, еще, же, бы, ка, я, мы, мне, нам, нас, все, всем, кто, со, мной, бот, привет, пожалуйста, плиз, может, можно,
    давай, давайте, го, айда, хочу, хотим, хочет, хочется, будем, будет, играть, играем, сыграть, сыграем, сыграю, поиграть, поиграем, погнали, перекинемся,
    начать, начни, начнём, начнем, открой, открыть, создай, создать, запусти, раздай, сдай, покажи, расскажи, как, правила, сейчас, сегодня, снова, опять,
    игра, игру, игры, игре, партия, партию, партейку, стол, новая, новую, новый, турнир
typed-with = с, со
typed-negations = не, без
typed-seconds = с, сек, секунд, секунды, секунда
typed-minutes = м, мин, минут, минуты, минута
typed-hours = ч, час, часа, часов
options-need-game = Сначала назовите игру, например: <code>/new хвал таймер=20</code>
not-understood = Этого я не понимаю. Ходы делаются кнопками, а список команд — в /help{ $at }.
did-you-mean = Не совсем понял. Может быть, вот это?
no-table-here = Здесь нет открытого стола. Открыть: /new{ $at }
no-table-of-yours = Вы сейчас не за столом. Сыграть с компьютером: /new
you-are-queued = Вы в очереди за стол: когда найдётся место, я напишу. Выйти из очереди: /leave
which-table = Вы сидите за несколькими столами. Какой вам нужен?
which-table-here = Какой стол вам нужен?
press-start = Сначала откройте чат со мной и нажмите «Старт»: иначе я не могу вам написать.
anonymous = От имени группы или канала так нельзя: я не вижу, кто вы. Напишите от своего имени или пользуйтесь кнопками: они работают всегда.
admins-only = Это могут сделать только администраторы группы.
cannot-check = Не могу проверить, кто вы в этой группе: Telegram не отвечает. Попробуйте через минуту или сделайте меня администратором.
chat-not-allowed = Это частный бот, и вашей группы нет в его списке. Её номер для владельца бота: <code>{ $chat }</code>
private-games-not-allowed = Это частный бот: здесь играют те, кто уже садился за стол в одной из его групп, а с ними — их гости.
too-many-tables = Все столы заняты. Попробуйте чуть позже.
too-fast = Слишком быстро. Подождите несколько секунд.
not-stored = Не получилось сохранить: у бота неполадки с диском. Ничего не изменилось, попробуйте ещё раз чуть позже.
request-failed = Простите, у меня что-то сломалось. Попробуйте ещё раз.
