# What a script would do: final ratings alone, from an archive's games.csv in date order. It has no
# checks, penalties, standings, ledger or championship.
BEGIN {
    FS = ","
    points["a"] = points["abandon-b"] = 1
    points["b"] = points["abandon-a"] = 0
}

function gain(played, rating, lead, score,    k, step) {
    k = played < 10 ? 50 : played > 10 && rating >= 1400 ? 15 : 30
    step = int(k * (score - 1 / (1 + 10 ^ (-lead / 500))))
    return lead >= 500 && step > 0 ? 0 : step
}

# Ratings are kept as their distance from 1000, which an unset entry then stands for.
FNR > 1 {
    first = above[$3]
    second = above[$4]
    score = $5 in points ? points[$5] : 0.5
    above[$3] = first + gain(count[$3]++, 1000 + first, first - second, score)
    above[$4] = second + gain(count[$4]++, 1000 + second, second - first, 1 - score)
}

END {
    for (player in above)
        print player FS (1000 + above[player])
}
