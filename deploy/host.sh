#!/usr/bin/env bash
# What `sudo make install`, `update`, `restore` and `doctor` do. docs/operating.md describes them.
# shellcheck disable=SC2317 # Some functions are called through without_interruption.
set -euo pipefail
umask 022

SOURCE=$(cd "$(dirname "$0")/.." && pwd)
PYTHON=${PYTHON:-/usr/bin/python3}
ROOT=${KARTISHKI_ROOT:-} # The tests have a folder of their own.
RELEASES=$ROOT/opt/kartishki-releases
CURRENT=$ROOT/opt/kartishki # A link to one of the releases.
DATA=$ROOT/var/lib/kartishki
COPY=$DATA/before-update.db
UNIT=$ROOT/etc/systemd/system/kartishki.service
CADDYFILE=$ROOT/etc/caddy/Caddyfile
SITE=$ROOT/etc/caddy/kartishki.caddy
START_SECONDS=180
# Long enough for a second copy of the bot to be noticed.
STEADY_SECONDS=12

# In both languages. It never fails, since the terminal may be gone.
say() {
  local language words
  for language in ru en; do
    words=$(sed -n "s/^$1 = //p" "$SOURCE/locales/$language/setup.ftl")
    echo "== ${words/\{ \$detail \}/"${2:-}"}" || true
  done
}

fail() {
  say "$@" >&2
  exit 1
}

as_bot() {
  (cd "$DATA" && runuser -u kartishki -- "$@")
}

add_packages() {
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" </dev/null >/dev/null
}

check_machine() {
  [ "$(id -u)" = 0 ] || fail host-needs-root
  if ! command -v apt-get >/dev/null || [ ! -d "$ROOT/run/systemd/system" ]; then fail host-needs-systemd; fi
  [ "$1" = install ] || [ -x "$CURRENT/bin/kartishki" ] || fail host-not-installed
  exec 9>"$ROOT/run/kartishki.lock"
  flock --nonblock 9 || fail host-busy
}

add_user() {
  id kartishki &>/dev/null || useradd --system --user-group --home-dir "$DATA" --shell /usr/sbin/nologin kartishki
  install -d -o kartishki -m 700 "$DATA"
  if [ -f "$SOURCE/.env" ] && [ ! -e "$DATA/.env" ]; then
    install -o kartishki -m 600 "$SOURCE/.env" "$DATA"
  fi
}

# As the folder's owner, whose keys and files these are.
fetch() {
  local git=(runuser -u "$(stat -c %U "$SOURCE")" -- git -C "$SOURCE")
  if [ -e "$SOURCE/.git" ] && "${git[@]}" rev-parse '@{upstream}' &>/dev/null; then
    "${git[@]}" pull --ff-only || fail host-not-fetched
  else
    say host-no-upstream
  fi
}

# Into $NEW, beside the release that is running. It is named after its source, so it is built only once.
build() {
  "$PYTHON" -c 'import ensurepip' &>/dev/null || add_packages python3-venv || fail host-not-built
  "$PYTHON" -c 'import sys; sys.exit(sys.version_info < (3, 11))' || fail host-needs-python
  NEW=$RELEASES/$(fingerprint)
  [ ! -e "$NEW/kartishki.service" ] || return 0
  say host-building
  rm -rf "$NEW"
  trap 'fail host-interrupted' INT
  if ! { add_uv && sync_release && cp "$SOURCE/deploy/kartishki.service" "$NEW"; }; then
    rm -rf "$NEW"
    fail host-not-built
  fi
  trap - INT
}

fingerprint() (
  cd "$SOURCE"
  {
    "$PYTHON" -c 'import sys; print(sys.version_info[:2])'
    find bot games locales deploy pyproject.toml uv.lock -type f ! -name '*.pyc' -exec sha256sum {} + | LC_ALL=C sort
  } | sha256sum | cut -c1-12
)

add_uv() {
  [ -x "$RELEASES/.tools/bin/uv" ] && return
  "$PYTHON" -m venv "$RELEASES/.tools" && "$RELEASES/.tools/bin/python" -m pip install --quiet uv
}

# One download at a time, so that it fits beside the running bot on a small server.
sync_release() {
  UV_PROJECT_ENVIRONMENT=$NEW UV_CACHE_DIR=${UV_CACHE_DIR:-$RELEASES/.cache} UV_CONCURRENT_DOWNLOADS=1 \
    "$RELEASES/.tools/bin/uv" sync --quiet --project "$SOURCE" --python "$PYTHON" --frozen --no-dev --extra fast \
    --no-editable --reinstall-package kartishki --compile-bytecode
}

# Its value, as the bot reads it.
setting() {
  as_bot "$NEW/bin/python" -Ic 'import sys
from bot.base.settings import load_settings
print(getattr(load_settings(), sys.argv[1]) or "")' "$1" 2>/dev/null
}

point_at() {
  ln -sfn "$1" "$CURRENT" && cp "$1/kartishki.service" "$UNIT" && systemctl daemon-reload
}

service_has() {
  [ "$(systemctl show --value --property "$1" kartishki)" = "$2" ]
}

# The bot sets its status once it has reached Telegram and resumed its tables.
comes_up() {
  local second steady=0
  say host-starting
  systemctl reset-failed kartishki &>/dev/null
  systemctl restart kartishki || return 1
  for ((second = 0; second < START_SECONDS; second++)); do
    sleep 1
    service_has SubState running || break
    # A release that was installed by hand may be too old to set a status.
    if service_has StatusText running || service_has NotifyAccess none; then steady=$((steady + 1)); fi
    [ "$steady" -lt "$STEADY_SECONDS" ] || return 0
  done
  tell_why_not_up
  return 1
}

tell_why_not_up() {
  journalctl --unit kartishki --lines 15 --no-pager --output cat || true
  say host-not-up
}

# From the bot's stopping to its coming up again, neither Ctrl+C nor a lost connection may end this script.
without_interruption() {
  trap '' INT HUP TERM PIPE
  "$@"
  trap - INT HUP TERM PIPE
}

switch_over() {
  local old
  if [ -d "$CURRENT" ] && [ ! -L "$CURRENT" ]; then adopt_install_by_hand; fi
  old=$(readlink "$CURRENT" || true)
  if [ -z "$old" ] || [ "$old" = "$NEW" ] || [ ! -e "$UNIT" ]; then
    point_at "$NEW" && comes_up && return
    exit 1
  fi
  cp "$UNIT" "$old/kartishki.service"
  # Stopped first, so that the copy has every move.
  systemctl stop kartishki
  if ! back_up "$old"; then
    systemctl start kartishki
    fail host-not-backed-up
  fi
  if ! { point_at "$NEW" && comes_up; }; then roll_back "$old"; fi
  find "$RELEASES" -mindepth 1 -maxdepth 1 ! -name '.*' ! -path "$NEW" ! -path "$old" -exec rm -rf {} +
}

# Its files are where the link goes, and go on working through it.
adopt_install_by_hand() {
  local moved folders
  moved=$RELEASES/by-hand-$(date +%s)
  mv "$CURRENT" "$moved"
  ln -s "$moved" "$CURRENT"
  # The one change to the unit that its manual asked for.
  if folders=$(grep -s '^ReadWritePaths=' "$UNIT"); then
    mkdir -p "$UNIT.d"
    printf '[Service]\n%s\n' "$folders" >"$UNIT.d/folders.conf"
  fi
}

# The new release can make the copy too, as when the old one has lost its Python. With no database there is none.
back_up() {
  local database
  rm -f "$COPY"
  as_bot "$1/bin/kartishki" backup "$COPY" &>/dev/null && return
  database=$(setting database_path) && as_bot test ! -s "$database" && return
  as_bot "$NEW/bin/kartishki" backup "$COPY" >/dev/null
}

roll_back() {
  systemctl stop kartishki
  point_at "$1"
  # With Debian 12's SQLite an old release may call a sound copy damaged. The new one restores it unmigrated.
  if [ -e "$COPY" ] && ! as_bot "$1/bin/kartishki" restore "$COPY" &>/dev/null; then
    as_bot "$NEW/bin/kartishki" restore "$COPY" >/dev/null || fail host-not-rolled-back "$COPY"
  fi
  comes_up || true
  fail host-rolled-back
}

# Caddy gets a file of ours, and one line in its own. Whatever else it serves is left alone.
set_up_https() {
  local address domain port
  address=$(setting webapp_url)
  if [ -z "$address" ]; then address=$(setting webhook_url); fi
  if [ -z "$address" ]; then
    if [ -s "$SITE" ]; then give_caddy '# The Mini App is off.'; fi
    return
  fi
  domain=$(sed -nE 's#^https://([A-Za-z0-9.-]+)/(table/?|hook)$#\1#p' <<<"$address")
  if [ -z "$domain" ] || grep -qsE "^(https://)?${domain}[ ,:{]" "$CADDYFILE"; then
    say host-own-proxy "$address"
    return
  fi
  for port in 80 443; do
    if ss -Hltnp "sport = :$port" | grep -qv '"caddy"'; then
      say host-port-taken "$port"
      return
    fi
  done
  add_caddy
  give_caddy "$(sed "s/{\$DOMAIN}/$domain/; s/{\$BOT_ADDRESS[^}]*}/127.0.0.1:$(setting http_port)/" "$SOURCE/deploy/Caddyfile")"
}

add_caddy() {
  command -v caddy >/dev/null || add_packages caddy
  if command -v ufw >/dev/null; then ufw allow 80,443/tcp >/dev/null || true; fi
}

give_caddy() {
  local before
  before=$(cat "$SITE" 2>/dev/null || echo '# The Mini App is off.')
  echo "$1" >"$SITE"
  grep -qsxF "import $SITE" "$CADDYFILE" || printf '\nimport %s\n' "$SITE" >>"$CADDYFILE"
  systemctl enable --quiet caddy && systemctl reload-or-restart caddy && return
  echo "$before" >"$SITE"
  journalctl --unit caddy --lines 5 --no-pager --output cat || true
  say host-caddy-failed
}

doctor() {
  as_bot "$CURRENT/bin/kartishki" doctor || fail host-ailing
  if service_has SubState dead; then fail host-stopped; fi
  service_has SubState running || { tell_why_not_up && exit 1; }
  say host-done
}

install_bot() {
  build
  add_user
  as_bot "$NEW/bin/kartishki" setup --installing
  without_interruption switch_over
  systemctl enable --quiet kartishki
  set_up_https
  await_certificate
  doctor
}

# Caddy asks for it only now, which as a rule takes some seconds.
await_certificate() {
  local try
  for try in 1 2 3 4 5 6; do
    grep -qs reverse_proxy "$SITE" && ! as_bot "$CURRENT/bin/kartishki" doctor >/dev/null || return 0
    sleep "$try"
  done
}

upgrade() {
  build
  if [ "$(readlink "$CURRENT")" = "$NEW" ]; then
    say host-latest
  else
    without_interruption switch_over
    if [ -e "$SITE" ]; then set_up_https; fi
  fi
  doctor
}

restore() {
  local incoming=$DATA/incoming.db is_restored=yes
  [ -n "$1" ] || fail host-needs-file
  [ -f "$1" ] || fail host-no-such-file "$(realpath -m -- "$1")"
  rm -f "$incoming"-{wal,shm}
  # The bot's user cannot read other people's folders.
  install -o kartishki -m 600 "$1" "$incoming"
  # A database whose bot was killed, as by closing its terminal, has its latest changes there.
  if [ -f "$1-wal" ]; then install -o kartishki -m 600 "$1-wal" "$incoming-wal"; fi
  systemctl stop kartishki
  as_bot "$CURRENT/bin/kartishki" restore "$incoming" || is_restored=
  rm -f "$incoming"{,-wal,-shm}
  comes_up || exit 1
  [ -n "$is_restored" ] || fail host-not-restored "$1"
  say host-restored
}

main() {
  check_machine "$1"
  case $1 in
    install) install_bot ;;
    # The new release is installed by its own steps.
    update) fetch && exec bash "$SOURCE/deploy/host.sh" upgrade ;;
    upgrade) upgrade ;;
    restore) without_interruption restore "${FILE:-}" ;;
    doctor) doctor ;;
  esac
}

main "$@"
