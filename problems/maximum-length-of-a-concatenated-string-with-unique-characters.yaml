format: 1
id: maximum-length-of-a-concatenated-string-with-unique-characters
title: Longest join with no letter twice
track: pruning
difficulty: medium
leetcode: 1239
order: 420
statement: |
  Pick any of the words in `arr` and join them into one string, in which no
  letter may appear twice. Return the greatest length that it can have. A word
  is taken whole or not at all, and picking none gives length 0.
signature: func maxLength(arr []string) int
goal: max
compare: exact

hints:
  - >-
    The order of the words changes nothing, so you are choosing a subset. What
    must you know about the words taken so far to tell whether another fits?
  - >-
    Keep the set of letters in use; 26 bits hold it. Every node is a candidate,
    and taking a word that fits can shut out two better ones.
  - >-
    A word such as `noon` clashes with itself. Test the whole word before you
    mark any of it: a word turned down halfway must leave no letter marked.
complexity:
  time: O(2^n)
  space: O(n)
  why: >-
    Each subset of the n words is tried at most once, and a test takes constant
    time with 26 letters.
  calls: pow(2, len(arr))
followups:
  - ask: How could you prune more?
    answer: >-
      Keep the union of the letters of all later words. Stop when even all of
      those would not beat the best.
  - ask: What if the alphabet does not fit in an integer?
    answer: >-
      Use a bit set or a table of marks, and unmark a word's letters on the way
      back.

path:
  about: the words joined so far, and the letters that they use
  state: |
    var path []string
    var used uint // one bit for each letter
  params: from int
  start: 0

choices:
  about: the words after the last one taken that bring only new letters
  each: i := from; i < len(arr); i++
  let: letters := letterSet(arr[i])
  skip:
    - when: bits.OnesCount(letters) < len(arr[i])
      why: this word repeats a letter of its own
    - when: used&letters != 0
      why: this word shares a letter with one already taken
  choose: |
    path = append(path, arr[i])
    used |= letters
  next: i + 1
  undo: |
    used &^= letters
    path = path[:len(path)-1]

end:
  about: every join is a candidate, as long as the number of letters in use
  accept: true
  answer: bits.OnesCount(used)

scene:
  as: list
  of: arr
  tries: arr[i], i

helpers: |
  // letterSet has one bit for each different letter of word.
  func letterSet(word string) (set uint) {
      for _, letter := range word {
          set |= 1 << (letter - 'a')
      }
      return set
  }

inputs:
  arr: {len: [1, 16], item: {len: [1, 26], alphabet: a-z}}
draw:
  - arr: {len: [1, 5], item: {len: [1, 3], alphabet: abc}}
  - arr: {len: [2, 8], item: {len: [1, 3], alphabet: abcyz}}
  - arr: {len: [3, 10], item: {len: [2, 4], alphabet: a-j}}
  - arr: {len: [6, 16], item: {len: [2, 6], alphabet: a-z}}
  - arr: {len: [1, 8], item: {len: [1, 12], alphabet: a-z}}
  # Many usable words that clash, where taking the longest first falls short.
  - arr: {len: [12, 16], item: {len: [1, 5], alphabet: a-q, distinct: true}}
  - arr: {len: [12, 16], item: {len: [1, 3], alphabet: a-l, distinct: true}}

examples:
  - args: {arr: [fox, den, owl]}
    want: 6
  - args: {arr: [stone, star, omen]}
    want: 8
  - args: {arr: [noon, eel]}
    want: 0

cases:
  - {arr: [ab, az]}
  - {arr: [z]}
  - {arr: [aa]}
  - {arr: [ab, ab, ab]}
  # A word that is turned down halfway must neither keep its letters nor free another's.
  - {arr: [abb, a, b]}
  - {arr: [c, abc, abd]}
  - {arr: [abc, da, ae]}
  - {arr: [abcdefghijklmnopqrstuvwxyz]}
  - {arr: [abcdefghijklmnopqrstuvwxya, bz]}
  - {arr: [abcdefghijklmn, abcdefghijklm, nopqrstuvwxyz]}
  # No two words clash, so all 65,536 subsets are candidates.
  - {arr: [aq, br, cs, dt, eu, fv, gw, hx, iy, jz, k, l, m, "n", o, p]}
  # Taking the longest word first falls short, from any two to begin with.
  - {arr: ["c", euh, mp, cs, ngb, "j", oh, dsg, epi, "k", in, "u", ea, "l", ok, kcp]}
  # With the longest word first, a key that runs the mask and the index together goes wrong.
  - {arr: [cea, "g", "f", "b", "d", "g", "e", "a", "g", "a", "e", "g"]}
  # The search must go back many times.
  - {arr: [pj, bd, dn, cd, gq, qn, qp, jk, af, d, ab, c, ce]}
  - {arr: [ci, e, gk, c, b, eh, l, bl, g, kd, ji, l, kb, ld, la, l]}
  # A memo that stores a result under another key goes wrong.
  - {arr: [fa, kmdac, aldbm, j, aecgh, kd, dbjhf, bmekh, bcegm, fhidl, mic, abfkm, abehj, agbfl, mhcb, d]}
