format: 1
id: generate-parentheses
title: Balanced parentheses
track: paths
difficulty: medium
leetcode: 22
order: 60
lists: [neetcode150, neetcode250, labuladong, hot100, top150]
statement: |
  Return every balanced string of `n` opening and `n` closing parentheses. In a
  balanced string, each `)` closes a `(` that stands before it: `(())` is
  balanced and `())(` is not.
signature: func generateParenthesis(n int) []string
goal: all
compare: any-order

hints:
  - >-
    Write the string from left to right. There are only two characters; when
    does each of them spoil the string for good?
  - >-
    Count the parentheses opened and those closed. You may open another while
    fewer than `n` are opened, and the string is done at length 2n.
  - >-
    Offer `)` only while more have been opened than closed. Then every finished
    string is balanced, and there is nothing to filter out afterwards.
complexity:
  time: O(4^n / sqrt(n))
  space: O(n)
  why: >-
    No branch is a dead end. The answers number Catalan(n), about 4^n / n^1.5,
    and each has 2n characters.
  calls: 2 * choose(2*n+2, n+1) / (n + 2)
followups:
  - ask: How many answers are there, without listing them?
    answer: The Catalan number C(2n, n) / (n+1).
  - ask: What if there are several kinds of bracket?
    answer: >-
      Keep a stack of the open ones. Any kind may open, and only the kind on top
      may close.

path:
  about: the start of a balanced string, with a count of each kind of parenthesis
  state: |
    var path []rune
    written := map[rune]int{}
  show: string(path)

choices:
  about: an opening or a closing parenthesis
  each: _, paren := range "()"
  skip:
    - when: paren == '(' && written['('] == n
      why: all n pairs have been opened
    - when: paren == ')' && written[')'] == written['(']
      why: nothing is open, so there is nothing to close
  choose: |
    written[paren]++
    path = append(path, paren)
  undo: |
    path = path[:len(path)-1]
    written[paren]--

end:
  about: all n pairs are opened and closed
  when: len(path) == 2*n
  answer: string(path)

inputs:
  n: {values: [1, 8]}

examples:
  - args: {n: 2}
    want: ["(())", "()()"]
  - args: {n: 4}
    want: ["(((())))", "((()()))", "((())())", "((()))()", "(()(()))", "(()()())", "(()())()",
      "(())(())", "(())()()", "()((()))", "()(()())", "()(())()", "()()(())", "()()()()"]

cases:
  - {n: 1}
  - {n: 8}
