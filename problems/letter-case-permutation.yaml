format: 1
id: letter-case-permutation
title: Upper and lower case
track: paths
difficulty: medium
leetcode: 784
order: 50
statement: |
  `s` holds English letters and digits. Return every string that reads like `s`
  when case is ignored, each once. `s` itself is one of them.
signature: func letterCasePermutation(s string) []string
goal: all
compare: any-order

hints:
  - >-
    Decide one character at a time. In how many ways can the next one be
    written?
  - >-
    Write the next character in one of its forms, finish the rest of the string,
    then come back for its other form. Record when no character is left.
  - >-
    A digit has one form, so branching on it repeats answers. A letter has two,
    and may arrive in either: adding or subtracting 32 blindly works for only
    one of them.
complexity:
  time: O(n * 2^l)
  space: O(n)
  why: >-
    Each of the l letters doubles the answers, a digit adds none, and each
    answer has n characters.
  calls: pow(2, len(s)+1) - 1
followups:
  - ask: Can you do it without recursion?
    answer: Count from 0 to 2^l - 1, and let bit i choose the case of the i-th letter.
  - ask: How would you give only the k-th answer?
    answer: Read the cases off the bits of k, in O(n).

path:
  about: the characters written so far
  state: |
    var path []rune
  show: string(path)

choices:
  about: the next character in lower case and in upper case
  before: |
    char := rune(s[len(path)])
  each: i, form := range []rune{unicode.ToLower(char), unicode.ToUpper(char)}
  skip:
    - when: i > 0 && unicode.IsDigit(char)
      why: a digit has one form, and it has been tried
  choose: |
    path = append(path, form)
  undo: |
    path = path[:len(path)-1]

end:
  about: every character is written
  when: len(path) == len(s)
  answer: string(path)

scene:
  as: list
  of: s
  tries: char, len(path)

inputs:
  s: {len: [1, 12], alphabet: a-zA-Z0-9}

draw:
  - s: {len: [1, 8]}
  - s: {len: [1, 6], alphabet: aA1}
  # The ends of each run of characters.
  - s: {len: [1, 9], alphabet: azAZ09}
  - s: {len: [6, 12], alphabet: mQ0-9}

examples:
  - args: {s: "g7R"}
    want: [g7r, g7R, G7r, G7R]
  - args: {s: "508"}
    want: ["508"]

cases:
  - {s: "a"}
  - {s: "z"}
  - {s: "A"}
  - {s: "Z"}
  - {s: "0"}
  - {s: "aA"}
  - {s: "012345678909"}
  - {s: "BackTracKinG"}
