format: 1
id: memo-exists
title: Pieces
statement: Can the text be cut into exactly k of the words?
signature: func pieces(text string, words []string, k int) bool
goal: exists
memo: {about: the rest of the text and the pieces still due, key: "rest, due"}
path: {about: the words so far, params: "rest string, due int", start: "text, k"}
choices:
  about: the words that begin the rest
  each: _, word := range words
  skip:
    - when: |
        !strings.HasPrefix(rest, word)
  next: rest[len(word):], due - 1
end:
  about: no piece is due
  when: due == 0
  accept: due == 0 && rest == ""
examples:
  - {args: {text: aaab, words: [a, aa, b], k: 3}, want: true}
  - {args: {text: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab, words: [a, aa], k: 40}, want: false}
