format: 1
id: maximum-score-words-formed-by-letters
title: Best words from a rack of tiles
track: pruning
difficulty: hard
leetcode: 1255
order: 425
statement: |
  You hold the tiles `letters`, and may lay down any of `words`, each entry at
  most once. A word needs a tile for each of its letters, and a tile serves only
  once. A tile in a word earns points: `score[0]` for an `a`, `score[1]` for a
  `b`, and so on to `z`.

  Return the most points that you can earn. Tiles may be left over, and laying no
  word earns 0.
signature: func maxScoreWords(words []string, letters []byte, score []int) int
goal: max
compare: exact

hints:
  - >-
    You are choosing a subset of the words, and the best single word may shut
    out two that earn more together.
  - >-
    Keep a count of the tiles left for each letter. Every node is a candidate,
    and a word that does not fit is no reason to pass over the later ones.
  - >-
    A word may need one letter twice, and one that fails halfway must not keep
    its tiles. Give back exactly what you took: test the whole word first, or
    take all its tiles even if a count falls below zero.

complexity:
  time: O(m * 2^n + t)
  space: O(n)
  why: >-
    After counting the t tiles, each subset of the n words is tested at most once,
    by reading a word of up to m letters.
  calls: pow(2, len(words))

followups:
  - ask: What bound would prune this search?
    answer: >-
      The points so far plus the worth of all the words still to come. If that
      cannot beat the best, return.
  - ask: What if a word may be laid many times?
    answer: >-
      Recurse from the same word instead of the next. The tiles run out, so the
      search still ends.

path:
  about: the words laid so far, their points, and the tiles that are left
  state: |
    var tiles [26]int
    for _, letter := range letters {
        tiles[letter-'a']++
    }
    var path []string
  params: from, points int
  start: 0, 0

choices:
  about: the words after the last one laid that the tiles left can spell
  each: i := from; i < len(words); i++
  let: |
    var need [26]int
    fits, worth := true, 0
    for _, letter := range words[i] {
        need[letter-'a']++
        fits = fits && need[letter-'a'] <= tiles[letter-'a']
        worth += score[letter-'a']
    }
  skip:
    - when: |
        !fits
      why: this word needs more of some letter than is left
  choose: |
    path = append(path, words[i])
    for _, letter := range words[i] {
        tiles[letter-'a']--
    }
  next: i + 1, points + worth
  undo: |
    for _, letter := range words[i] {
        tiles[letter-'a']++
    }
    path = path[:len(path)-1]

end:
  about: every set of words that fits is a candidate
  accept: true
  answer: points

scene:
  as: list
  of: words
  tries: words[i], i

inputs:
  words: {len: [1, 14], item: {len: [1, 15], alphabet: a-z}}
  letters: {len: [1, 100], alphabet: a-z}
  score: {len: 26, values: [0, 10]}
draw:
  - {words: {len: [1, 4], item: {len: [1, 3], alphabet: abz}}, letters: {len: [1, 7], alphabet: abz}}
  - {words: {len: [3, 7], item: {len: [1, 4], alphabet: a-d}}, letters: {len: [5, 14], alphabet: a-d}}
  - {words: {len: [6, 12], item: {len: [2, 5], alphabet: u-z}}, letters: {len: [10, 22], alphabet: u-z}}
  - {words: {len: [2, 8], item: {len: [1, 8]}}, letters: {len: [30, 80]}}
  # Long words compete for many tiles of a kind.
  - {words: {len: [5, 10], item: {len: [3, 15], alphabet: ef}}, letters: {len: [20, 100], alphabet: ef}}

examples:
  - args:
      words: [bead, bad, fee]
      letters: abdeef
      score: [1, 3, 0, 2, 1, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    want: 12
  - args:
      words: [add]
      letters: abd
      score: [1, 3, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    want: 0

cases:
  # The first word fails at its last letter, and the others need its tiles.
  - words: [abz, a, b]
    letters: ab
    score: &ones [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  # It fails at its first letter, and has nothing to give back.
  - {words: [zab, ab, ba], letters: ab, score: *ones}
  - {words: [ab, ab], letters: aaabbb, score: *ones}
  # All 16,384 subsets fit.
  - {words: [ab, cd, ef, gh, ij, kl, mn, op, qr, st, uv, wx, "y", z], letters: zyxwvutsrqponmlkjihgfedcba, score: *ones}
  # A tile that is worth nothing still runs out.
  - words: [afffaaaa, afff, ffffaaf, a, aafaf, faffa]
    letters: aaaaaaaaaaaaaaaaffffffffffff
    score: [8, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  # Over 64 tiles of one letter.
  - words: [eeeeeeeeeeeeeee, eeeeeeeeeeeeee, eeeeeeeeeeeee, eeeeeeeeeeee, eeeeeeeeeee, eeeeeeeeee]
    letters: eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee
    score: *ones
  # Different tiles left that read alike, as digits or in base 10.
  - {words: [aaaaaaaaaa, bbbbbbbbbb, bbbbbbbbbbb], letters: aaaaaaaaaaabbbbbbbbbbb, score: *ones}
  - {words: [ab, bbbbbbbbbbb, bbbbbbbbbb], letters: abbbbbbbbbbb, score: *ones}
  # Using a word twice would score more.
  - words: [aaa, agg, ayy, "y"]
    letters: ggggggggggggggggggggggggggggggggyy
    score: [10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 2, 2, 2]
  - words: [dbaa, bd, caaa, dbad, db, addd, cacd]
    letters: aaabbbbcccdddd
    score: [1, 5, 1, 5, 1, 1, 8, 4, 1, 8, 8, 1, 5, 1, 1, 1, 1, 1, 2, 8, 5, 8, 5, 5, 2, 8]
  # With the best word first, a key that runs the counts of the tiles together goes wrong.
  - words: [aa, aab, aaaaaaaaaa, bbbbbbbbbb]
    letters: aaaaaaaaaaabbbbbbbbbbb
    score: [3, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  # Different counts of letters that are one number in base 10.
  - words: [eeeeeeeffffff, fffffffeeee, fffefefeffeee, feeeeeefefefe, ffffffffeeeee, fffffffffffff, eeff, ffffffeeeee,
      eeeeeffffffff]
    letters: fefeeeeeffeeffefeffffffefefefeffefeefeffeeffeeffeeeefffee
    score: [9, 1, 2, 9, 1, 2, 2, 2, 1, 9, 2, 9, 9, 1, 9, 2, 1, 2, 1, 2, 9, 9, 1, 9, 1, 2]
  # Counts of letters that are one text with no separator, and a search that must go back many times.
  - words: [eef, eeeeeffffffffff, eeeeeeeeee, ffeeeeeeeeee, effeefffeefffe, efeffee, eeeefffffffffff, eef,
      feefefffffefeef, eeeeeeeeeeeffff]
    letters: eefeffefeeefffffeeffffefeffeeeefeeefffffeffefefffffeeffffefefeeeffefeefeeefeeeefeeffeefeefffeffffefe
    score: [10, 10, 10, 10, 10, 10, 8, 8, 8, 8, 8, 8, 8, 7, 7, 7, 7, 7, 7, 7, 2, 2, 2, 2, 2, 2]
  - words: [feefeefeeeffeef, eeeeeffffffffff, eeeeffffff, fefffffffffffff, fefffefeeefeeff, feeeeee, efffeffeffeeefe,
      effefeefffee, eeefefeffefeef, efeefefeffeffee]
    letters: ffffffffffffffffffffffffffffffffffffffffffffffffeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee
    score: [5, 9, 5, 5, 5, 7, 5, 7, 5, 9, 7, 9, 7, 9, 7, 7, 9, 5, 9, 7, 9, 5, 7, 7, 7, 9]
  # Many equal words compete for one letter.
  - words: [ul, uu, uu, uu, uu, uu, uu, ul, lu]
    letters: uuuuuuuuuuuuu
    score: [8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]
