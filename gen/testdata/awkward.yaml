# Text that would be code if it were spliced, and names that the framework would like for itself.
format: 1
id: awkward
title: "*/ 回溯 \" `"
statement: "One line\nvar x = 1 */\n\n+build ignore\n\ngo:generate false"
signature: func longest(words []string) (result int)
goal: max
path:
  about: "the words so far\npanic(1)"
  state: |
    found, value := 0, map[string]bool{} // a trailing comment
  params: backtrack int
  start: 0
choices:
  about: 后面的词
  each: i := backtrack; i < len(words); i++
  skip:
    - when: value[words[i]] || todo(words[i]) // not code
      why: "*/ seen\r\nalready"
  choose: |
    width := len(words[i])
    value[words[i]] = true
    found += width
  next: i + 1
  undo: |
    found -= width
    delete(value, words[i])
end: {about: every node, accept: true, answer: found + 0}
helpers: |
  func todo(word string) bool { return strings.HasPrefix(word, "`") }

  func unused() int { return rand.Intn(2) }
inputs:
  words: {len: [0, 4], item: {len: [1, 2], alphabet: "a`\""}}
examples:
  - {args: {words: ["a\"", "`", "a\""]}, want: 2}
