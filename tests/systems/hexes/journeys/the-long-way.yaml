title: The Long Way
seed: tenfoot
route:
  - {terrain: road, distance: 72}
  - {terrain: forest, distance: 96}
  - {terrain: mountains, distance: 60}
