format: 1
id: node
title: Walks along a street
statement: Return the last price of each walk from the first shop that visits up to n more, none twice.
signature: func walks(prices []float64, n int) []float64
goal: all
compare: any-order
path:
  about: the shops visited
  state: seen := map[int]bool{}
  params: at, left int
  start: 0, n
node:
  skip:
    - when: seen[at]
      why: the walk has been here
  take: seen[at] = true
  undo: seen[at] = false
choices:
  about: the shops next door
  before: steps := []int{-1, 1, 2}
  each: _, step := range steps
  let: to := at + step
  next: wrap(to, len(prices)), left-1
end:
  about: any shop may be the last, and no steps may be left
  accept: true
  when: left == 0
  answer: prices[at]
helpers: |
  // wrap leads a step off a street of n shops back to the first.
  func wrap(i, n int) int {
      if 0 <= i && i < n {
          return i
      }
      return 0
  }
inputs:
  prices: {len: [1, 5], values: [0, 1.5]}
  n: {values: [0, 4]}
examples:
  - {args: {prices: [0, 1], n: 1}, want: [0, 1]}
