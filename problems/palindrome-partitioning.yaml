format: 1
id: palindrome-partitioning
title: Palindrome partitioning
track: cuts
difficulty: medium
leetcode: 131
order: 250
lists: [neetcode150, neetcode250, programmercarl, hot100]
statement: |
  Return every way to cut `s` into non-empty pieces that each read the same
  backwards as forwards. List the pieces of one way from left to right.
signature: func partition(s string) [][]string
goal: all
compare: any-order

hints:
  - Decide on the first piece. What is left is the same problem on a shorter text.
  - >-
    Keep the index at which the uncut text starts, and try every end for the next
    piece. A piece that is no palindrome may still grow into one.
  - >-
    `s[start:end]` leaves out `s[end]`, so `end` runs up to and including `len(s)`,
    and the search goes on from `end`, not from `start+1`. Record a copy of the path.
complexity:
  time: O(n * 2^n)
  space: O(n)
  why: >-
    With n equal letters each of the n-1 gaps may be cut or not, and each answer
    takes O(n) to test and copy.
  calls: pow(2, len(s))
followups:
  - ask: How do you avoid testing the same piece again?
    answer: >-
      Fill a table first: a piece is a palindrome if its ends match and its
      inside is one. That takes O(n^2).
  - ask: What if you need only the fewest cuts?
    answer: >-
      With that table, work out the fewest for each prefix from the shorter
      ones: O(n^2).

path:
  about: the palindromes cut off the front so far
  state: var path []string
  params: start int
  start: 0

choices:
  about: where the next piece ends
  each: end := start + 1; end <= len(s); end++
  let: piece := s[start:end]
  skip:
    - when: "!isPalindrome(piece)"
      why: this piece is no palindrome, though a longer one may be
  choose: path = append(path, piece)
  next: end
  undo: path = path[:len(path)-1]

end:
  about: no text is left to cut
  when: start == len(s)
  answer: slices.Clone(path)

scene:
  as: cuts
  of: s
  tries: piece

helpers: |
  func isPalindrome(text string) bool {
      for i := range len(text) / 2 {
          if text[i] != text[len(text)-1-i] {
              return false
          }
      }
      return true
  }

inputs:
  s: {len: [1, 16], alphabet: a-z}
draw:
  - s: {len: [1, 12], alphabet: ab}
  - s: {alphabet: xyz}
  - s: {}

examples:
  - args: {s: noon}
    want: [["n", o, o, "n"], ["n", oo, "n"], [noon]]
  - args: {s: cut}
    want: [[c, u, t]]

cases:
  - {s: z}
  - {s: abca}
  - {s: abcdba}
  - {s: racecar}
  - {s: abcdefghhgfedcba}
  - {s: aaaaaaaaaaaaaaaa}
  # No palindromes but the letters, though a weak hash sees one.
  - {s: evqtgwsyjkyf}
