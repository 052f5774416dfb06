# Compares two JSON answers, $old from a release and $new from this program. Prints a line for each
# field of $old that is missing from $new or has another value. $new may have more fields.

# Sentences for people may be reworded, and the others depend on the clock or the release.
def may_change: IN("attention", "barred", "does", "error", "help", "message", "next", "skipped",
    "usage", "why", "backup", "engine", "export", "file", "made_ms", "version");

def without_comments: split("\n") | map(select(test("^(#|$)") | not));

def losses($path; $old; $new):
    if ($old | type) != ($new | type) then
        "\($path): was \($old | tojson), is \($new | tojson)"
    elif ($old | type) == "object" then
        ($old | keys[]) as $key
        | if $new | has($key) | not then "\($path).\($key): is missing"
          elif ($key | may_change) and ($old[$key] | type) == ($new[$key] | type) then empty
          else losses("\($path).\($key)"; $old[$key]; $new[$key]) end
    elif $path | IN(".commands", ".game_commands", ".options") then
        $old[] as $row
        | select(all($new[]; [losses($path; $row; .)] != []))
        | "\($path): \($row.name) is missing"
    elif ($old | type) == "array" then
        (range([$old, $new | length] | max)) as $i | losses("\($path)[\($i)]"; $old[$i]; $new[$i])
    elif $old == $new or ($path == ".text" and ($old | without_comments) == ($new | without_comments)) then
        empty
    else
        "\($path): was \($old | tojson), is \($new | tojson)"
    end;

# A profile is all timings, so only its fields and their types are compared.
def comparable:
    if has("cycles") then .cycles |= .[:1] | walk(scalars |= type) else . end;

losses(""; $old | comparable; $new | comparable)
