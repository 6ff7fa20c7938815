format: 1
id: node-game
title: A token on a ring
statement: Players take turns to move a token one or two places round a ring, never to a place where it has been. Can the first force the last move?
signature: func firstWins(n int) bool
goal: exists
game: true
path: {about: the places visited, state: "seen := make([]bool, n)", params: at int, start: 0}
node:
  take: seen[at] = true
  undo: seen[at] = false
choices:
  about: one place on, or two
  each: step := range 2
  let: to := (at + step + 1) % n
  skip: {when: "seen[to]"}
  next: to
end: {about: a player who cannot move loses}
inputs:
  n: {values: [1, 12]}
examples:
  - {args: {n: 1}, want: false}
  - {args: {n: 2}, want: true}
  - {args: {n: 3}, want: false}
