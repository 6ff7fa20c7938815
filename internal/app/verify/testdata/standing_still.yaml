format: 1
id: standing-still
title: Standing still
statement: Count the ways to climb `n` stairs, by steps of `short` or `short+1`.
signature: func climbs(n, short int) int
goal: count

path:
  about: the stair that has been reached
  params: at int
  start: 0

choices:
  about: the two steps
  each: step := short; step <= short+1 && at+step <= n; step++
  next: at + step

end:
  about: the top is reached
  when: at == n

inputs:
  n: {values: [1, 6]}
  short: {values: [0, 2]}

examples:
  - args: {n: 3, short: 1}
    want: 3
