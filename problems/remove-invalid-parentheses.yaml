format: 1
id: remove-invalid-parentheses
title: Remove invalid parentheses
track: cuts
difficulty: hard
leetcode: 301
order: 300
statement: |
  `s` holds letters and at most 20 round brackets. Delete as few brackets as
  possible so that the rest pair up, each `(` with a `)` somewhere after it.
  Return every text that can result, each once. The letters all stay, and the
  empty text counts as paired up.
signature: func removeInvalidParentheses(s string) []string
goal: all
compare: any-order

hints:
  - Can you tell how many brackets must go before you decide which ones?
  - >-
    One pass counts the brackets that find no partner: that is your budget of
    deletions. While you build a text, never close more brackets than are open.
  - >-
    Different deletions can leave the same text, so keep only the first of equal
    candidates, or gather answers in a set. If everything must go, the answer is
    a list that holds `""`, not an empty list.
complexity:
  time: O(n * 2^p)
  space: O(n)
  why: >-
    Each of the p brackets among n characters is kept or dropped. The budget of
    deletions cuts most of those branches.
  calls: (len(s) + 1) * pow(2, strings.Count(s, "(")+strings.Count(s, ")"))
followups:
  - ask: What if any one answer will do?
    answer: >-
      Drop each unmatched ) in a pass from the left, then each unmatched ( in a
      pass from the right: O(n).
  - ask: Could you search breadth first?
    answer: >-
      Yes. Delete one bracket at each level and stop at the first level with a
      valid text, but a whole level must be held in memory.

path:
  about: the characters kept so far
  state: |
    var path []byte
    budget := unmatched(s)
  params: from, open int
  start: 0, 0
  show: string(path)

choices:
  about: the next character to keep, deleting those before it
  each: i := from; i < len(s); i++
  let: depth := open + nesting(s[i])
  stop:
    - when: i-len(path) > budget
      why: getting here takes more deletions than the fewest needed
    - when: i > from && nesting(s[i-1]) == 0
      why: getting here would delete a letter
  skip:
    - when: depth < 0
      why: this bracket has nothing to close
    - when: strings.IndexByte(s[from:i], s[i]) >= 0
      why: keeping an earlier, equal character has given the same texts
  choose: path = append(path, s[i])
  next: i + 1, depth
  undo: path = path[:len(path)-1]

end:
  about: the text has its final length, and is an answer if no bracket is open
  when: len(path) == len(s)-budget
  accept: len(path) == len(s)-budget && open == 0
  answer: string(path)

scene:
  as: list
  of: s
  tries: s[i], i

helpers: |
  // nesting is the change that c makes to the number of open brackets.
  func nesting(c byte) int {
      switch c {
      case '(':
          return 1
      case ')':
          return -1
      }
      return 0
  }

  // unmatched counts the brackets of s that find no partner.
  func unmatched(s string) int {
      open, stray := 0, 0
      for i := range len(s) {
          if open += nesting(s[i]); open < 0 {
              open, stray = 0, stray+1
          }
      }
      return open + stray
  }

inputs:
  s: {len: [1, 25], alphabet: "a-z()"}
where: strings.Count(s, "(")+strings.Count(s, ")") <= 20
draw:
  - s: {len: [1, 13], alphabet: "()"}
  - s: {len: [1, 15], alphabet: "a()"}
  - s: {len: [4, 18], alphabet: "xy()"}
  - s: {}

examples:
  - args: {s: "(x(y)"}
    want: ["x(y)", "(xy)"]
  - args: {s: "go())"}
    want: ["go()"]
  - args: {s: "))("}
    want: [""]

cases:
  - {s: "("}
  - {s: ")"}
  - {s: "z"}
  - {s: "()"}
  - {s: ")("}
  - {s: "()())(()()"}
  - {s: "(((((((((((((((((((("}
  - {s: "()a())b()())((c()(d()e())"}
  # The deepest nesting.
  - {s: "(((((((((())))))))))"}
  # A memo of dead ends whose key runs the index and the counts together goes wrong, in several orders.
  - {s: "()))))))))())))(("}
  - {s: "((a)((((a(a((((a(()a((("}
  - {s: "a((a(()()aa((((((()((a"}
  - {s: "((aa(((((((()((a"}
  # A position and a count of open brackets that are one number in base 10.
  - {s: "((((((((((cccbbbbbbbbbaaa"}
