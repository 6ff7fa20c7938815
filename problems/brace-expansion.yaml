format: 1
id: brace-expansion
title: Words from a pattern with braces
track: paths
difficulty: medium
leetcode: 1087
order: 55
statement: |
  The pattern `s` describes words one place at a time. A bare letter stands for
  itself, and a group such as `{o,a}` for any one of its letters. A group has one
  letter or more, all different, with commas between them, and holds no other
  group.

  Return every word that the pattern describes, in dictionary order.
signature: func expand(s string) []string
goal: all
compare: exact

hints:
  - >-
    There are two jobs here: reading the pattern, and spelling the words. Finish
    the first before you begin the second.
  - >-
    Turn the pattern into a list with the possible letters for each place; a
    bare letter is a group of one. Then fill the places from left to right.
  - >-
    A group's letters may come in any order. Sort each group once, and the
    search meets the words in dictionary order, with no sort at the end.

complexity:
  time: O(n * w)
  space: O(n)
  why: >-
    The pattern has n characters and describes w words, the product of its groups'
    sizes. No branch is dead, and a word costs at most n steps.
  calls: len(s) * pow(2, len(s)/4+1)

followups:
  - ask: How would you find only the k-th word?
    answer: >-
      Read k - 1 as a number whose digits have the groups' sizes as bases, the last
      group lowest. Each digit picks a letter of its sorted group.
  - ask: What if groups may be nested?
    answer: >-
      Parse recursively, with a set of words for each part: a comma is a union, and
      standing side by side a product. Words can then repeat, so sort and remove
      repeats at the end.

path:
  about: one letter for each place filled so far
  state: |
    var groups [][]byte
    inside := false
    for _, c := range []byte(s) {
        switch {
        case c == '{':
            groups, inside = append(groups, nil), true
        case c == '}':
            slices.Sort(groups[len(groups)-1])
            inside = false
        case !inside:
            groups = append(groups, []byte{c})
        case c != ',':
            groups[len(groups)-1] = append(groups[len(groups)-1], c)
        }
    }
    var path []byte
  show: string(path)

choices:
  about: the letters for the next place, in alphabetical order
  each: _, letter := range groups[len(path)]
  choose: path = append(path, letter)
  undo: path = path[:len(path)-1]

end:
  about: every place has its letter
  when: len(path) == len(groups)
  answer: string(path)

scene:
  as: list
  of: s
  tries: letter

helpers: |
  // wellFormed reports whether s is made of letters and groups of different letters.
  func wellFormed(s string) bool {
      for s != "" {
          group, rest, closed := s[:1], s[1:], true
          if group == "{" {
              group, rest, closed = strings.Cut(rest, "}")
          }
          letters := strings.Split(group, ",")
          for i, letter := range letters {
              if !closed || len(letter) != 1 || letter < "a" || letter > "z" || slices.Contains(letters[:i], letter) {
                  return false
              }
          }
          s = rest
      }
      return true
  }

inputs:
  s: {len: [1, 50], alphabet: "a-z{},"}
where: wellFormed(s)
draw:
  - s: {len: [1, 16], alphabet: a-z}
  - s: {len: [10, 30], alphabet: a-z}
  - s: {len: [30, 50], alphabet: a-z}

# Write groups over parts of the drawn letters. Where there are few letters, groups repeat.
build: |
  pattern, alphabet := "", []int{2, 4, 26, 26}[rng.IntN(4)]
  for len(pattern) < len(s) {
      n := 1 + rng.IntN(min(4, alphabet))
      if rng.IntN(2) == 0 || len(pattern)+2*n+1 > len(s) {
          pattern += string(rune('a' + rng.IntN(alphabet)))
          continue
      }
      var letters []string
      for _, i := range rng.Perm(alphabet)[:n] {
          letters = append(letters, string(rune('a'+i)))
      }
      pattern += "{" + strings.Join(letters, ",") + "}"
  }
  s = pattern

examples:
  - args: {s: "{h,c}{o,a}t"}
    want: [cat, cot, hat, hot]
  - args: {s: "go"}
    want: [go]

cases:
  - {s: "{a}"}
  - {s: "{b,a}"}
  - {s: "zy{c,a,b}"}
  - {s: "a{b,a}a{a,b}"}
  - {s: "{z,y,x,w,v,u,t,s,r,q,p,o,n,m,l,k,j,i,h,g,f,e,d,c}a"}
  - {s: "{c,b,a}{f,d,e}{g,i,h}{l,k,j}{n,m,o}{q,r,p}{u,t,s}z"}
  # As many groups as fit.
  - {s: "{p}{o}{n}{m}{l}{k}{j}{i}{h}{g}{f}{e}{d}{c}{b}{a}"}
