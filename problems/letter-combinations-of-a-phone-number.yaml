format: 1
id: letter-combinations-of-a-phone-number
title: Words on a phone keypad
track: paths
difficulty: medium
leetcode: 17
order: 40
lists: [neetcode150, neetcode250, programmercarl, hot100, top150]
statement: |
  The keys of a phone carry letters: 2 has `abc`, 3 `def`, 4 `ghi`, 5 `jkl`,
  6 `mno`, 7 `pqrs`, 8 `tuv` and 9 `wxyz`.

  Return every word that `digits` can spell, with one letter for each digit and
  in the order of the digits. The words need not mean anything.
signature: func letterCombinations(digits string) []string
goal: all
compare: any-order

hints:
  - >-
    Spell the word one letter at a time. Which letters may stand in the next
    place?
  - >-
    The length of the word so far says which digit comes next. Try each letter
    of that key, and record the word when the digits run out.
  - >-
    Look the letters up in a table, since 7 and 9 have four and the rest three.
    No case here is empty, but an interviewer may ask: no digits should give no
    words, not one empty word.
complexity:
  time: O(n * 4^n)
  space: O(n)
  why: Each of n digits has up to four letters, and each word takes n to copy.
  calls: (pow(4, len(digits)+1) - 1) / 3
followups:
  - ask: What if only real words count?
    answer: >-
      Walk a trie of the dictionary alongside, and leave a branch as soon as no
      word starts that way.
  - ask: Can you do it without recursion?
    answer: Keep one index for each digit and advance them like an odometer.

path:
  about: one letter for each digit read so far
  state: |
    keypad := [...]string{2: "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"}
    var path []byte
  show: string(path)

choices:
  about: the letters on the key of the next digit
  before: |
    key := digits[len(path)] - '0'
  each: _, letter := range []byte(keypad[key])
  choose: |
    path = append(path, letter)
  undo: |
    path = path[:len(path)-1]

end:
  about: every digit has its letter; no digits spell no word
  when: len(path) == len(digits)
  accept: len(path) == len(digits) && len(path) > 0
  answer: string(path)

scene:
  as: list
  of: digits
  tries: digits[len(path)], len(path)

inputs:
  digits: {len: [1, 4], alphabet: 2-9}

draw:
  - digits: {len: [1, 4]}
  - digits: {alphabet: "789"}

examples:
  - args: {digits: "48"}
    want: [gt, gu, gv, ht, hu, hv, it, iu, iv]
  - args: {digits: "7"}
    want: [p, q, r, s]

cases:
  - {digits: "9"}
  - {digits: "22"}
  - {digits: "2345"}
  - {digits: "9876"}
  - {digits: "7979"}
