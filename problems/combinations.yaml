format: 1
id: combinations
title: Combinations
track: subsets
difficulty: medium
leetcode: 77
order: 110
lists: [neetcode250, programmercarl, labuladong, top150]
statement: |
  Return every way to pick `k` different numbers from 1 to `n`, where `k` is at
  most `n`. The same numbers in another order are the same pick, so give it once.
signature: func combine(n int, k int) [][]int
goal: all
compare: any-order-deep

hints:
  - >-
    Pick one number at a time. How can you keep from making the same pick in two
    orders?
  - >-
    Pick in rising order: pass down the least number that may still be taken, and
    record a copy of the path when it holds `k` numbers.
  - >-
    After taking `i`, go on from `i+1`, not from `start+1`. Leave the loop once
    the numbers from `i` to `n` are too few to fill the path.
complexity:
  time: O(k * C(n, k))
  space: O(k)
  why: >-
    With the cut for too few numbers left, every branch ends in one of the C(n,
    k) answers, which takes k steps to reach and copy.
  calls: max(1, choose(n+1, k))
followups:
  - ask: What does it cost without the cut?
    answer: >-
      It visits every set of up to k numbers. For k = n that is 2^n calls for
      one answer.
  - ask: How do you get the next combination without recursion?
    answer: >-
      Raise the rightmost number that still has room, and reset those after it
      to follow on directly.

path:
  about: the numbers picked so far, in rising order
  state: |
    path := make([]int, 0, k)
  params: start int
  start: 1

choices:
  about: the numbers above the last one picked
  each: i := start; i <= n; i++
  stop:
    - when: n-i+1 < k-len(path)
      why: too few numbers are left to fill the path
  choose: |
    path = append(path, i)
  next: i + 1
  undo: |
    path = path[:len(path)-1]

end:
  about: the path holds k numbers
  when: len(path) == k
  answer: slices.Clone(path)

inputs:
  n: {values: [1, 20]}
  k: {values: [1, 20]}
where: k <= n

draw:
  - n: {values: [1, 11]}
    k: {values: [1, 11]}
  - n: {values: [12, 20]}
    k: {values: [1, 2]}

examples:
  - args: {n: 4, k: 3}
    want: [[1, 2, 3], [1, 2, 4], [1, 3, 4], [2, 3, 4]]
  - args: {n: 3, k: 1}
    want: [[1], [2], [3]]

cases:
  - {n: 1, k: 1}
  - {n: 15, k: 7}
  - {n: 20, k: 4}
  - {n: 20, k: 18}
  - {n: 20, k: 20}
