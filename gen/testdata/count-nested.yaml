format: 1
id: count-nested
title: Rooks
statement: Count the placings of up to `k` rooks on an `n` by `n` board.
signature: func rooks(n, k int) int
goal: count
path:
  about: the columns in use
  state: taken := make([]bool, n)
  params: from, placed int
  start: 0, 0
choices:
  about: the free squares of later rows
  each: ["r := from; r < n; r++", "c := range n"]
  skip: [{when: "taken[c]"}]
  choose: taken[c] = true
  next: r+1, placed+1
  undo: taken[c] = false
end: {about: every node counts, when: placed == k, accept: true}
inputs: {n: {values: [1, 4]}, k: {values: [0, 4]}}
examples:
  - {args: {n: 2, k: 2}, want: 7}
