# Quiet nights, news, the guards, and what OUT may be.

load common
load nightly

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    lean_federation
}

@test "a night without news prints nothing, reads no result and writes only status.json" {
    tournament small 2025-04-05 1,1,2,a,90,20
    run -0 night
    contains "$output" '[not-counted]'
    same "$(status_of outcome) $(status_of counts.games) $(status_of counts.players)" 'published 13 8'
    before=$(snapshot out)
    touch federation/players.csv
    FAULT_TRACE=$PWD/trace run -0 night --as-of 2025-12-30
    same "$output" ''
    same "$(snapshot out)" "$before"
    same "$(cut -d' ' -f1 trace | grep -v mkdir | xargs)" 'write rename'
    same "$(status_of outcome) $(status_of as_of) $(status_of release)" 'unchanged 2025-12-30 1'
    PALMARES_TIMINGS=1 run -0 night
    lacks "$output" 'timing ingest'
}

@test "an edit that changes nothing published is no release" {
    night --quiet
    before=$(snapshot out/current)
    echo '# A remark.' >>federation/federation.yaml
    run -0 night
    same "$output $(releases) $(status_of outcome)" ' 1 unchanged'
    same "$(snapshot out/current)" "$before"
}

@test "news comes once: a tournament on its last day, its warnings, and no old ones" {
    tournament old 2025-04-05 1,1,2,a,90,20
    tournament later 2025-06-03 1,3,4,a,90,20
    night --quiet
    run -0 night --as-of 2025-06-02
    same "$output" ''
    sed -i '1i # Moves every line down.' federation/results/old/tournament.yaml
    run -0 night --as-of 2025-06-03
    contains "$(section 'New tournaments')" 'Open later (later): end 2025-06-03, players 2, status rated'
    contains "$(section 'Ratings: players of the new tournaments')" 'Céleste Rouvraie (3)'
    contains "$output" 'results/later/tournament.yaml'
    lacks "$output" 'results/old/'
}

@test "a dated row of the register comes into force on its day" {
    sed -i '1s/$/,from/; 2,$s/$/,/' federation/players.csv
    echo '1,Aliénor Vauchamp,BE,Garde du Ponant,2025-07-01' >>federation/players.csv
    night --quiet
    run -0 night --as-of 2025-07-01
    contains "$(section Register)" 'Aliénor Vauchamp (1): country FR → BE'
    is_fresh --as-of 2025-07-01
}

@test "New Year brings the penalty and the champions" {
    echo 'opening_date: 2024-01-01' >>federation/federation.yaml
    sed -i '1s/$/,rating/; 2,$s/$/,/' federation/players.csv
    echo '9,Ivo Dormant,FR,,1400' >>federation/players.csv
    night --quiet --as-of 2025-12-30
    run -0 night --as-of 2025-12-31
    contains "$(section 'Year-end penalty')" '31 December 2025: 1 inactive player loses points'
    contains "$(section 'Ratings: lowered for inactivity')" 'Ivo Dormant (9): rating 1300 → 1250 (-50)'
    contains "$(section 'New champions')" '2025, FR, Aliénor Vauchamp (1)'
    run -0 night --as-of 2026-01-01
    same "$output" ''
    is_fresh --as-of 2026-01-01
}

@test "changes are found by content: a game, a rulebook's file, the site's files, the program" {
    mkdir rules
    echo 'rulebook: ../rules/ours.yaml' >>federation/federation.yaml
    echo 'rulebook: adg' >rules/ours.yaml
    night --quiet
    PALMARES_TIMINGS=1 run -0 night
    lacks "$output" 'timing ingest'

    cp -p federation/results/brume/games.csv dated
    correct_first_game
    touch -r dated federation/results/brume/games.csv
    night --quiet
    is_fresh
    echo 'elo: {initial: 1200}' >rules/ours.yaml
    run -0 night
    contains "$(section 'Ratings: other changes.*')" '(+200)'

    mkdir federation/site
    PALMARES_TIMINGS=1 run -0 night
    contains "$output" 'timing ingest'
    PALMARES_TIMINGS=1 run -0 palmares run federation -o out --as-of 2025-06-01
    contains "$output" 'timing ingest'
}

@test "a rerun writes only what changes, never into a published file; --full writes all" {
    night --quiet
    cp -al out/current linked
    cp -a out/current copied
    correct_first_game
    night --quiet
    diff -r linked copied
    while read -r file; do
        if cmp -s "copied/$file" "out/current/$file"; then
            [ "linked/$file" -ef "out/current/$file" ]
        fi
    done < <(find out/current -type f -printf '%P\n')
    [ linked/tables/tournaments.csv -ef out/current/tables/tournaments.csv ]

    night --full
    same "$(find out/current -type f -links +1)" ''
    same "$(releases) $(status_of counts.files_kept)" '3 0'
    is_fresh
}

@test "a release that was edited, cut or removed is repaired" {
    night --quiet
    sed -i s/Vauchamp/Vauchamq/ out/current/tables/ratings.csv out/current/site/en/players/1.html
    night --quiet
    is_fresh
    rm out/current/palmares.sqlite
    night --quiet
    diff -r fresh/current out/current
    rm -r out/current
    night --quiet
    diff -r fresh/current out/current
}

@test "current is readable by all and private by none, whatever the umask" {
    (umask 077 && night --quiet)
    same "$(find out -name private -prune -o \( ! -perm -444 -o -type d ! -perm -555 \) -print)" ''
    same "$(stat -c %a out/private)" 700
}

@test "a terminal gets progress and a summary" {
    command='faulty run federation -o out --as-of 2025-06-01'
    run -0 script -qec "$command" /dev/null
    contains "$output" 'Reading and checking'
    contains "$output" 'Release 1 is published: 1 tournament, 12 games, 8 players.'
    run -0 script -qec "$command --lang fr" /dev/null
    contains "$output" 'Rien de nouveau'
}

@test "bad data stops the run each night, and keeps the site" {
    night --quiet
    before=$(snapshot out/current)
    tournament bad 2025-04-05 1,1,77,a,90,20
    for _ in 1 2; do
        run -65 night
        reports results/bad/games.csv:2 error unknown-player
    done
    same "$(snapshot out/current)" "$before"
    same "$(status_of outcome) $(status_of error_codes) $(status_of release)" 'failed ["unknown-player"] 1'
}

@test "a vanished tournament needs --allow-removal, whatever is lost of OUT" {
    tournament second 2025-04-05 1,1,2,a,90,20
    night --quiet
    cp -a out whole
    rm -r federation/results/second
    for lost in nothing current private; do
        rm -rf out
        cp -a whole out
        rm -rf "out/$lost"
        run -65 night --full
        reports palmares error tournament-vanished
        contains "$output" --allow-removal
    done
    rm -r out
    mv whole out
    run -0 night --allow-removal
    contains "$(section 'Tournaments withdrawn')" second
    is_fresh
}

@test "the guard is named when results/ has gone, or a tournament has taken its newcomers away" {
    tournament first 2025-04-05 1,1,30,a,90,20
    printf 'id,name\n30,Nouvelle Venue\n' >federation/results/first/players.csv
    tournament second 2025-04-12 1,2,30,a,90,20
    night --quiet
    for gone in results/first results; do
        rm -r "federation/$gone"
        run -65 night
        reports palmares error tournament-vanished
    done
}

@test "a date mistyped into the future is a removal too" {
    night --quiet
    sed -i s/2025-03/2052-03/ federation/results/brume/tournament.yaml
    run -65 night
    reports palmares error tournament-vanished
}

@test "an earlier date needs --allow-earlier, and that alone" {
    echo 'closed_through: 2025' >>federation/federation.yaml
    night --quiet --as-of 2026-02-02
    run -65 night --as-of 2026-02-01
    reports palmares error earlier-date
    contains "$output" --allow-earlier
    night --quiet --as-of 2026-02-01 --allow-earlier
    night --as-of 2026-02-01
    night --quiet --as-of 2025-02-01 --allow-earlier
    is_fresh --as-of 2025-02-01
}

@test "a closed season's champion needs --allow-new-champion" {
    echo 'closed_through: 2025' >>federation/federation.yaml
    night --quiet --as-of 2026-01-05
    printf 'player,points\n1,100\n' >federation/results/brume/penalties.csv
    run -65 night --as-of 2026-01-05 --dry-run
    contains "$(section 'No longer champion')" '2025, FR, Aliénor Vauchamp (1)'
    mv out/private private
    run -65 night --as-of 2026-01-05
    rm -r out/private
    mv private out
    run -65 night --as-of 2026-01-05
    reports palmares error champion-changes
    contains "$output" --allow-new-champion
    run -0 night --as-of 2026-01-05 --allow-new-champion
    contains "$(section 'New champions')" '2025, FR, '
}

@test "a champion who is merged or hidden is the same champion, and still defended" {
    echo 'closed_through: 2025' >>federation/federation.yaml
    sed -i '1s/$/,merged_into,anonymous/; 2,$s/$/,,/' federation/players.csv
    night --quiet --as-of 2026-01-05
    sed -i '2s/,,$/,20,/' federation/players.csv
    echo '20,Aliénor Vauchamp,FR,Garde du Ponant,,' >>federation/players.csv
    run -0 night --as-of 2026-01-05
    contains "$(section 'Merged IDs')" '(1) → Aliénor Vauchamp (20)'
    lacks "$output" 'Results that differ'
    sed -i '3,$s/,$/,yes/' federation/players.csv
    night --quiet --as-of 2026-01-05
    printf 'player,points\n1,100\n' >federation/results/brume/penalties.csv
    run -65 night --as-of 2026-01-05
    reports palmares error champion-changes
}

@test "publish has the guards and the journal of run" {
    night --quiet
    run -65 "$ROOT/scripts/rebuild.sh" federation out 2025-05-01
    contains "$output" --allow-earlier
    correct_first_game
    run -0 "$ROOT/scripts/rebuild.sh" federation out 2025-06-01
    contains "$output" 'Results that differ'
    cp "$ROOT/fixtures/small/results/brume/games.csv" federation/results/brume
    night --quiet
    same "$(releases)" 3
    is_fresh
}

@test "an OUT that holds other files is refused, and left as it was" {
    for file in notes.txt .profile current/index.html private/next/diary status.json; do
        rm -rf out
        mkdir -p "$(dirname "out/$file")"
        echo mine >"out/$file"
        before=$(find out -printf '%p %s\n')
        run -64 night
        reports out error foreign-output
        same "$(find out -printf '%p %s\n')" "$before"
    done
    rm -r out
    echo mine >out
    run -64 night
    reports out error foreign-output
}

@test "a stranger's file or link in current is never deleted" {
    night --quiet
    echo mine >out/current/tables/mine.csv
    correct_first_game
    run -64 night --full
    contains "$output" '"tables/mine.csv"'
    mv out/current/tables/mine.csv .
    mv out/current elsewhere
    ln -s ../elsewhere out/current
    run -64 night
    [ -f elsewhere/palmares.sqlite ]
}

@test "an OUT inside results/ is refused, by whichever path" {
    mkdir disk
    ln -s federation/results shortcut
    ln -s ../../disk federation/results/disk
    for out in federation/results federation/results/a/b shortcut/out federation/results/disk/out \
        "$PWD/new/../federation/results/out" federation/site/out; do
        run -64 palmares run federation -o "$out"
        reports "$out" error foreign-output
    done
    (cd federation/results && run -64 palmares publish work -o out)
    same "$(echo federation/results/* disk/*)" 'federation/results/brume federation/results/disk disk/*'
    faulty run federation -o federation/results/../out --quiet
}
