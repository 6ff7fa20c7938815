format: 1
id: langford-pairs
title: Langford pairs
track: constraints
difficulty: medium
order: 400
statement: |
  Arrange the numbers 1 to `n`, each twice, in a row, so that exactly `k` cells lie
  between the two copies of each number `k`. Return any such row, or an empty
  one if there is none. A row exists just when `n%4` is 0 or 3.
signature: func langford(n int) []int
goal: first
compare: any-valid

hints:
  - Once you place one copy of a number, where can the other go?
  - >-
    Place one pair at a time into a row of `2*n` empty cells. The largest number
    has the fewest places, so start with it, and stop at the first full row.
  - >-
    With `k` cells between them, the copies stand at `i` and `i+k+1`. One choice
    fills two cells, so check both before, and clear both afterwards.
stepup: >-
  Do not search when n leaves 1 or 2 on division by 4: parity rules out an
  answer.
complexity:
  time: O(2^n * n!)
  space: O(n)
  why: >-
    The first of n pairs has fewer than 2n places, the next fewer than 2n-2, and
    so on.
  calls: 2 * pow(2, n) * fact(n)
followups:
  - ask: For which n is there an answer?
    answer: >-
      Just when n leaves 0 or 3 on division by 4. Adding up all the positions
      rules out the others by parity.
  - ask: How would you count all answers faster?
    answer: >-
      Each has a mirror image, so keep one pair in the left half of its places
      and double the count. Hold the row in a bitmask.

path:
  about: the row with the pairs above k in place, and 0 in its empty cells
  state: row := make([]int, 2*n)
  params: k int
  start: n
  show: row

choices:
  about: the places for the two copies of k
  each: left := 0; left+k+1 < len(row); left++
  let: right := left + k + 1
  skip:
    - when: row[left] != 0
      why: the cell for the first copy is taken
    - when: row[right] != 0
      why: the cell for the second copy is taken
  choose: |
    row[left] = k
    row[right] = k
  next: k - 1
  undo: |
    row[right] = 0
    row[left] = 0

end:
  about: every pair is placed
  when: k == 0
  answer: slices.Clone(row)

valid: |
  if len(got) != 2*n {
      return fmt.Errorf("the row has length %d, not %d", len(got), 2*n)
  }
  places := map[int][]int{}
  for i, k := range got {
      places[k] = append(places[k], i)
  }
  for k := 1; k <= n; k++ {
      at := places[k]
      if len(at) != 2 {
          return fmt.Errorf("the row needs 2 copies of %d and has %d", k, len(at))
      }
      if between := at[1] - at[0] - 1; between != k {
          return fmt.Errorf("the number of cells between the copies of %d is %d, not %d", k, between, k)
      }
  }
  return nil

inputs:
  n: {values: [1, 12]}
draw:
  n: {values: [1, 8]}

examples:
  - args: {n: 3}
    want: [3, 1, 2, 1, 3, 2]
  - args: {n: 2}
    want: []

cases:
  - {n: 9}
  - {n: 11}
  - {n: 12}
