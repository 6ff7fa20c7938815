format: 1
id: min-bound
title: Fewest coins
statement: Return the fewest coins that make up `amount`, or -1.
signature: func fewest(coins []int, amount int) int
goal: min
path: {about: the coins taken, params: "from, left, taken int", start: "0, amount, 0"}
choices:
  about: this coin and the later ones
  each: i := from; i < len(coins); i++
  stop: [{bound: taken + 1, why: one more coin is already too many}]
  skip: [{when: "coins[i] > left", why: the coin is too large}]
  next: i, left-coins[i], taken+1
end: {about: nothing is left, when: left == 0, answer: taken}
finish: |
  if result == 0 {
      result = -1
  }
inputs:
  coins: {len: [1, 3], values: [1, 9], distinct: true}
  amount: {values: [1, 20]}
examples:
  - {args: {coins: [1, 3, 4], amount: 6}, want: 2}
  - {args: {coins: [2], amount: 3}, want: -1}
