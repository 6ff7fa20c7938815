format: 1
id: split-a-string-into-the-max-number-of-unique-substrings
title: Split a string into the max number of unique substrings
track: cuts
difficulty: medium
leetcode: 1593
order: 290
statement: |
  Cut `s` into non-empty pieces, no two of them equal, and return the greatest
  number of pieces that you can get. Every letter belongs to a piece, and the
  uncut text counts as one.
signature: func maxUniqueSplit(s string) int
goal: max
compare: exact

hints:
  - Cut one piece off the front at a time. What must you remember about earlier pieces?
  - >-
    Keep the pieces in a set, and count them only when the text is used up. The
    rest of the text gives at most one piece a letter, which bounds the search.
  - >-
    Always taking the shortest new piece can cost more later, so try every
    length. Take each piece out of the set again before you try the next.
complexity:
  time: O(n * 2^n)
  space: O(n)
  why: >-
    Each of the n-1 gaps may be cut or not, and looking a piece up reads up to n
    letters.
  calls: pow(2, len(s))
followups:
  - ask: Why not remember the best result for each position?
    answer: It depends on which pieces are already used, and not on the position alone.
  - ask: Why is the bound safe?
    answer: >-
      The rest gives at most one piece a letter. If even that cannot beat the
      best, nothing below can.

path:
  about: the different pieces cut off the front so far
  state: |
    var path []string
    used := map[string]bool{}
  params: start int
  start: 0

choices:
  about: where the next piece ends
  each: end := start + 1; end <= len(s); end++
  let: piece := s[start:end]
  stop:
    - bound: len(path) + 1 + len(s) - end
      why: even cutting the rest into single letters would not beat the best split
  skip:
    - when: used[piece]
      why: an earlier piece is the same
  choose: |
    used[piece] = true
    path = append(path, piece)
  next: end
  undo: |
    path = path[:len(path)-1]
    delete(used, piece)

end:
  about: no text is left to cut
  when: start == len(s)
  answer: len(path)

scene:
  as: cuts
  of: s
  tries: piece

inputs:
  s: {len: [1, 16], alphabet: a-z}
draw:
  - s: {len: [1, 13], alphabet: ab}
  - s: {len: [1, 13], alphabet: abc}
  - s: {len: [6, 14], alphabet: v-z}
  - s: {len: [1, 12]}

examples:
  - args: {s: banana}
    want: 4
  - args: {s: zzz}
    want: 2

cases:
  - {s: q}
  - {s: qq}
  - {s: aaaaaaaaaaaaaaaa}
  - {s: abababababababab}
  - {s: abcdefghijklmnop}
  - {s: aabcbcaacdbdadcc}
  # The best split lags well behind another on the way.
  - {s: cafecfcfdbaeec}
