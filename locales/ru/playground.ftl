## The people and the group that a visitor finds. The first person is the admin.

playground-people = Вера, Борис, Аня, Глеб, Даша, Егор
playground-group = Семья
playground-members = { $count ->
    [one] { $count } участник
    [few] { $count } участника
   *[many] { $count } участников
}

## The page.

playground-page-title = Картишки · песочница
playground-page-bot = Картишки
playground-page-hint = Три нажатия: игра → «Раздать» → карты в личке
playground-page-acting = Вы сейчас
playground-page-add = Добавить человека
playground-page-name = Имя
playground-page-confirm = Добавить
playground-page-cancel = Отмена
playground-page-share = Кому отправить?
playground-page-group = Группа
playground-page-dm = Личка
playground-page-dm-of = бот · личка:
playground-page-bot-mark = бот
playground-page-turn = Ждём хода
playground-page-empty = Здесь появятся ваши карты
playground-page-not-started = Бот не может написать первым: сначала его нужно запустить
playground-page-start = Запустить
playground-page-message = Сообщение
playground-page-send = Отправить
playground-page-commands = Команды
playground-page-ok = Понятно
playground-page-app = Картишки
playground-page-allow-question = Разрешить боту писать вам?
playground-page-allow = Разрешить
playground-page-back = ‹ Назад
playground-page-no-answer = Бот не ответил
playground-page-failed = Не получилось, попробуйте ещё раз
playground-page-offline = Нет связи. Запущена ли команда kartishki demo?
