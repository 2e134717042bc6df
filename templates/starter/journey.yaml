# A trip. 'handbook build' prints it three ways: pre-rolled for the GM, played through as a
# montage, and blank for the players.
title: The First Trip
seed: first-light   # any text. Change it for other dice

route:   # distances are in __UNIT__
  - name: The Old Way
    terrain: __FIRST__
    distance: __DISTANCE__
    landmarks: [A leaning milestone]
  - name: The Last Stretch
    terrain: __SECOND__
    distance: __DISTANCE__
    secret: Someone is following the party.   # only on the GM's sheets
