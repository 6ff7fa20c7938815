format: 1
id: gray-code
title: Gray code
track: tours
difficulty: medium
leetcode: 89
order: 470
statement: |
  List the numbers from 0 to 2^`n` - 1, each once and with 0 first, so that
  neighbours differ in exactly one binary digit. The list is a ring: its last
  number and its first are neighbours too. Any such list will do.
signature: func grayCode(n int) []int
goal: first
compare: any-valid

hints:
  - >-
    Think of the numbers as places, and of a change of one bit as a step. Which
    numbers may follow the last one on the path?
  - >-
    `last ^ (1 << bit)` flips one bit. Mark the numbers that you have visited, and
    stop at the first path that is a whole ring.
  - >-
    The last number must be one bit from 0 as well. The search is 2^n calls deep,
    too deep to recover from an early mistake, so the order of choices decides
    whether it ends: try the bits from the lowest up, every time.
complexity:
  time: O(2^n)
  space: O(2^n)
  why: >-
    Flipping the lowest bit that gives a new number never needs undoing, so
    there are 2^n calls, all on the stack at once, of two tries each on average.
  calls: pow(2, n)
followups:
  - ask: Can you do it without a search?
    answer: The i-th number is i ^ (i >> 1).
  - ask: How do you get the code for n bits from that for n-1?
    answer: Write it out, then write it again backwards with the new top bit set.

path:
  about: the numbers listed so far, from 0 to the last one
  state: |
    path := []int{0}
    seen := make([]bool, 1<<n)
    seen[0] = true
  params: last int
  start: 0

choices:
  about: the unlisted numbers one bit from the last, lowest bit first
  each: bit := range n
  let: code := last ^ (1 << bit)
  skip:
    - when: seen[code]
      why: this number is already listed
  choose: |
    seen[code] = true
    path = append(path, code)
  next: code
  undo: |
    path = path[:len(path)-1]
    seen[code] = false

end:
  about: every number is listed, and the last is one bit from 0
  when: len(path) == 1<<n
  accept: len(path) == 1<<n && bits.OnesCount(uint(last)) == 1
  answer: slices.Clone(path)

valid: |
  if len(got) != 1<<n {
      return fmt.Errorf("the list has length %d, not %d", len(got), 1<<n)
  }
  if got[0] != 0 {
      return fmt.Errorf("the list starts with %d, not 0", got[0])
  }
  listed := make([]bool, len(got))
  for _, code := range got {
      if code < 0 || code >= len(got) {
          return fmt.Errorf("%d is not between 0 and %d", code, len(got)-1)
      }
      if listed[code] {
          return fmt.Errorf("%d is listed twice", code)
      }
      listed[code] = true
  }
  for i, code := range got {
      next := got[(i+1)%len(got)]
      if differ := bits.OnesCount(uint(code ^ next)); differ != 1 {
          return fmt.Errorf("the neighbours %d (%0*b) and %d (%0*b) differ in %d bits", code, n, code, next, n, next, differ)
      }
  }
  return nil

inputs:
  n: {values: [1, 16]}
draw:
  n: {values: [1, 12]}

examples:
  - args: {n: 3}
    want: [0, 1, 3, 2, 6, 7, 5, 4]
  - args: {n: 1}
    want: [0, 1]

cases:
  - {n: 15}
  - {n: 16}
