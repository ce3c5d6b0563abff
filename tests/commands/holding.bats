# --skip-invalid holds back what is faulty and new, and never what is published.

load common
load nightly

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    lean_federation
}

published() {
    sed 1d out/current/tables/tournaments.csv | cut -d, -f1 | xargs
}

archive() {
    mkdir -p federation/results/archive
    printf '%s\n' id,name,start one,One,2025-01-04 two,Two,2025-01-18 "three,Three,$1" \
        >federation/results/archive/tournaments.csv
    printf '%s\n' tournament,round,player_a,player_b,result,score_a,score_b one,1,1,2,a,90,20 \
        three,1,5,6,a,90,20 "${@:2}" >federation/results/archive/games.csv
}

@test "a faulty new tournament is held back, told once, and published when mended" {
    tournament bad 2025-04-05 1,1,77,a,90,20
    tournament good 2025-04-12 1,3,4,a,90,20
    run -0 night --skip-invalid
    reports results/bad/games.csv:2 warning unknown-player
    contains "$output" 'tournament "bad" is held back'
    same "$(published)" 'brume good'
    run -0 night --skip-invalid
    same "$output$(status_of counts.held_back)" 1
    run -65 night
    tournament bad 2025-04-05 1,1,2,a,90,20
    night --quiet --skip-invalid
    is_fresh
}

@test "the rest of the same archive goes out, whichever stage finds the fault" {
    for row in two,1,3,3,a,90,20 two,first,3,4,a,90,20; do
        rm -rf out
        archive 2025-02-01 "$row"
        night --quiet --skip-invalid
        same "$(published)" 'one three brume'
    done
    rm -r out
    archive 2025-02-31 two,1,3,4,a,90,20
    night --quiet --skip-invalid
    same "$(published)" 'one two brume'
}

@test "an archive's row of no known tournament stops the run, since any could have lost it" {
    archive 2025-02-01 two,1,3,4,a,90,20 tow,1,7,8,a,90,20
    run -65 night --skip-invalid
    contains "$output" '[unknown-tournament]'
}

@test "a tournament that needs the newcomers of a held one waits with it" {
    tournament bad 2025-04-05 1,30,30,a,90,20
    printf 'id,name\n30,Nouvelle Venue\n' >federation/results/bad/players.csv
    tournament next 2025-04-12 1,30,4,a,90,20
    night --quiet --skip-invalid
    same "$(published) $(status_of counts.held_back)" 'brume 2'
    rm -r federation/results/{bad,next}
    is_fresh
}

@test "unreadable submissions are held back" {
    echo 'not a workbook' >federation/results/broken.xlsx
    tournament quote 2025-04-05 '1,1,"2,a,90,20'
    tournament yaml 2025-04-05 1,1,2,a,90,20
    echo 'name: [' >federation/results/yaml/tournament.yaml
    tournament nameless 2025-04-05 1,1,2,a,90,20
    rm federation/results/nameless/tournament.yaml
    night --quiet --skip-invalid
    same "$(published)" brume
}

@test "a new copy of a published tournament is held back, whichever is read first" {
    night --quiet
    cp -r federation/results/brume federation/results/a-copy
    cp -r federation/results/brume federation/results/z-copy
    run -0 night --skip-invalid
    same "$(published) $(status_of counts.held_back)" 'brume 2'
}

@test "a published tournament is never held back, even with --allow-removal" {
    tournament folder 2025-04-05 1,1,2,a,90,20
    echo 'id: lasting' >>federation/results/folder/tournament.yaml
    night --quiet
    cp -r federation sound
    echo 2,1,77,a,90,20 >>federation/results/folder/games.csv
    run -65 night --skip-invalid --allow-removal
    reports results/folder/games.csv:3 error unknown-player
    contains "$output" '[already-published]'

    cp sound/results/folder/* federation/results/folder
    echo 'name: [' >federation/results/folder/tournament.yaml
    run -65 night --skip-invalid --allow-removal
    contains "$output" '[already-published]'
    same "$(published)" 'brume lasting'
}

@test "nor is one of its pools" {
    for pool in A B; do
        tournament "pool-$pool" 2025-04-05
        printf 'id: cup\nname: Cup\nstart: 2025-04-05\n' >"federation/results/pool-$pool/tournament.yaml"
    done
    printf 'pool,round,player_a,player_b,score_a,score_b\nA,1,1,2,90,20\n' >federation/results/pool-A/games.csv
    printf 'pool,round,player_a,player_b,score_a,score_b\nB,1,3,4,90,20\n' >federation/results/pool-B/games.csv
    night --quiet
    echo 'name: [' >federation/results/pool-B/tournament.yaml
    run -65 night --skip-invalid
    contains "$output" '[already-published]'
}

@test "a fault in the register is never skipped" {
    echo 'nine,Nobody,,' >>federation/players.csv
    run -65 night --skip-invalid
    [ ! -e out/current ]
}
