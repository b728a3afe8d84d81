# shellcheck shell=bash
# Bash completion for crcsum. Where it offers nothing, bash completes file names.

_crcsum() {
  local command=$1 word=$2 previous=$3 choices name
  case $previous in
    -a | --algorithm)
      mapfile -t COMPREPLY < <("$command" --list-algorithms | while read -r name; do
        [[ ${name^^} != "${word^^}"* ]] || echo "$name"
      done)
      compopt +o filenames 2>/dev/null || true # Or it would show only what follows each slash.
      return 0
      ;;
    -C | --directory | --unlisted) choices=(-d) ;;
    --encoding) choices=(-W "$(iconv -l | tr -d / | tr '[:upper:]' '[:lower:]')") ;;
    *)
      [[ $word == -* ]] || return 0
      choices=(-W "$("$command" --help | grep -oE -- '--[a-z0-9-]+' | sort -u)")
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen "${choices[@]}" -- "$word")
}

complete -o default -o filenames -F _crcsum crcsum
