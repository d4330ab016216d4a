from bot.compat.old_names import OLD_NAMES
from games.compat.importer import serve

serve(OLD_NAMES)
