# shellcheck shell=bash
# Bash completion for dragonkeep, dragonkeep-editor and dragonkeep-cli.
# Commands, options and their values come from the programs' own --help. Where nothing matches,
# Bash offers file names.

_dragonkeep() {
  local program=${1/#\~/$HOME} word=$2 previous=$3 pick
  local -a command=("$program")

  # Bash splits "--dragon=auto" into three words.
  if [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  if [[ $program == *dragonkeep-cli && $COMP_CWORD -gt 1 ]]; then
    command+=("${COMP_WORDS[1]}")
  fi

  if [[ $word == -* ]]; then
    pick='s/^ +(-[^ ], )?(--[a-z-]+).*/\2/p'
  elif [[ $previous =~ ^--[a-z-]+$ ]]; then
    # Values are listed as "--dragon=off|auto" or as "--difficulty=NAME  easy, normal or hard".
    pick="/^ +$previous=/ {
      s/.*=(([a-z]+\|)+[a-z]+) .*/\1/; t found
      s/.*[ :] (([a-z0-9-]+, )+[a-z0-9-]+) or ([a-z0-9-]+)$/\1 \3/; t found
      d; :found; y/|,/  /; p
    }"
  elif [[ $program == *dragonkeep-cli && $COMP_CWORD -eq 1 ]]; then
    pick='s/^  ([a-z]+)  .*/\1/p'
  else
    COMPREPLY=()
    return
  fi

  local choices
  choices=$(LC_ALL=C "${command[@]}" --help 2>/dev/null | sed -n -E "$pick")
  if [[ $word == -* && -z $choices && $COMP_CWORD -eq 1 ]]; then
    choices='--help --version'
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _dragonkeep dragonkeep dragonkeep-editor dragonkeep-cli
