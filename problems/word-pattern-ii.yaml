format: 1
id: word-pattern-ii
title: Match a pattern of unknown words
track: cuts
difficulty: medium
leetcode: 291
order: 295
statement: |
  Each letter of `pattern` stands for a word that you may choose. No word is
  empty, a letter means the same word wherever it appears, and two different
  letters never mean the same word.

  Report whether the words can be chosen so that `pattern`, written out with no
  spaces, is exactly `s`.
signature: func wordPatternMatch(pattern string, s string) bool
goal: exists
compare: exact

hints:
  - >-
    Cut one piece off `s` for each letter of the pattern. A new letter may take
    any piece; what may a letter take that you have met before?
  - >-
    Keep the word of each letter, and also the set of words that are taken, so
    that two letters cannot share one. The pattern and `s` must run out together.
  - >-
    Only the call that bound a letter may unbind it, and it must free the word
    too. A call that merely matched an earlier binding leaves both alone.

complexity:
  time: O(n^2 * 2^n)
  space: O(n)
  why: >-
    The n letters of s can be cut in at most 2^n ways, and a call hashes or compares
    up to n pieces. The bound words are pieces of s that do not overlap.
  calls: pow(2, len(s))

followups:
  - ask: Why not remember failures by the two indexes?
    answer: >-
      Whether the rest matches also depends on the bindings, so two calls with the
      same indexes are different problems.
  - ask: How could you prune harder?
    answer: >-
      Add up what the rest of the pattern needs: its word's length for a bound
      letter, and 1 for any other. Stop if less than that is left.
  - ask: What if s came already split into words?
    answer: Nothing is left to choose. One pass with a map in each direction decides it.

path:
  about: the word bound to each letter met so far, and the set of those words
  state: |
    wordOf := map[string]string{}
    taken := map[string]bool{}
  params: at, start int
  start: 0, 0
  show: wordOf

choices:
  about: where the word for the next letter ends
  before: |
    letter := pattern[at : at+1]
    word, bound := wordOf[letter]
  each: end := start + 1; end <= len(s); end++
  let: piece := s[start:end]
  stop:
    - when: len(s)-end < len(pattern)-at-1
      why: too little would be left for the rest of the pattern
  skip:
    - when: bound && piece != word
      why: this letter already stands for another word
    - when: |
        !bound && taken[piece]
      why: another letter already stands for this word
  choose: |
    wordOf[letter] = piece
    taken[piece] = true
  next: at + 1, end
  undo: |
    if !bound {
        delete(taken, piece)
        delete(wordOf, letter)
    }

end:
  about: the pattern is used up, which is a match if s is too
  when: at == len(pattern)
  accept: at == len(pattern) && start == len(s)

scene:
  as: cuts
  of: s
  tries: s[start:end]

inputs:
  pattern: {len: [1, 20], alphabet: a-z}
  s: {len: [1, 20], alphabet: a-z}
draw:
  - {pattern: {len: [1, 4], alphabet: ab}, s: {len: [1, 7], alphabet: ab}}
  - {pattern: {len: [3, 6], alphabet: abc}, s: {len: [4, 11], alphabet: xy}}
  - {pattern: {len: [3, 7], alphabet: abyz}, s: {len: [6, 14], alphabet: abz}}
  - {pattern: {len: [6, 20], alphabet: abc}, s: {len: [12, 20]}}

# Half of the inputs spell out the pattern with words cut from the drawn s,
# which two letters may share. Some of those then have one letter changed.
build: |
  if rng.IntN(2) == 0 {
      words := map[rune]string{}
      var text []byte
      for _, letter := range pattern {
          if words[letter] == "" {
              from := rng.IntN(len(s))
              words[letter] = s[from:min(len(s), from+1+rng.IntN(min(3, 20/len(pattern))))]
          }
          text = append(text, words[letter]...)
      }
      if rng.IntN(4) == 0 {
          text[rng.IntN(len(text))] = s[0]
      }
      s = string(text)
  }

examples:
  - args: {pattern: aba, s: upsideup}
    want: true
  - args: {pattern: aa, s: tictac}
    want: false
  - args: {pattern: ab, s: zz}
    want: false

cases:
  - {pattern: a, s: a}
  - {pattern: ab, s: a}
  - {pattern: ab, s: aaa}
  - {pattern: abba, s: xyxyxyxy}
  - {pattern: abcdefghijklmnopqrst, s: tsrqponmlkjihgfedcba}
  - {pattern: aaaaaaaaaaaaaaaaaaaa, s: zzzzzzzzzzzzzzzzzzzz}
  # Six different words of one letter need 21 letters.
  - {pattern: abcde, s: aaaaaaaaaaaaaaaaaaaa}
  - {pattern: abcdef, s: aaaaaaaaaaaaaaaaaaaa}
  # The longest words.
  - {pattern: "a", s: abcdefghijklmnopqrst}
  - {pattern: aba, s: zabcdefghijklmnopqrz}
  # A letter that comes again must keep its word when the search backs out of that second use.
  - {pattern: abaa, s: abbaabb}
  # The search must go back more than 512 times.
  - {pattern: yzbayb, s: bzgadgbbdbzggbb}
