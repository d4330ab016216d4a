### The live table.

button-live = 🎴 Открыть игру
live-invitation = За этой партией можно следить в приложении. Чужих карт видно не будет.
live-your-turn = <b>Ваш ход</b>
live-pause = Пауза
live-leave = Выйти из-за стола
live-stop = Закончить партию

live-unsigned = Не могу понять, кто вы. Откройте стол кнопкой в чате с ботом. Если не поможет, перезапустите Telegram или играйте кнопками в чате.
live-expired = Страница открыта больше суток, и вход устарел. Играйте кнопками в чате или перезапустите Telegram и снова нажмите «Открыть игру».
live-no-table = Этот стол уже закрыт, или он не из вашей группы.
live-too-many = У вас открыто слишком много окон с игрой. Закройте одно из них.
live-malformed = Страница устарела. Закройте её и снова нажмите «Открыть игру».
live-again = Восстанавливаю связь…
live-forgotten = Ваши данные стёрты.

## The page's own words.

live-page-title = Картишки
live-page-connecting = Подключаюсь…
live-page-reconnecting = Связь пропала. Восстанавливаю…
live-page-move-lost = Ход не дошёл до стола. Сделайте его ещё раз.
live-page-offline = Нет связи. Подождите немного или играйте кнопками в чате.
live-page-outside = Приложение открывается из Telegram: нажмите «Играть» в чате с ботом.
live-page-too-old = На этом устройстве приложение не откроется: нужна система поновее. Играйте кнопками в чате с ботом.
live-page-double-tap = { too-soon }
live-page-changed = Стол изменился, как раз когда вы нажимали. Посмотрите и нажмите ещё раз.
live-page-watching = Вы смотрите
live-page-score = Счёт
live-page-last = Что было
live-page-nothing-yet = Пока ничего не было.
live-page-rules = Правила
live-page-advice = Совет
live-page-react = Реакция
live-page-close = Закрыть
live-page-to-chat = Вернуться в чат
live-page-to-home = На главную
live-page-menu = Меню
live-page-sound = Звук
live-page-say = Сказать
live-page-remark = Сказать за столом…
live-page-cancel = Отмена
live-page-sure-stop = Закончить партию, не доиграв? Если за столом есть другие люди, спросим и их.
live-page-sure-leave = Выйти из-за стола? За вас доиграет компьютер. Если вы ещё в игре и не вернётесь, займёте последнее место.
live-page-ours = Мы
live-page-theirs = Они
live-page-stock = колода
live-page-discard = бито
live-page-tricks = Взятки
live-page-hand = Ваши карты
live-page-amount = Размер ставки
live-page-trump = { trump }
live-page-joker = джокер
live-page-face-down = закрытая карта
# From the two up, and then in the order ♠ ♣ ♦ ♥. A card's name is its rank and its suit.
live-page-indices = 2, 3, 4, 5, 6, 7, 8, 9, { rank-T }, { rank-J }, { rank-Q }, { rank-K }, { rank-A }
live-page-ranks = двойка, тройка, четвёрка, пятёрка, шестёрка, семёрка, восьмёрка, девятка, десятка, валет, дама, король, туз
live-page-suits = пик, треф, бубен, червей
