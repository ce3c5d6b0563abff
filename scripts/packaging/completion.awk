# Writes one arm of a shell `case` from what help.awk read. Variable: name.
END {
    for (i = 1; i <= count["option"]; i++) {
        total = split(option[i], words, /,? /)
        for (k = 1; k <= total; k++)
            if (words[k] ~ /^--/)
                options = options (options == "" ? "" : " ") words[k]
    }
    printf "    %s) echo '%s' ;;\n", name, options
}
