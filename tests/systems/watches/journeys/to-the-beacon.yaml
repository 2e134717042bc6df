title: To the Beacon
seed: tallow
route:
  - {terrain: road, distance: 3}
  - {terrain: tundra, distance: 4}
