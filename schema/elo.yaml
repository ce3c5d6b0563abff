# The ratings of a rulebook that has none of its own. Adding an `elo` section under `rules` turns
# them on, and each key that the section leaves out is taken from here.
initial: 1000
odd_player_rating: 1000
scale: 500              # the lead that makes a win ten times likelier than a loss
no_gain_lead: 500       # this far above the opponent, nothing can be gained; empty for no limit
rounding: toward-zero   # or down, nearest
basis: game             # or tournament: every game from the ratings at its start
rate_forfeits: no
k:
  novice: 50            # with fewer than novice_games
  novice_games: 10
  standard: 30
  expert: 15            # with more than expert_games, from expert_rating
  expert_games: 10
  expert_rating: 1400
inactivity: []
titles: []
