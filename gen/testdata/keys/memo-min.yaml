format: 1
id: memo-min
title: Fewest coins
statement: Return the fewest coins that pay the total, or -1.
signature: func fewest(coins []int, total int) int
goal: min
none: -1
memo: {about: what is left to pay, key: left, sofar: used}
path: {about: the coins so far, params: "left, used int", start: "total, 0"}
choices:
  about: any coin
  each: _, coin := range coins
  skip:
    - when: coin > left
    - bound: used + 1
  next: left - coin, used + 1
end: {about: all is paid, when: left == 0, answer: used}
examples:
  - {args: {coins: [1, 3, 4], total: 6}, want: 2}
  - {args: {coins: [1, 2], total: 0}, want: 0}
  - {args: {coins: [2, 4], total: 201}, want: -1}
