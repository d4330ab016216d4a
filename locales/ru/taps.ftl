### Taps of which Telegram does not say in which chat they were made.

tap-again = Telegram не сообщил, в каком чате нажата кнопка. Я это исправил — нажмите ещё раз.
tap-has-no-chat = Telegram не сообщает, в каком чате нажата кнопка. Пока пользуйтесь командами: их список — в /help.
