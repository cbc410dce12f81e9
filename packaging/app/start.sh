#!/bin/sh
# Starts Kantu Studio. With --add-to-menu, it puts it in the desktop's menu instead.
set -eu
here=$(dirname "$(readlink -f "$0")")
if [ "${1-}" = --add-to-menu ]; then
    data=${XDG_DATA_HOME:-$HOME/.local/share}
    mkdir -p "$data/applications" "$data/icons/hicolor/scalable/apps"
    cp "$here/kantu-studio.svg" "$data/icons/hicolor/scalable/apps"
    { cat "$here/kantu-studio.desktop"; printf 'Path=%s\n' "$here"; } >"$data/applications/kantu-studio.desktop"
    exit
fi

# The system's own graphics and sound libraries come first, since they match its drivers.
system=/usr/lib/$(uname -m)-linux-gnu:/usr/lib64:/usr/lib
export LD_LIBRARY_PATH="$here/_internal:$system:$here/_internal/spare"
[ -d /etc/fonts ] || export FONTCONFIG_FILE="$here/fonts/fonts.conf"
[ -d /usr/share/alsa ] || export ALSA_CONFIG_DIR="$here/_internal/spare/alsa"
exec "$here/kantu" "$@"
