format: 1
id: letter-tile-possibilities
title: Words from letter tiles
track: permutations
difficulty: medium
leetcode: 1079
order: 210
statement: |
  Each letter of `tiles` is one tile. Return how many different words you can
  lay with one or more of the tiles, using no tile twice. Any row of letters
  is a word here.
signature: func numTilePossibilities(tiles string) int
goal: count
compare: exact

hints:
  - >-
    Lay a word one tile at a time. Every row that you pass on the way is a word
    too.
  - >-
    Two tiles with the same letter lead to the same words. What do you need to
    know about the tiles that are left?
  - >-
    Keep a count for each letter, and choose among letters, not positions. Then
    each call is a different word: count them all but the first, which is empty.
complexity:
  time: O(n * n!)
  space: O(n)
  why: >-
    With n different tiles there are about e * n! words of all lengths. Each is
    one call, which scans the letters.
  calls: 3 * fact(len(tiles))
followups:
  - ask: Can you count without listing?
    answer: >-
      Add one letter at a time to a table of counts by length: j copies join a
      word of length l in C(l+j, j) ways.
  - ask: Why count letters instead of gathering words in a set?
    answer: >-
      A set holds every word, and the search still visits each one once for
      every order of its equal tiles.

path:
  about: the word laid so far
  state: |
    left := map[rune]int{}
    for _, letter := range tiles {
        left[letter]++
    }
    letters := slices.Sorted(maps.Keys(left))
    var word []rune
  show: string(word)

choices:
  about: each different letter, once, however many tiles bear it
  each: _, letter := range letters
  skip:
    - when: left[letter] == 0
      why: no tile with this letter is left
  choose: |
    left[letter]--
    word = append(word, letter)
  undo: |
    word = word[:len(word)-1]
    left[letter]++

end:
  about: every word but the empty one counts, and grows until the tiles run out
  accept: len(word) > 0

scene:
  as: list
  of: tiles
  tries: letter

inputs:
  tiles: {len: [1, 7], alphabet: A-Z}

draw:
  - tiles: {alphabet: AB}
  - tiles: {alphabet: AMYZ}
  - tiles: {alphabet: A-Z}

examples:
  - args: {tiles: OXO}
    want: 8
  - args: {tiles: GO}
    want: 4
  - args: {tiles: ZZZZ}
    want: 4

cases:
  - {tiles: A}
  - {tiles: Z}
  - {tiles: QQQQQQQ}
  - {tiles: ABCABCA}
  - {tiles: ZYXWCBA}
