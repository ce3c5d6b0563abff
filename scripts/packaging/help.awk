# Reads a command's English --help into its parts, for man.awk and completion.awk.
# usage[], text[] and example[] hold lines; option[] and meaning[] hold the options; for the
# overview, command[] and summary[] hold the commands. Each has its count in count[].

/^(Options|Common options):$/ { part = "option"; next }
/^Examples?:$/ { part = "example"; next }
/^Commands:$/ { part = "command"; next }
NR == 1 { part = "usage"; sub(/^Usage:/, " ") }
/^[^ ]/ || (part == "usage" && $0 == "") { part = "text" }

part == "text" { text[++count[part]] = $0 }
part == "text" || $0 == "" { next }

{
    indent = match($0, /[^ ]/) - 1
    line = substr($0, indent + 1)
    gap = match(line, /  +/)
    head = gap ? substr(line, 1, gap - 1) : line
    rest = gap ? substr(line, gap + RLENGTH) : ""
}

part == "usage" { usage[++count[part]] = line }
part == "example" { example[++count[part]] = substr($0, 3) }
part == "command" { command[++count[part]] = head; summary[count[part]] = rest }
part == "option" && indent == 2 { option[++count[part]] = head; meaning[count[part]] = rest }
part == "option" && indent > 2 {
    meaning[count[part]] = meaning[count[part]] (meaning[count[part]] == "" ? "" : " ") line
}
