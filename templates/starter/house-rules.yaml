# House rules. Everything comes from the ruleset named below, and you write only what differs.
# Every handout follows, and the rulebook gains a page that lists your changes.
format: 1
extends: __PARENT__
# title: Our Table's Rules

# Some changes to try. Delete the '# ' before the lines under a heading, and edit them.
#
__EXAMPLES__
