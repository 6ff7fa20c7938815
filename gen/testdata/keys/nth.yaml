format: 1
id: nth
title: The k-th word
statement: Return the k-th word of up to n letters a and b in dictionary order, or a dash.
signature: func kth(n, k int) string
goal: first
none: "-"
path: {about: the letters so far, params: word string, start: '""'}
choices:
  about: a or b
  each: _, letter := range "ab"
  next: word + string(letter)
end:
  about: the word is n letters long
  when: len(word) == n
  accept: word != ""
  answer: word
  nth: k
examples:
  - {args: {n: 2, k: 1}, want: a}
  - {args: {n: 2, k: 5}, want: ba}
  - {args: {n: 2, k: 7}, want: "-"}
