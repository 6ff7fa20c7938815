format: 1
id: fair-distribution-of-cookies
title: Share out bags of cookies
track: pruning
difficulty: medium
leetcode: 2305
order: 435
statement: |
  `cookies` holds the number of cookies in each bag. Hand all the bags to `k`
  children, without opening any. Return the least that the largest share can be,
  counted in cookies. `k` is at most `len(cookies)`.
signature: func distributeCookies(cookies []int, k int) int
goal: min
compare: exact

hints:
  - >-
    Giving each bag to the child with least is not always best: try 3, 3, 2, 2, 2
    with two children. Try each bag with each child.
  - >-
    Carry the largest share so far. It can only grow, so give up a choice that
    already makes it as large as in the best sharing found.
  - >-
    Children who have nothing yet are all alike. Offer a bag only to the first of
    them, or each sharing is met up to k! times.

complexity:
  time: O(k^n)
  space: O(n)
  why: >-
    Each of the n bags may go to any of k children. Pruning cuts most of that, and
    the stack is n deep.
  calls: 2 * pow(k, len(cookies))

followups:
  - ask: Does the order of the bags matter?
    answer: >-
      Not to the answer. Large bags first make the shares grow sooner, so the bound
      usually cuts nearer the root.
  - ask: Is there a better worst case?
    answer: >-
      O(k * 3^n): for each number of children and each set of bags, try every subset
      of it as the last child's share.

path:
  about: each child's share, and the largest of them
  state: shares := make([]int, k)
  params: given, largest int
  start: 0, 0
  show: shares

choices:
  about: the children who could take the next bag and still beat the best sharing
  before: bag := cookies[given]
  each: child := range shares
  let: most := max(largest, shares[child]+bag)
  stop:
    - when: child > 0 && shares[child-1] == 0
      why: an earlier child has nothing either, so this would repeat that branch
  skip:
    - bound: most
      why: a share would already be as large as the largest in the best sharing
  choose: shares[child] += bag
  next: given + 1, most
  undo: shares[child] -= bag

end:
  about: every bag is handed out
  when: given == len(cookies)
  answer: largest

scene:
  as: list
  of: cookies
  tries: bag, given

inputs:
  cookies: {len: [2, 8], values: [1, 100000]}
  k: {values: [2, 8]}
where: k <= len(cookies)
draw:
  - {cookies: {len: [2, 6], values: [1, 5]}, k: {values: [2, 4]}}
  - {cookies: {len: [5, 8], values: [3, 9]}, k: {values: [2, 3]}}
  - {cookies: {len: [5, 8], values: [1, 40]}, k: {values: [2, 4]}}
  - {cookies: {len: [3, 7]}, k: {values: [2, 5]}}

examples:
  - args: {cookies: [5, 4, 5, 3, 3], k: 2}
    want: 10
  - args: {cookies: [2, 11, 4, 6], k: 3}
    want: 11

cases:
  - {cookies: [1, 1], k: 2}
  - {cookies: [3, 3, 2, 2, 2], k: 2}
  - {cookies: [100000, 100000, 100000, 100000, 100000, 100000, 100000, 100000], k: 2}
  - {cookies: [54, 51, 57, 52, 56, 50, 55, 53], k: 7}
  - {cookies: [1, 2, 3, 4, 5, 6, 7, 100], k: 8}
  # Filling one child at a time as well as possible falls short, and different shares have one sum of squares.
  - {cookies: [40, 29, 20, 28, 25, 31, 20, 38], k: 3}
  - {cookies: [16, 11, 10, 10, 20, 19, 8, 16], k: 3}
  # The most even sharing, by its gap, its least share or its spread, has a larger largest share.
  - {cookies: [8, 12, 8, 11, 8, 17], k: 3}
  - {cookies: [24, 10, 13, 21, 13, 7, 10], k: 4}
  # Of two fullest shares that hold the largest bag, only one leaves a rest that fits.
  - {cookies: [9, 4, 2, 5, 6, 6, 3, 6], k: 3}
  # With the largest bags first: a cap near the mean, trying only the two lightest children, and a key that runs the shares together.
  - {cookies: [24, 17, 16, 10, 9, 1], k: 2}
  - {cookies: [7, 6, 6, 4, 3, 3, 2, 2], k: 3}
  - {cookies: [67, 61, 18, 14, 7, 6, 3], k: 4}
  # A cap near the mean that is rounded up fails too.
  - {cookies: [25275, 25281, 84056, 58782, 1, 25275], k: 2}
