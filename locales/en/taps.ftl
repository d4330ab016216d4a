### Taps of which Telegram does not say in which chat they were made.

tap-again = Telegram did not say which chat this button is in. I have put that right, so please tap it again.
tap-has-no-chat = Telegram does not say which chat this button is in. Please use commands for now: /help lists them.
