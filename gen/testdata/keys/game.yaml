format: 1
id: game
title: Take away
statement: Players take turns to take one of the amounts from a heap. Can the first force the last move?
signature: func firstWins(heap int, amounts []int) bool
goal: exists
game: true
memo: {about: the heap, key: heap}
path: {about: what has been taken}
choices:
  about: the amounts
  each: _, amount := range amounts
  skip: {when: amount > heap}
  choose: heap -= amount
  undo: heap += amount
end: {about: a player who cannot move loses}
examples:
  - {args: {heap: 0, amounts: [1]}, want: false}
  - {args: {heap: 7, amounts: [1, 2, 3]}, want: true}
  - {args: {heap: 200, amounts: [1, 2, 3]}, want: false}
