format: 1
id: exists-starts
title: A rising walk
statement: Is there a walk of `steps` rising steps along the row?
signature: func rises(row []int, steps int) bool
goal: exists
path: {about: the place reached, params: "at, left int", starts: "i := range row", start: "i, steps"}
choices:
  about: the two neighbours
  each: _, to := range []int{at - 1, at + 1}
  skip: [{when: "to < 0 || to >= len(row) || row[to] <= row[at]", why: the step does not rise}]
  next: to, left-1
end: {about: no step is left, when: left == 0}
inputs:
  row: {len: [1, 6], values: [0, 4]}
  steps: {values: [1, 3]}
examples:
  - {args: {row: [3, 2, 1], steps: 2}, want: true}
