from games.compat.importer import serve
from games.compat.old_names import OLD_NAMES

serve(OLD_NAMES)
