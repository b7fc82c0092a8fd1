# shellcheck shell=bash
# Bash completion for dragonkeep, dragonkeep-editor and dragonkeep-cli.
# Options come from the programs' own --help. Where nothing matches, Bash offers file names.

_dragonkeep_options() {
  "$@" --help 2>/dev/null | grep -o -E '^ +(-[^ ], )?--[a-z-]+' | grep -o -E -e '--[a-z-]+'
}

_dragonkeep() {
  local program=${1/#\~/$HOME} word=$2 previous=$3 choices=
  local -a command=("$program")

  # Bash splits "--dragon=auto" into three words.
  if [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  if [[ $program == *dragonkeep-cli && $COMP_CWORD -gt 1 ]]; then
    command+=("${COMP_WORDS[1]}")
  fi

  case $previous in
    --difficulty) choices='easy normal hard' ;;
    --dragon) choices='off auto' ;;
    --favour) choices='start home' ;;
    --setting) choices='park desert beach snow' ;;
    --tower) choices='archer axeman gunner' ;;
    *dragonkeep-cli)
      choices='new check convert render route simulate advise solve balance tune generate'
      ;;
  esac
  if [[ $word == -* ]]; then
    choices=$(_dragonkeep_options "${command[@]}")
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _dragonkeep dragonkeep dragonkeep-editor dragonkeep-cli
