# Seating a Diplomacy cup's next games.

load common

TOUR=$ROOT/fixtures/diplomacy

# A cup without games, for which players 101 to $1 have signed up.
new_cup() {
    mkdir cup
    printf 'name: Coupe\nstart: 2026-01-10\nclass: web\n' >cup/tournament.yaml
    echo game,kind,platform,power,player,centres >cup/games.csv
    { echo player,kind,platform,withdrawn && seq 101 "$1"; } >cup/registrations.csv
}

# The fixture's cup in progress, whose best are 107 108 104 105 114 111 103, then 102 and 112.
after_round1() {
    new_cup 116
    cp "$TOUR/results/coupe-2025/games.csv" cup
}

seat() {
    palmares pair "$TOUR" cup --kind "$@"
}

seated() {
    seat "$@" 2>notes | tail -n +2 | cut -d, -f5 | sort | xargs
}

# Seats the games, and ends them with uneven counts.
play() {
    seat "$@" 2>>notes | awk 'NR > 1 { print $0 int(NR * NR + NR / 7) % 7 }' \
        >>cup/games.csv
}

@test "a whole cup is seated without a repeated power, and check accepts it" {
    new_cup 114
    play blitz --platform conspiracy
    play negotiation
    play blitz
    play negotiation --platform conspiracy
    play final
    play classification
    same "$(tail -n +2 cup/games.csv | cut -d, -f5 | sort | uniq -c | awk '{ print $1 }' | uniq)" 5
    same "$(cut -d, -f4,5 cup/games.csv | sort | uniq -d)" ''
    contains "$(cat notes)" '2 tables of seven, with 18 repeated meetings'
    run -0 palmares check "$TOUR" cup --as-of 2026-12-31
    contains "$output" 'no errors'
}

@test "games in progress count as history, under the cup's own names for the powers" {
    new_cup 107
    seat blitz 2>notes | sed 's/Austria/AUTRICHE/; s/England/ENG/' >cup/games.csv
    seat negotiation 2>notes | tail -n +2 >>cup/games.csv
    contains "$(cat notes)" '21 repeated meetings between two players and 0 repeated powers'
    same "$(grep -c -e ,AUTRICHE, -e ,ENG, cup/games.csv)" 4
    same "$(cut -d, -f4,5 cup/games.csv | sort | uniq -d)" ''
}

@test "a seed repeats its draw, and another gives another" {
    new_cup 114
    same "$(seat blitz --seed 5)" "$(seat blitz --seed 5)"
    [ "$(seat blitz --seed 5)" != "$(seat blitz --seed 6)" ]
}

@test "the last to sign up wait, behind them the penalised, and the excluded do not play" {
    after_round1
    same "$(seated blitz --platform conspiracy)" "$(seq 101 115 | grep -v 110 | xargs)"
    contains "$(cat notes)" 'On the waiting list, in order: Cosaque, Dreadnought.'
    sed -i 's/,110,0,yes,2$/,110,0,yes,4/' cup/games.csv
    echo 101,blitz,,yes >>cup/registrations.csv
    same "$(seated blitz --platform conspiracy)" "$(seq 102 116 | grep -v 110 | xargs)"
    lacks "$(cat notes)" waiting
    run -65 seat negotiation
    reports cup/tournament.yaml:1 error few-registrations
}

@test "the best seven play the final, and a withdrawal passes the seat on" {
    after_round1
    same "$(seated final)" '103 104 105 107 108 111 114'
    echo 107,final,,yes >>cup/registrations.csv
    same "$(seated final --absent 108)" '102 103 104 105 111 112 114'
    contains "$(cat notes)" 'Hermine, of rank 1, has withdrawn'
}

@test "a tie for a seat in the final is left to the organiser" {
    new_cup 114
    local power centres=(8 7 6 5 4 3 1)
    for power in {0..13}; do
        echo "g$((power / 7)),blitz,diplomania,P$((power % 7)),$((101 + power)),${centres[power % 7]}"
    done >>cup/games.csv
    run -65 seat final
    contains "$output" 'Gambit, Sirocco are level for 1 seat'
    same "$(seated final --absent 104)" '101 102 103 108 109 110 111'
}

@test "the final comes once, before the classification games" {
    after_round1
    run -0 seat classification
    reports cup/tournament.yaml:1 warning final-not-seated
    seat final 2>notes | tail -n +2 >>cup/games.csv
    same "$(seated classification)" '101 102 106 109 112 113 115'
    run -65 seat final
    reports cup/tournament.yaml:1 error two-finals
}

@test "the sheet shows pseudonyms, and no name or ID" {
    after_round1
    seat final --html --seed 1 2>notes | sed '/<style/,/<\/style>/d' >sheet.html
    contains "$(cat sheet.html)" Hermine
    lacks "$(cat sheet.html)" figure.
    tail -n +2 "$TOUR/players.csv" | cut -d, -f1,2 | tr , '\n' >identities
    run -1 grep -wFf identities sheet.html notes
}
