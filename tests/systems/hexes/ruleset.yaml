# Party-wide x-in-6 rolls, terrain multipliers, no roles, and a rest day in every seven.
format: 1
title: Six-Mile Hexes
text: The party moves as one, and a single die settles everything.
icon: map

dice: {roll: d6, succeeds: at most, target: Chance, written: "{n}-in-6"}

day:
  distance: speed
  phases:
    morning:
      icon: sunrise
      checklist: [Every seventh day is a day of rest., On any other day roll to stray.]
      steps: [day of rest, stray]
    afternoon:
      icon: sun
      encounters: yes
      checklist: [Roll to hunt.]
      steps: [hunt]
    night:
      icon: moon
      checklist: [Everyone eats.]
      steps: [supper]

activities:
  stray:
    icon: compass
    rolled by: party
    when: not resting
    check: {dc: straying}
    success: {name: Lost, roll: lost}
    failure: {name: On course, gain: {progress: speed}}
  hunt:
    icon: bow
    rolled by: party
    check: {dc: 1}
    success: {gain: {rations: 1d6}}

tables:
  speed:
    unit: miles
    rows:
      - {value: 24, text: Open country}
      - {times: 3/2, when: road}
      - {times: 2/3, when: forest or hills or desert}
      - {times: 1/2, when: mountains or swamp}
      - {times: 0, when: day % 7 = 0}
  straying:
    rows:
      - {dc: 0, when: road}
      - {dc: 1, usual: yes, text: Open country}
      - {dc: 2, when: forest or hills or mountains}
      - {dc: 3, when: swamp or desert}

rules:
  day of rest:
    when: day % 7 = 0
    then: {grant: resting}
  easy hunting:
    when: resting
    changes: [hunt]
    bonus: 2
  supper:
    then: {lose: {rations: party}}

tags:
  resting: {title: a day of rest, shared: yes}

tracks:
  progress: {kind: progress, unit: miles}
  rations: {kind: supply, start: 14 * party}

world:
  encounter chance: {die: 6, at least: 6}
  discovery chance: {die: 6, at least: 6}
