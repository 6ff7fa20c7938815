format: 1
id: factor-combinations
title: Ways to factor a number
track: subsets
difficulty: medium
leetcode: 254
order: 140
statement: |
  Return every way to write `n` as a product of whole numbers from 2 to `n`-1.
  A factor may repeat. Two products that differ only in order are the same;
  return it once.
signature: func getFactors(n int) [][]int
goal: all
compare: any-order-deep

hints:
  - >-
    Split off one factor. What is left is a smaller number to factor in the same
    way.
  - >-
    To meet each product once, never split off a factor smaller than the one
    before it.
  - >-
    What is left can always be the last factor, unless it is n itself. Any other
    factor is at most the square root of what is left, and may equal it.
complexity:
  time: O(f * sqrt(n))
  space: O(log n)
  why: >-
    Each of the f answers is one call, which tries divisors up to a square root.
    Every factor at least halves what is left.
  calls: n
followups:
  - ask: Why stop at the square root?
    answer: >-
      Beyond it the quotient is smaller than the factor, and that product was
      already met in sorted order.
  - ask: How could you avoid the failed divisions?
    answer: >-
      List the divisors of n once and try only those, since whatever is left
      divides n too.

path:
  about: the factors split off so far, smallest first
  state: |
    var path []int
  params: least, rest int
  start: 2, n

choices:
  about: the numbers from the last factor up to the square root of the rest
  each: factor := least; factor*factor <= rest; factor++
  skip:
    - when: rest%factor != 0
      why: this number does not divide the rest
  choose: |
    path = append(path, factor)
  next: factor, rest/factor
  undo: |
    path = path[:len(path)-1]

end:
  about: once a factor is split off, the rest completes a product; it may split further too
  accept: len(path) > 0
  answer: append(slices.Clone(path), rest)

inputs:
  n: {values: [1, 10000000]}

draw:
  - n: {values: [1, 64]}
  - n: {values: [65, 1000]}
  - n: {values: [1001, 50000]}

examples:
  - args: {n: 20}
    want: [[2, 10], [2, 2, 5], [4, 5]]
  - args: {n: 13}
    want: []

cases:
  - {n: 1}
  - {n: 2}
  - {n: 4}
  - {n: 27}
  - {n: 49}
  - {n: 1024}
  - {n: 44100}
  - {n: 332640}
  - {n: 994009} # the square of a prime
  - {n: 9999991} # a prime
  - {n: 8388608} # the most factors that an answer can have
  - {n: 9998244} # the largest square
  - {n: 561} # which passes for a prime in Fermat's test
  # Two answers read alike if their factors are run together, the largest first.
  - {n: 461538}
