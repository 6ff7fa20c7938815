format: 1
id: matchsticks-to-square
title: Matchsticks to square
track: pruning
difficulty: medium
leetcode: 473
order: 440
lists: [neetcode250]
statement: |
  `matchsticks` holds the lengths of some sticks. Report whether they can be
  laid end to end as the outline of a square. Every stick must be used, whole,
  in one of the four sides.
signature: func makesquare(matchsticks []int) bool
goal: exists
compare: exact

hints:
  - >-
    The total tells you how long a side must be, if there is a square at all.
    What is there to decide for each stick?
  - >-
    Keep the lengths of the four sides. Try the next stick on each side that has
    room for it, and take it off again if the rest cannot be placed.
  - >-
    Where there is no square, that search nears 4^n calls. Place long sticks
    first, so that it fails early, and of sides that are equally long so far
    try only one.
complexity:
  time: O(4^n)
  space: O(n)
  why: >-
    Each of n sticks may go to any of four sides. Sorting and skipping equal
    sides shrink the tree in practice.
  calls: pow(4, len(matchsticks))
followups:
  - ask: Is there a better worst case?
    answer: >-
      Fill one side after another. The set of sticks used then settles the
      state, and remembering it gives O(n * 2^n).
  - ask: Why not put each stick on the shortest side?
    answer: >-
      Greed fails. With four 3s and six 2s it never builds the sides 3+3, 3+3,
      2+2+2 and 2+2+2.

path:
  about: the lengths of the four sides, with the longest sticks placed first
  state: |
    sticks := slices.Sorted(slices.Values(matchsticks))
    slices.Reverse(sticks)
    perimeter := sum(sticks)
    var sides [4]int
  params: placed int
  start: 0
  show: sides

choices:
  about: the sides that have room for the next stick
  before: stick := sticks[placed]
  each: s := range sides
  stop:
    - when: perimeter%4 != 0
      why: the total length does not divide into four equal sides
  skip:
    - when: sides[s]+stick > perimeter/4
      why: the stick would make this side too long
    - when: slices.Contains(sides[:s], sides[s])
      why: an earlier side is just as long, and the stick has failed there
  choose: sides[s] += stick
  next: placed + 1
  undo: sides[s] -= stick

end:
  about: every stick is placed; no side is too long, so none is too short
  when: placed == len(sticks)

scene:
  as: list
  of: matchsticks
  tries: stick, placed

helpers: |
  func sum(lengths []int) (total int) {
      for _, length := range lengths {
          total += length
      }
      return total
  }

inputs:
  matchsticks: {len: [1, 15], values: [1, 100000000]}
draw:
  - matchsticks: {len: [1, 8], values: [1, 3]}
  - matchsticks: {len: [6, 11], values: [2, 6]}
  - matchsticks: {len: [8, 12], values: [2, 12]}
  - matchsticks: {len: [7, 13], values: [5, 40]}
  - matchsticks: {len: [5, 12], values: [1, 20000000]}

# Plant a square in half of the inputs, and spoil some of those by one unit.
# Most of the others get a total that divides by four, so that only a search can tell.
build: |
  n := len(matchsticks)
  if n > 4 && rng.IntN(2) == 0 {
      var sides [4]int
      for i, stick := range matchsticks {
          sides[i%4] += stick
      }
      for s, length := range sides {
          matchsticks[s] += slices.Max(sides[:]) - length
      }
      if rng.IntN(3) == 0 && matchsticks[1] > 1 {
          matchsticks[0]++
          matchsticks[1]--
      }
  } else if rng.IntN(5) > 0 {
      matchsticks[0] += (4 - sum(matchsticks)%4) % 4
  }
  rng.Shuffle(n, func(i, j int) { matchsticks[i], matchsticks[j] = matchsticks[j], matchsticks[i] })

examples:
  - args: {matchsticks: [5, 2, 4, 5, 1, 3]}
    want: true
  - args: {matchsticks: [4, 4, 4, 4, 4]}
    want: false

cases:
  - {matchsticks: [4]}
  - {matchsticks: [2, 2, 4]}
  - {matchsticks: [1, 1, 1, 1]}
  - {matchsticks: [1, 1, 1, 1, 1]}
  - {matchsticks: [100000000, 100000000, 100000000, 100000000]}
  - {matchsticks: [100000000, 100000000, 100000000, 99999996]}
  # Putting each stick on the first side with room strands the last ones.
  - {matchsticks: [3, 4, 3, 3, 4, 3, 10, 10]}
  # So does finishing one side for good before starting the next.
  - {matchsticks: [1, 1, 9, 18, 12, 3, 14, 3, 7, 12, 5, 3]}
  # As many sticks as allowed.
  - {matchsticks: [7, 21, 9, 14, 3, 30, 12, 8, 17, 5, 11, 19, 6, 25, 13]}
  # The last stick fits nowhere, which a search in the given order learns 4^14 times.
  - {matchsticks: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 42]}
  - {matchsticks: [42, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
  - {matchsticks: [10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 47, 47]}
  # Different sides that are one number in base 31.
  - {matchsticks: [39, 14, 5, 40, 38, 36, 6, 10, 37, 37, 27, 19]}
  # It matters how many sticks of each length are left.
  - {matchsticks: [3, 1, 1, 3, 4, 3, 3, 5, 4, 3, 3, 3, 3, 4, 1]}
  # A search that loses its place among the sticks, as by starting at the second, finds no square.
  - {matchsticks: [3, 2, 2, 2, 2, 2, 5, 2, 3, 5]}
  - {matchsticks: [5, 4, 4, 3, 4, 6, 4, 6, 4, 4, 4]}
  # A slip in sorting the sides for a key, or in skipping equal sides, loses the square.
  - {matchsticks: [3, 4, 4, 2, 3, 4, 7, 10, 11, 12]}
  - {matchsticks: [2, 16, 2, 3, 2, 9, 14, 11, 18, 3]}
  - {matchsticks: [9, 8, 7, 6, 10, 5, 6, 11, 8, 9, 8, 1]}
  - {matchsticks: [12, 6, 6, 7, 2, 3, 16, 9, 2, 2, 11, 16]}
  - {matchsticks: [13, 6, 9, 9, 8, 8, 8, 10, 2, 8, 16, 11]}
  - {matchsticks: [8, 10, 11, 8, 11, 13, 8, 9, 6, 7, 9, 8]}
  - {matchsticks: [9, 5, 10, 10, 6, 10, 6, 14, 8, 6, 2, 2]}
  - {matchsticks: [6, 10, 7, 6, 11, 18, 2, 7, 18, 2, 10, 2, 5]}
  - {matchsticks: [8, 11, 8, 13, 8, 9, 10, 9, 20, 6, 6, 20, 8]}
  - {matchsticks: [8, 15, 6, 23, 8, 42, 9, 21, 20, 7, 6, 22, 45]}
  - {matchsticks: [11, 9, 6, 8, 13, 9, 12, 16, 6, 19, 17, 6]}
  - {matchsticks: [14, 10, 11, 6, 9, 6, 13, 11, 5, 9, 13, 9]}
  - {matchsticks: [20, 5, 35, 36, 15, 8, 9, 7, 5, 7, 14, 9, 26]}
  - {matchsticks: [8, 36, 24, 10, 10, 11, 25, 14, 26, 20]}
