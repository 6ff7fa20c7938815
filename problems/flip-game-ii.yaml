format: 1
id: flip-game-ii
title: Win the flipping game
track: memo
difficulty: medium
leetcode: 294
order: 510
statement: |
  Two players take turns at a row of `+` and `-` signs, `currentState`. A move
  turns two `+` that stand side by side into `--`, and a player who cannot move
  loses. Report whether the first player can win, however well the other plays.

  The row never has more than 20 `+` together.
signature: func canWin(currentState string) bool
goal: exists
game: true
compare: exact

hints:
  - >-
    After your move, your opponent faces the same question on another row. What
    must their answer be for your move to win?
  - >-
    A row is won if some move leaves a lost row, and lost if none does. Flip the
    pair back before you return, even from a move that wins: your caller goes on
    with the same row.
  - >-
    The same moves in another order give the same row. Remember the result for
    each row, the lost ones as well as the won.

complexity:
  time: O(n^2 * 2^n)
  space: O(n * 2^n)
  why: >-
    A row of n signs has fewer than 2^n states. The memo solves each once, by trying
    up to n moves that each make a key of n signs.
  calls: len(currentState) * pow(2, len(currentState))

followups:
  - ask: Why does the key not say whose turn it is?
    answer: >-
      Both players have the same moves, so a row is won or lost for whoever is to
      move.
  - ask: How could more states share a key?
    answer: >-
      Only the lengths of the runs of + matter. Sort them, and drop those of length
      1.
  - ask: Can it be done in polynomial time?
    answer: >-
      Yes, in O(n^2). The runs are independent games, so work out the Sprague-Grundy
      number of each length; the first player wins if their XOR is not 0.

path:
  about: the row after the moves so far
  state: row := []byte(currentState)
  show: string(row)

memo:
  about: the row as it stands
  key: string(row)

choices:
  about: the pairs that the player to move can flip
  each: i := 0; i+1 < len(row); i++
  skip:
    - when: row[i] != '+' || row[i+1] != '+'
      why: these two signs are not both +
  choose: row[i], row[i+1] = '-', '-'
  undo: row[i], row[i+1] = '+', '+'

end:
  about: a player who has no move loses

scene:
  as: list
  of: currentState
  tries: row[i], i

inputs:
  currentState: {len: [1, 60], alphabet: "+-"}
where: |
  !strings.Contains(currentState, strings.Repeat("+", 21))
draw:
  - currentState: {len: [1, 12]}
  - currentState: {len: [8, 20]}
  - currentState: {len: [20, 30]}

# Longer runs than chance gives, in the rows that are short enough to stay quick.
build: |
  if row := []byte(currentState); len(row) <= 16 {
      for range rng.IntN(len(row)) {
          row[rng.IntN(len(row))] = '+'
      }
      currentState = string(row)
  }

examples:
  - args: {currentState: "-+++"}
    want: true
  - args: {currentState: "++-++"}
    want: false
  - args: {currentState: "++++++"}
    want: true

cases:
  - {currentState: "-"}
  - {currentState: "+-+"}
  - {currentState: "+++++"}
  - {currentState: "+++++++++"}
  - {currentState: "+++++++++++++++"}
  - {currentState: "++++++++++++++++++++"}
  - {currentState: "+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-++"}
  # Twenty lone pairs: billions of orders of moves lead to far fewer rows.
  - {currentState: "++-++-++-++-++-++-++-++-++-++-++-++-++-++-++-++-++-++-++-++"}
  # A long run beside a short one, where it is not enough to know who wins each alone.
  - {currentState: "++++++++++-++++++"}
  - {currentState: "++++++-+++++++++++"}
  - {currentState: "++++++++++++-++++"}
  - {currentState: "++++-+++++++++++++"}
  - {currentState: "++++++++++++++-++++++"}
  - {currentState: "+++++++++++++++++-++++"}
  - {currentState: "++++-++++++++++++++++++"}
  - {currentState: "+++++++++++++++++++-++++"}
  - {currentState: "+++++++++++++++-++++-++++++++"}
