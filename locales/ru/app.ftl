### The Mini App's screens round the table.

app-menu-button = 🎴 Играть
app-back = Назад
app-tab-home = Игры
app-tab-stats = Рейтинг
app-tab-history = История
app-tab-rules = Правила
app-tab-settings = Настройки

app-own-tables = Ваши столы
app-group-lobbies = Собираются в ваших группах
with-computer = с компьютером
app-solo = С компьютером
app-friends = С друзьями
app-set-up = Настроить
app-unfinished = У вас не доиграна партия: { $game }
app-unfinished-about = С компьютером играют по одной партии за раз.
app-go-on = Доиграть её
app-start-anew = Закончить её и начать новую

app-level-strong = сильный компьютер
app-level-simple = компьютер попроще
app-on-way = ждём за столом
app-host = раздаёт
app-you = это вы
app-add-computer = Посадить компьютер
app-free-question = Освободить место? На нём сидит { $name }.
app-terms = Как играем
app-stand = Встать из-за стола
app-fair-deal = 🔒 Колоды уже перетасованы
app-fair-deal-about = Подменить их нельзя. После игры это можно проверить по записи партии (/export в чате) и этому отпечатку SHA-256:
app-not-all-here = Ещё не все за столом. Нажмите «Раздать» снова, если не хотите ждать.

app-sheet = Счёт по раздачам
app-waiting-for-others = Ждём остальных…
app-to-table = За стол
app-to-result = К итогам
app-reviewing = Смотрю ваши ходы…
app-played = Ваш ход
app-better = Лучше
app-cost = Цена ошибки: { $cost }.

app-stats = Рейтинг и рекорды
app-history = Сыгранные партии
app-mine = Мои
app-game = Игра
app-played-games = Сыграно
app-level-with = ничьих: { $count }
app-rules = Правила игр
app-players = Игроков: { $players }

app-language = Язык
app-sound = Звук
app-in-chat = В чате с ботом
app-pictures = Карты картинкой
app-pictures-about = Иначе они приходят текстом.
app-quiet-hours = Тихие часы
app-quiet-hours-about = Сообщения приходят без звука.
app-zone = Часовой пояс
app-zone-about = Другой можно назвать командой /settings.
app-own-data = Запись последней партии — /export, стереть свои данные — /forget. Эти команды пишите боту в чат.

## In place of the chat's words of the same name, which speak of commands.

app-instead-table-already-open = У вас уже идёт партия с компьютером. Она ждёт на главном экране.
app-instead-lobby-already-open = Сначала нужно раздать или закрыть другой стол. Он есть на главном экране.
app-instead-table-closed = Этот стол уже закрыт.
app-instead-already-playing = Вы уже играете. Партия ждёт на главном экране.
app-instead-already-paused = Стол уже на паузе.
app-instead-sit-first = Для этого нужно сесть за стол.
app-instead-too-many-of-your-tables = У вас уже открыто { $count } столов. Сначала закройте один из них.
app-instead-too-many-tables-here = В группе уже { $count } стола, больше не помещается.
