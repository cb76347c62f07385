#!/bin/bash
# Sets a Raspberry Pi up as a Wolfmoot table. See docs/install.md.
set -euo pipefail
umask 022

HERE=$(cd -- "$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")" && pwd)
CLONE=$(cd -- "$HERE/../.." && pwd)
# The system's own Python, since only that one sees the lgpio and spidev that apt installs.
PYTHON=${WOLFMOOT_PYTHON:-/usr/bin/python3}

VENV=/opt/wolfmoot
BOOT=/boot/firmware/config.txt
LAUNCHER=/usr/local/bin/wolfmoot
UNIT=/etc/systemd/system/wolfmoot.service
UDEV=/etc/udev/rules.d/70-wolfmoot.rules
POLKIT=/etc/polkit-1/rules.d/50-wolfmoot.rules
SCREEN_UNIT=/etc/systemd/system/wolfmoot-screen.service
SCREEN_UDEV=/etc/udev/rules.d/70-wolfmoot-screen.rules

PACKAGES=(python3-venv python3-lgpio python3-spidev alsa-utils polkitd)
# Bookworm's cage does not start without Xwayland, and its package asks for neither that nor the GPU's driver.
SCREEN_PACKAGES=(cage seatd xwayland libgl1-mesa-dri chromium fonts-dejavu-core)
DEVICE_GROUPS=(gpio spi dialout audio)

BEGIN='# wolfmoot: begin (the installer rewrites these lines)'
END='# wolfmoot: end'
OFF='#wolfmoot-off# '
# Overlays that claim pins of ours: 1-Wire, I2C, I2S sound cards, PWM, more UARTs, other SPI layouts.
CLASHES='w1-gpio|i2c|i2s|hifiberry|iqaudio|rpi-dac|rpi-codec|rpi-digiamp|googlevoicehat|max98357a'
CLASHES+='|audremap|pwm|uart[2-5]|spi0-|spi[1-6]-|gpio-shutdown'

root='' user=${SUDO_USER:-} dry=false remove=false reboot=false voice=false voice_from=()
phones=false screen=false table=''

usage() {
    cat <<'TEXT'
Usage: sudo hardware/setup/install.sh [OPTION]...

Sets this Raspberry Pi up as a Wolfmoot table. Run it again to update.

  --plug-in         The seats are USB buzzers or gamepads, and nothing is soldered.
  --screen          Show the board on the Pi's HDMI screen, from boot.
  --phones          Let guests' phones be seats, beside whatever else the table has.
  --phones-only     The same, for a table with no seat boxes and no pods.
  --voice           Have the table say players' names. It fetches Piper and a voice.
  --voice-from DIR  The same, with the voice's files taken from this folder.
  --dry-run         Print every step and change nothing. It needs no sudo.
  --uninstall       Remove Wolfmoot. Settings, tags and games are kept.
  --user NAME       The account that the table runs as. By default, whoever ran sudo.
  --root DIR        Write into a scratch folder laid out like a Pi's disk. Packages,
                    groups and services are then only printed.
TEXT
}

fail() {
    echo "install.sh: $*" >&2
    exit 2
}

step() { printf '\n== %s\n' "$*"; }

# For a command that changes only files under the root.
run() {
    if $dry; then
        echo "would run: $*"
    else
        "$@" || fail "this failed: $*"$'\n'"Mend the cause shown above, and run the installer again."
    fi
}

# For a command that changes the running system, which a scratch root must never reach.
system() {
    if [[ -n $root ]]; then echo "on a Pi: $*"; else run "$@"; fi
}

# put PATH MODE TEXT. It is renamed into place, so that a power cut leaves the old file or the new one.
put() {
    local path=$root$1
    if [[ -f $path && $(<"$path") == "$3" ]]; then
        echo "unchanged: $1"
    elif $dry; then
        echo "would write: $1"
    else
        mkdir -p -- "$(dirname -- "$path")"
        printf '%s\n' "$3" >"$path.new"
        # The boot partition is FAT, which has no modes.
        [[ $2 == - ]] || chmod "$2" -- "$path.new"
        sync -- "$path.new"
        mv -f -- "$path.new" "$path"
        echo "wrote: $1"
    fi
}

filled_in() { sed -e "s|@USER@|$user|g" -e "s|@VENV@|$VENV|g" "$HERE/$1"; }

choose_table() {
    [[ ${table:-$1} == "$1" ]] || fail "choose --plug-in or --phones-only. For both kinds of seat: --plug-in --phones"
    table=$1
}

# An update keeps a screen that was installed before.
has_screen() { $screen || [[ -f $root$SCREEN_UNIT ]]; }

read_flags() {
    while (($#)); do
        case $1 in
            --dry-run) dry=true ;;
            --uninstall) remove=true ;;
            --phones) phones=true ;;
            --phones-only) phones=true && choose_table phones ;;
            --plug-in) choose_table buzzers ;;
            --screen) screen=true ;;
            --voice) voice=true ;;
            --voice-from)
                [[ -d ${2:-} ]] || fail "--voice-from needs a folder that exists, not '${2:-}'."
                voice=true voice_from=(--from "$(cd -- "$2" && pwd -P)")
                shift
                ;;
            --root=* | --user=* | --voice-from=*) set -- "$1" "${1%%=*}" "${1#*=}" "${@:2}" ;;
            --root)
                [[ -d ${2:-} ]] || fail "--root needs a folder that exists, not '${2:-}'."
                root=$(cd -- "$2" && pwd -P)
                [[ ! $root -ef / ]] || fail "--root is for a scratch folder. Leave it out to install here."
                shift
                ;;
            --user)
                [[ -n ${2:-} ]] || fail "--user needs the name of an account."
                user=$2
                shift
                ;;
            -h | --help) usage && exit ;;
            *) fail "unknown option '$1'. Try --help." ;;
        esac
        shift
    done
}

check_system() {
    [[ -f $root$BOOT ]] ||
        fail "there is no $root$BOOT, so this is not Raspberry Pi OS Bookworm or Trixie." \
            "On a laptop, run: python3 start.py sim"
    local release
    release=$(sed -n 's/^VERSION_CODENAME=//p' "$root/etc/os-release" 2>/dev/null | tr -d '"') || true
    case $release in
        bookworm | trixie) ;;
        *) echo "Warning: this is written for Bookworm and Trixie, and the system is '${release:-unknown}'." ;;
    esac
}

check_user() {
    [[ -n $user ]] || user=$(id -un)
    [[ $user =~ ^[A-Za-z_][A-Za-z0-9_.-]*$ ]] || fail "'$user' is not the name of an account."
    local uid
    uid=$(awk -F: -v name="$user" '$1 == name { print $3 }' "$root/etc/passwd" 2>/dev/null) || true
    [[ -n $uid ]] || fail "there is no account '$user' in $root/etc/passwd. Name one with --user."
    [[ $uid != 0 ]] || fail "the table must not run as root. Use sudo from your own account, or --user NAME."
}

install_packages() {
    step "System packages"
    if has_screen; then PACKAGES+=("${SCREEN_PACKAGES[@]}"); fi
    system apt-get update
    system apt-get install --yes --no-install-recommends "${PACKAGES[@]}"
}

install_program() {
    step "The program, in $VENV"
    local venv=$root$VENV fresh=()
    local pip=("$venv/bin/python" -m pip install --disable-pip-version-check --no-cache-dir)
    # After an upgrade of the system, the venv belongs to a Python that is gone.
    local version
    version=$("$PYTHON" -c 'import sys; print("%d.%d" % sys.version_info[:2])') ||
        fail "$PYTHON does not run. Install it with: sudo apt-get install python3"
    [[ ! -d $venv || -d $venv/lib/python$version ]] || fresh=(--clear)
    run "$PYTHON" -m venv --system-site-packages "${fresh[@]}" "$venv"
    # apt's lgpio meets this bound. Without it, pip may take an empty stub on Python 3.13.
    # apt's gpiod is too old on Bookworm, so that one comes from pip.
    run "${pip[@]}" "${CLONE}[flash,bench,cards]" 'gpiod>=2.2' 'lgpio>=0.2.2'
    # mfrc522 asks for the original RPi.GPIO, which fails on a Pi 5 and would overwrite rpi-lgpio.
    run "${pip[@]}" --no-deps 'mfrc522==0.0.7'
    # Last, and into the venv whatever the system has, so that `import RPi.GPIO` always finds this one.
    run "${pip[@]}" --no-deps --ignore-installed rpi-lgpio
    put "$LAUNCHER" 755 "$(filled_in launcher.sh)"
}

# For a command that writes in the account's home, where nothing may belong to root.
as_user() {
    if [[ -n $root ]]; then run "$@"; else run runuser -u "$user" -- env -u XDG_DATA_HOME -C / "$@"; fi
}

data_folder() {
    echo "$root$(awk -F: -v name="$user" '$1 == name { print $6 }' "$root/etc/passwd")/.local/share/wolfmoot"
}

install_settings() {
    local settings=()
    if [[ -n $table ]]; then settings+=("table=\"$table\""); fi
    if $phones; then settings+=(phones.on=true); fi
    if $screen; then settings+=(screen.on=true); fi
    ((${#settings[@]})) || return 0
    step "Settings"
    as_user "$root$VENV/bin/python" -m hardware.setup.change_settings "$(data_folder)/settings.toml" "${settings[@]}"
}

install_voice() {
    step "Spoken names"
    run "$root$VENV/bin/python" -m pip install --disable-pip-version-check --no-cache-dir "${CLONE}[voice]"
    as_user "$root$VENV/bin/python" -m wolfmoot voice --data "$(data_folder)" "${voice_from[@]}"
    restart_service
}

# config.txt as it was before the installer touched it.
boot_without_ours() {
    awk -v begin="$BEGIN" -v end="$END" -v off="$OFF" '
        { line = $0; sub(/\r$/, "", line) }
        line == begin { inside = 1; held = ""; next }
        line == end { inside = 0; held = ""; next }
        index($0, off) == 1 { $0 = substr($0, length(off) + 1) }
        inside { held = held $0 "\n"; next }
        { print }
        # With the closing mark lost, what follows may belong to the owner, so it stays.
        END { printf "%s", held }
    ' "$root$BOOT"
}

set_boot() {
    [[ $(<"$root$BOOT") == "$1" ]] || reboot=true
    put "$BOOT" - "$1"
}

install_boot() {
    step "Pins: SPI on; I2C, 1-Wire, I2S and the activity light off"
    local theirs
    theirs=$(boot_without_ours | sed -E "s/^[[:space:]]*dtoverlay=($CLASHES)/$OFF&/")
    grep -F -- "$OFF" <<<"$theirs" | sed "s/^$OFF/turned off, since it takes our pins: /" || true
    set_boot "$(printf '%s\n' "$theirs" "$BEGIN" "$(<"$HERE/config.txt")" "$END")"
}

install_access() {
    step "Access for $user to the pins, the pods, the speaker and power-off"
    local group
    for group in "${DEVICE_GROUPS[@]}"; do
        system groupadd --force --system "$group"
        system usermod --append --groups "$group" "$user"
    done
    put "$UDEV" 644 "$(<"$HERE/udev.rules")"
    put "$POLKIT" 644 "$(filled_in polkit.rules)"
    if booted; then
        system udevadm control --reload
        system udevadm trigger --action=add --subsystem-match={gpio,spidev,tty,sound,hidraw,input}
    fi
}

# False in a chroot, as when an SD card's image is being prepared.
booted() { [[ -n $root || -d /run/systemd/system ]]; }

install_service() {
    step "The service, which starts the table at boot"
    put "$UNIT" 644 "$(filled_in wolfmoot.service)"
    system systemctl enable wolfmoot.service
    if booted; then system systemctl daemon-reload; fi
    restart_service
}

restart_service() {
    if booted && ! $reboot; then system systemctl try-restart wolfmoot.service; fi
}

install_screen() {
    step "The board on the HDMI screen"
    grep -Eq '^[[:space:]]*dtoverlay=vc4-f?kms-v3d' "$root$BOOT" ||
        echo "Warning: the screen will stay black until $BOOT has the line dtoverlay=vc4-kms-v3d"
    # Starting it now would end a desktop or a login that this may be running in.
    [[ -f $root$SCREEN_UNIT ]] || reboot=true
    put "$SCREEN_UDEV" 644 "$(<"$HERE/screen.rules")"
    put "$SCREEN_UNIT" 644 "$(filled_in wolfmoot-screen.service)"
    # Only when asked, so that an update does not undo the owner's `systemctl disable`.
    if $screen; then system systemctl enable wolfmoot-screen.service; fi
    if booted; then
        system systemctl daemon-reload
        system systemctl try-restart wolfmoot-screen.service
    fi
}

install_all() {
    check_system
    check_user
    install_packages
    install_program
    install_boot
    install_access
    install_settings
    install_service
    if has_screen; then install_screen; fi
    # Last, so that a download that fails leaves a table that works.
    if $voice; then install_voice; fi
    if $reboot; then
        finish "Installed. Plug the speaker in and restart the Pi: sudo reboot"
    else
        finish "Up to date. If the table is not running: sudo systemctl start wolfmoot"
    fi
}

uninstall_all() {
    step "Removing Wolfmoot"
    local unit
    for unit in "$SCREEN_UNIT" "$UNIT"; do
        [[ -f $root$unit ]] || continue
        if booted; then system systemctl stop "${unit##*/}"; fi
        system systemctl disable "${unit##*/}"
    done
    run rm -f -- "$root$UNIT" "$root$UDEV" "$root$POLKIT" "$root$LAUNCHER" "$root$SCREEN_UNIT" "$root$SCREEN_UDEV"
    run rm -rf -- "$root$VENV"
    if [[ -f $root$BOOT ]]; then set_boot "$(boot_without_ours)"; fi
    if booted; then
        system systemctl daemon-reload
        system udevadm control --reload
    fi
    finish "Removed. Settings, tags and games are still in ~/.local/share/wolfmoot. Restart to free the pins."
}

finish() {
    if $dry; then printf '\nThat was a dry run: nothing was changed.\n'; else printf '\n%s\n' "$1"; fi
}

read_flags "$@"
if $remove && { $phones || $voice || $screen || [[ -n $table ]]; }; then
    fail "--uninstall goes with no flag for seats, the screen or the voice."
fi
[[ -n $root ]] || $dry || ((EUID == 0)) || fail "it needs sudo: sudo $0 $*"
if $remove; then uninstall_all; else install_all; fi
