format: 1
id: word-search
title: Word search
track: grids
difficulty: medium
leetcode: 79
order: 330
lists: [basics, neetcode150, neetcode250, hot100, top150]
statement: |
  Report whether a walk over `board` spells `word`, one letter for each cell.
  A walk starts on any cell, steps up, down, left or right, and never stands on
  a cell twice. Capital and small letters differ.
signature: func exist(board [][]byte, word string) bool
goal: exists
compare: exact

hints:
  - >-
    Say that you stand on a cell and have spelt the word up to it. What must the
    cell hold, and where can the next letter be?
  - >-
    Start from every cell, and give up on a walk at its first wrong letter. Mark
    the cells of the walk so that it cannot cross itself.
  - >-
    Unmark a cell on the way back, or a failed walk blocks the right one. Declare
    success on the last letter, not on a step beyond it: a 1 by 1 board has
    nowhere to step.
stepup: >-
  Count the letters first, to refuse a word that the board cannot supply and to
  start from its rarer end.
complexity:
  time: O(m * n * 3^l)
  space: O(m * n)
  why: >-
    Each of m*n cells starts a walk of up to l letters, with three ways on after
    the first step. Marking in the board itself cuts the space to O(l).
  calls: len(board) * len(board[0]) * 3 * pow(3, len(word))
followups:
  - ask: How could you prune on a larger board?
    answer: >-
      Refuse a word that needs more of a letter than the board has, and start
      from its rarer end.
  - ask: What if there are many words?
    answer: Put them in a trie, and walk it and the board together.

path:
  about: the cells that spell the word's first letters
  state: |
    var used [6][6]bool
  starts:
    - r := range board
    - c := range board[r]
  params: row, col, matched int
  start: r, c, 0
  show: word[:matched] + string(board[row][col])

node:
  skip:
    - when: board[row][col] != word[matched]
      why: this cell holds the wrong letter
  take: used[row][col] = true
  undo: used[row][col] = false

choices:
  about: the neighbours that are not on the walk
  each: _, step := range steps
  let: r, c := row+step[0], col+step[1]
  skip:
    - when: |
        !inside(board, r, c)
      why: this step leaves the board
    - when: used[r][c]
      why: this cell is already on the walk
  next: r, c, matched + 1

end:
  about: this cell holds the word's last letter
  accept: matched == len(word)-1

scene:
  as: grid
  of: board
  at: row, col
  tries: r, c

helpers: |
  // steps are the moves to the four neighbours, as changes of row and column.
  var steps = [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

  func inside(board [][]byte, r, c int) bool {
      return 0 <= r && r < len(board) && 0 <= c && c < len(board[r])
  }

  // wander returns a random walk of at most n cells. It may step back onto a cell if revisit is set.
  func wander(intN func(int) int, rows, cols, n int, revisit bool) [][2]int {
      walk := [][2]int{{intN(rows), intN(cols)}}
      for try := 0; try < 8*n && len(walk) < n; try++ {
          at, step := walk[len(walk)-1], steps[intN(4)]
          to := [2]int{at[0] + step[0], at[1] + step[1]}
          if min(to[0], to[1]) >= 0 && to[0] < rows && to[1] < cols && (revisit || !slices.Contains(walk, to)) {
              walk = append(walk, to)
          }
      }
      return walk
  }

inputs:
  board: {rows: [1, 6], cols: [1, 6], alphabet: a-zA-Z}
  word: {len: [1, 15], alphabet: a-zA-Z}
draw:
  - {board: {rows: [1, 3], cols: [1, 3], alphabet: ab}, word: {len: [1, 7], alphabet: ab}}
  - {board: {rows: [2, 4], cols: [2, 4], alphabet: aAb}, word: {len: [3, 12], alphabet: aAb}}
  - {board: {rows: [3, 6], cols: [3, 6], alphabet: ab}, word: {len: [6, 15], alphabet: ab}}
  - {board: {alphabet: azAZm}, word: {alphabet: azAZm}}
  - {board: {alphabet: a-zA-Z}}

# Mostly read the word off a walk. Some walks cross themselves, and some words get one wrong letter.
build: |
  if kind := rng.IntN(6); kind > 0 {
      var letters []byte
      for _, at := range wander(rng.IntN, len(board), len(board[0]), len(word), kind <= 2) {
          letters = append(letters, board[at[0]][at[1]])
      }
      if kind == 3 {
          letters[rng.IntN(len(letters))] ^= 'a' - 'A'
      }
      word = string(letters)
  }

examples:
  - args: {board: [sto, xen], word: stone}
    want: true
  - args: {board: [sto, xen], word: tot}
    want: false
  - args: {board: [sto, xen], word: sent}
    want: false

cases:
  - {board: [q], word: q}
  - {board: [q], word: Q}
  - {board: [q], word: qq}
  - {board: [aa, aa], word: aaaa}
  - {board: [aa, aa], word: aaaaa}
  - {board: [abc], word: ca}
  - {board: [ab, cd], word: bc}
  # A used cell must not pass for the same letter in the other case.
  - {board: [ab], word: abA}
  - {board: [AB], word: ABa}
  # Failed walks cross the right one.
  - {board: [aab, aac], word: aaaabc}
  - {board: [aaa, aaa, baa], word: baaaaaaaa}
  - {board: [aaaaaa, aaaaaa, aaaaaa, aaaaaa, aaaaaa, aaaaaa], word: aaaaaaaab}
  - {board: [abcdef, ghijkl, mnopqr, stuvwx, yzABCD, EFGHIJ], word: JIHGFEyzABCDxwv}
  # Failed walks in the last rows, whose cells need more than 32 bits.
  - {board: [zzzzzz, zzzzzz, zzzzzz, aaaabb, aaabbb, babbab], word: bbababbb}
  # A memo of failures whose keys run together loses the word.
  - {board: [bbbb, aaab, "AAAa"], word: "bbaaabbbaA"}
  - {board: [abab, aaab, bbbb, "aPaa"], word: aabbabbabab}
  - {board: ["KZgna", "SSeee", "Zgbbc", "ZHfcl", "abdMO"], word: "SZKSZZabdfH"}
