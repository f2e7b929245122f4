#compdef flambeau
# Completion for zsh. It reads the program's own help, so that the two cannot differ.
local word help
local -a command commands choices
for word in ${words[2,CURRENT-1]} ''; do
    help=$(${~words[1]} $command --help 2>/dev/null)
    commands=(${(f)"$(sed -n '/^Subcommands:/,/^$/s/^  \([a-z]\+\)  */\1:/p' <<<$help)"})
    [[ $word && ${commands[(r)${(b)word}:*]} ]] || break
    command+=($word)
done
choices=(${(s:|:)$(awk -v option=$words[CURRENT-1] '$1 == option && $2 ~ /[|]/ { print $2 }' <<<$help)})
if [[ $PREFIX == -* ]]; then
    compadd -- ${(f)"$(sed -n 's/^  \(-[a-z],\)\?\(--[a-z-]\+\).*/\2/p' <<<$help)"}
elif (($#choices)); then
    compadd -a choices
elif (($#commands)); then
    _describe command commands
else
    _files
fi
