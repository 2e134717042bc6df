# 2d6 in three bands, one move against rolled targets, and a progress track.
format: 1
title: Embers on the Road
text: Every stage of the road is a move, and most moves have a price.
icon: lantern

dice: {roll: 2d6, target: Score, written: "{n}+", modifiers: [-1, 0, 1, 2, 3]}

stats: {wits: Wits, grit: Grit, heart: Heart}

day:
  called: stage
  distance: 2
  phases:
    the road:
      icon: boot
      encounters: yes
      checklist: [Each traveller picks a move., Roll the moves and mark progress.]
      steps: [move]
    the fire:
      icon: campfire
      camp: yes
      checklist: [Spend one supply., Someone faces the dark.]
      steps: [break bread, face the dark]

kinds:
  move: {chosen: each day, plural: Moves}

activities:
  blaze the trail:
    kind: move
    icon: compass
    text: When you lead the company into unknown country, roll with Wits.
    check: {abilities: [wits]}
    award: best
    failure: {name: Miss, roll: lost}
    tiers:
      - {dc: 7, name: Weak hit, gain: {progress: 1}}
      - {dc: 10, name: Strong hit, gain: {progress: 2}}
    if nobody: {fails: yes}
  scrounge:
    kind: move
    icon: basket
    text: When you live off the land, roll with Grit.
    check: {abilities: [grit]}
    award: best
    failure: {name: Miss, gain: {weariness: 1}}
    tiers:
      - dc: 7
        name: Weak hit
        pick one:
          - {when: supply < 2, gain: {supply: 2, weariness: 1}}
          - {gain: {supply: 1}}
      - {dc: 10, name: Strong hit, gain: {supply: 2}}
  face the dark:
    icon: moon
    text: When the fire burns low, roll with Heart against the night’s two dice.
    check: {abilities: [heart], roll: d6, succeeds: above, against: [d10, d10]}
    award: best
    failure: {name: Miss, affects: everyone, gain: {weariness: 1}}
    tiers:
      - {dc: 1, name: Weak hit, text: The night passes.}
      - {dc: 2, name: Strong hit, affects: everyone, lose: {weariness: 1}}

rules:
  break bread:
    then: {lose: {supply: 1}}
  foul skies:
    when: severe weather
    changes: [move]
    bonus: -1

tracks:
  progress: {kind: progress, unit: boxes}
  supply: {kind: supply, start: 3, most: 5, if short: {gain: {weariness: 1}}}
  weariness: {kind: strain, per: person, most: 4}

sample party:
  - {name: Sefa, wits: 2, grit: 0, heart: 1}
  - {name: Orrin, wits: 0, grit: 1, heart: 2}
