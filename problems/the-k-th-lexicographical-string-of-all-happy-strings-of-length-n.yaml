format: 1
id: the-k-th-lexicographical-string-of-all-happy-strings-of-length-n
title: The k-th string with no double letter
track: paths
difficulty: medium
leetcode: 1415
order: 85
statement: |
  Think of all the strings of `n` letters from `a`, `b` and `c` in which no letter
  stands next to itself, in dictionary order. Return the `k`-th of them, counting
  from 1, or the empty string if there are fewer than `k`.
signature: func getHappyString(n int, k int) string
goal: first
compare: exact

hints:
  - >-
    If you try `a`, `b` and `c` in that order at each place, in what order do the
    full strings turn up?
  - >-
    You need no list of them. Count each full string as you reach it, and stop
    the whole search at the `k`-th.
  - >-
    Undo the letter, but never the count: it belongs to the whole search, not to
    one path. A count passed down by value is forgotten on the way back.

complexity:
  time: O(n * k)
  space: O(n)
  why: >-
    No branch is dead, so each of the first k strings costs at most n calls. The
    path and the stack are n deep.
  calls: n*k + 1

followups:
  - ask: How many such strings are there?
    answer: >-
      3 * 2^(n-1): three letters for the first place, and two for each of the
      others.
  - ask: Can you find the k-th without visiting those before it?
    answer: >-
      Yes, in O(n). A letter with r places after it heads 2^r strings: if k is
      larger, subtract that and try the next letter.

path:
  about: the letters so far
  state: var path []byte
  show: string(path)

choices:
  about: the letters that differ from the last one, in alphabetical order
  each: _, letter := range []byte("abc")
  skip:
    - when: len(path) > 0 && path[len(path)-1] == letter
      why: this letter would stand next to itself
  choose: path = append(path, letter)
  undo: path = path[:len(path)-1]

end:
  about: the string has n letters, and the k-th such string is the answer
  when: len(path) == n
  answer: string(path)
  nth: k

inputs:
  n: {values: [1, 10]}
  k: {values: [1, 100]}
draw:
  - {n: {values: [1, 4]}, k: {values: [1, 26]}}
  - {}

examples:
  - args: {n: 2, k: 4}
    want: bc
  - args: {n: 3, k: 5}
    want: bab
  - args: {n: 2, k: 7}
    want: ""

cases:
  # The last string, and one past it.
  - {n: 1, k: 3}
  - {n: 1, k: 4}
  - {n: 6, k: 96}
  - {n: 6, k: 97}
  - {n: 10, k: 100}
