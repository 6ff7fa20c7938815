format: 1
id: word-search-ii
title: Word search II
track: grids
difficulty: hard
leetcode: 212
order: 360
lists: [neetcode150, neetcode250, top150]
statement: |
  Return those of `words` that some walk over `board` spells, each word once.
  A walk starts on any cell, steps up, down, left or right, and never stands on
  a cell twice. The walks of different words may share cells.
signature: func findWords(board [][]byte, words []string) []string
goal: all
compare: any-order

hints:
  - >-
    A search for each word repeats the same walks for words that begin alike.
    Could one walk look for all of the words at once?
  - >-
    Put the words in a trie, and go down it as you step across the board. A walk
    is over when no word continues with the letter it stands on.
  - >-
    Several walks may spell one word, so take it out of the trie when you report
    it. Do not stop there: it may be the beginning of a longer word.
stepup: Cut a branch off the trie once all of its words are found.
complexity:
  time: O(t + m * n * 3^l)
  space: O(t)
  why: >-
    The trie holds t letters. Each of m*n cells starts a walk no longer than the
    longest word, l, with three ways on after the first step.
  calls: |
    len(board)*len(board[0]) * 3 * pow(3, len(slices.MaxFunc(words, func(a, b string) int { return len(a) - len(b) })))
followups:
  - ask: Why a trie and not a set of words?
    answer: >-
      A set cannot say that no word starts this way, unless it also holds every
      prefix.
  - ask: How do you keep from searching for words already found?
    answer: Remove a node from the trie once it has no word and no children left.

path:
  about: the cells walked so far, and the trie node of the letters they spell
  state: |
    root := newTrie(words)
    var used [12][12]bool
  starts:
    - r := range board
    - c := range board[r]
  params: row, col int, node *trie
  start: r, c, root.child(board[r][c])
  show: string(board[row][col])

node:
  skip:
    - when: node == nil
      why: no word begins with this letter
  take: used[row][col] = true
  undo: used[row][col] = false

choices:
  about: the unused neighbours with which some word continues
  each: _, step := range steps
  let: r, c := row+step[0], col+step[1]
  skip:
    - when: |
        !inside(board, r, c)
      why: this step leaves the board
    - when: used[r][c]
      why: this cell is already on the walk
    - when: node.child(board[r][c]) == nil
      why: no word continues with this letter
  next: r, c, node.child(board[r][c])

end:
  about: a walk that spells a new word reports it and goes on
  accept: node.word != ""
  answer: node.take()

scene:
  as: grid
  of: board
  at: row, col
  tries: r, c

helpers: |
  // A trie holds the words that begin with the letters on the way to it.
  type trie struct {
      next [26]*trie
      word string // the word that ends here, until it is taken
  }

  func newTrie(words []string) *trie {
      root := new(trie)
      for _, word := range words {
          node := root
          for _, letter := range []byte(word) {
              if node.child(letter) == nil {
                  node.next[letter-'a'] = new(trie)
              }
              node = node.child(letter)
          }
          node.word = word
      }
      return root
  }

  func (t *trie) child(letter byte) *trie { return t.next[letter-'a'] }

  // take returns the word that ends here and forgets it, so that it is reported once.
  func (t *trie) take() string {
      word := t.word
      t.word = ""
      return word
  }

  // steps are the moves to the four neighbours, as changes of row and column.
  var steps = [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

  func inside(board [][]byte, r, c int) bool {
      return 0 <= r && r < len(board) && 0 <= c && c < len(board[r])
  }

  // wander returns a random walk of at most n cells. It may step back onto a cell if revisit is set.
  func wander(intN func(int) int, rows, cols, n int, revisit bool) [][2]int {
      walk := [][2]int{{intN(rows), intN(cols)}}
      for try := 0; try < 8*n && len(walk) < n; try++ {
          at, step := walk[len(walk)-1], steps[intN(4)]
          to := [2]int{at[0] + step[0], at[1] + step[1]}
          if min(to[0], to[1]) >= 0 && to[0] < rows && to[1] < cols && (revisit || !slices.Contains(walk, to)) {
              walk = append(walk, to)
          }
      }
      return walk
  }

inputs:
  board: {rows: [1, 12], cols: [1, 12], alphabet: a-z}
  words: {len: [1, 30000], distinct: true, item: {len: [1, 10], alphabet: a-z}}
draw:
  - board: {rows: [1, 3], cols: [1, 3], alphabet: ab}
    words: {len: [1, 5], item: {len: [1, 5], alphabet: ab}}
  - board: {rows: [2, 5], cols: [2, 5], alphabet: abz}
    words: {len: [1, 10], item: {len: [2, 10], alphabet: abz}}
  - board: {rows: [1, 4], cols: [1, 4], alphabet: a-e}
    words: {len: [1, 3], item: {len: [3, 10], alphabet: a-e}}
  - words: {len: [1, 20], item: {len: [1, 10], alphabet: a-z}}

# Read most words off walks, some of which cross themselves, and add beginnings of words.
build: |
  for i, word := range words {
      if kind := rng.IntN(4); kind > 0 {
          var letters []byte
          for _, at := range wander(rng.IntN, len(board), len(board[0]), len(word), kind == 1) {
              letters = append(letters, board[at[0]][at[1]])
          }
          words[i] = string(letters)
      }
      if rng.IntN(4) == 0 {
          words = append(words, words[i][:1+rng.IntN(len(words[i]))])
      }
  }
  slices.Sort(words)
  words = slices.Compact(words)
  rng.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })

examples:
  - args: {board: [car, xet], words: [car, cart, cat, tea, tear]}
    want: [car, cart, tea, tear]
  - args: {board: [up, ox], words: [pup, pot, po]}
    want: []

cases:
  - {board: [z], words: [z]}
  - {board: [z], words: [a, zz]}
  - {board: [aa, aa], words: [aaaaa, a, aaa, aa, aaaa]}
  - {board: [aba], words: [ab, ba, aba, bab]}
  - {board: [ab, cd], words: [ad, bc, abdc, abdca]}
  # Words that begin alike: a search for each of them repeats the same walks.
  - board:
      [bcdefghijklm, aaaaaaaaaaaa, aaaaaaaaaaaa, aaaaaaaaaaaa, aaaaaaaaaaaa, aaaaaaaaaaaa, aaaaaaaaaaaa,
       aaaaaaaaaaaa, aaaaaaaaaaaa, aaaaaaaaaaaa, aaaaaaaaaaaa, nopqrstuvwxy]
    words:
      [aaaaaaaaab, aaaaaaaaac, aaaaaaaaad, aaaaaaaaae, aaaaaaaaaf, aaaaaaaaag, aaaaaaaaah, aaaaaaaaai,
       aaaaaaaaaj, aaaaaaaaak, aaaaaaaaal, aaaaaaaaam, aaaaaaaaan, aaaaaaaaao, aaaaaaaaap, aaaaaaaaaq,
       aaaaaaaaar, aaaaaaaaas, aaaaaaaaat, aaaaaaaaau, aaaaaaaaav, aaaaaaaaaw, aaaaaaaaax, aaaaaaaaay,
       aaaaaaaaaz, aaaaaaaabb, aaaaaaaabc, aaaaaaaabd, aaaaaaaabe, aaaaaaaabf, aaaaaaaabg, aaaaaaaabh,
       aaaaaaaabi, aaaaaaaabj, aaaaaaaabk, aaaaaaaabl, aaaaaaaabm, aaaaaaaabn, aaaaaaaabo, aaaaaaaabp,
       aaaaaaaabq, aaaaaaaabr, aaaaaaaabs, aaaaaaaabt, aaaaaaaabu, aaaaaaaabv, aaaaaaaabw, aaaaaaaabx,
       aaaaaaaaby, aaaaaaaabz, aaaaaaaacb, aaaaaaaacc, aaaaaaaacd, aaaaaaaace, aaaaaaaacf, aaaaaaaacg,
       aaaaaaaach, aaaaaaaaci, aaaaaaaacj, aaaaaaaack, aaaaaaaacl, aaaaaaaacm, aaaaaaaacn, aaaaaaaaco,
       aaaaaaaacp, aaaaaaaacq, aaaaaaaacr, aaaaaaaacs, aaaaaaaact, aaaaaaaacu, aaaaaaaacv, aaaaaaaacw,
       aaaaaaaacx, aaaaaaaacy, aaaaaaaacz, aaaaaaaadb, aaaaaaaadc, aaaaaaaadd, aaaaaaaade, aaaaaaaadf,
       aaaaaaaadg, aaaaaaaadh, aaaaaaaadi, aaaaaaaadj, aaaaaaaadk, aaaaaaaadl, aaaaaaaadm, aaaaaaaadn,
       aaaaaaaado, aaaaaaaadp, aaaaaaaadq, aaaaaaaadr, aaaaaaaads, aaaaaaaadt, aaaaaaaadu, aaaaaaaadv,
       aaaaaaaadw, aaaaaaaadx, aaaaaaaady, aaaaaaaadz, aaaaaaaaeb, aaaaaaaaec, aaaaaaaaed, aaaaaaaaee,
       aaaaaaaaef, aaaaaaaaeg, aaaaaaaaeh, aaaaaaaaei, aaaaaaaaej, aaaaaaaaek, aaaaaaaael, aaaaaaaaem,
       aaaaaaaaen, aaaaaaaaeo, aaaaaaaaep, aaaaaaaaeq, aaaaaaaaer, aaaaaaaaes, aaaaaaaaet, aaaaaaaaeu,
       aaaaaaaaev, aaaaaaaaew, aaaaaaaaex, aaaaaaaaey, aaaaaaaaez, aaaaaaaafb, aaaaaaaafc, aaaaaaaafd,
       aaaaaaaafe, aaaaaaaaff, aaaaaaaafg, aaaaaaaafh, aaaaaaaafi, aaaaaaaafj, aaaaaaaafk, aaaaaaaafl,
       aaaaaaaafm, aaaaaaaafn, aaaaaaaafo, aaaaaaaafp, aaaaaaaafq, aaaaaaaafr, aaaaaaaafs, aaaaaaaaft,
       aaaaaaaafu, aaaaaaaafv, aaaaaaaafw, aaaaaaaafx, aaaaaaaafy, aaaaaaaafz, aaaaaaaagb, aaaaaaaagc,
       aaaaaaaagd, aaaaaaaage, aaaaaaaagf, aaaaaaaagg, aaaaaaaagh, aaaaaaaagi, aaaaaaaagj, aaaaaaaagk,
       aaaaaaaagl, aaaaaaaagm, aaaaaaaagn, aaaaaaaago, aaaaaaaagp, aaaaaaaagq, aaaaaaaagr, aaaaaaaags,
       aaaaaaaagt, aaaaaaaagu, aaaaaaaagv, aaaaaaaagw, aaaaaaaagx, aaaaaaaagy, aaaaaaaagz, aaaaaaaahb,
       aaaaaaaahc, aaaaaaaahd, aaaaaaaahe, aaaaaaaahf, aaaaaaaahg, aaaaaaaahh, aaaaaaaahi, aaaaaaaahj,
       aaaaaaaahk, aaaaaaaahl, aaaaaaaahm, aaaaaaaahn, aaaaaaaaho, aaaaaaaahp, aaaaaaaahq, aaaaaaaahr,
       aaaaaaaahs, aaaaaaaaht, aaaaaaaahu, aaaaaaaahv, aaaaaaaahw, aaaaaaaahx, aaaaaaaahy, aaaaaaaahz,
       aaaaaaaaib, aaaaaaaaic, aaaaaaaaid, aaaaaaaaie, aaaaaaaaif, aaaaaaaaig, aaaaaaaaih, aaaaaaaaii,
       aaaaaaaaij, aaaaaaaaik, aaaaaaaail, aaaaaaaaim, aaaaaaaain, aaaaaaaaio, aaaaaaaaip, aaaaaaaaiq,
       aaaaaaaair, aaaaaaaais, aaaaaaaait, aaaaaaaaiu, aaaaaaaaiv, aaaaaaaaiw, aaaaaaaaix, aaaaaaaaiy,
       aaaaaaaaiz, aaaaaaaajb, aaaaaaaajc, aaaaaaaajd, aaaaaaaaje, aaaaaaaajf, aaaaaaaajg, aaaaaaaajh,
       aaaaaaaaji, aaaaaaaajj, aaaaaaaajk, aaaaaaaajl, aaaaaaaajm, aaaaaaaajn, aaaaaaaajo, aaaaaaaajp,
       aaaaaaaajq, aaaaaaaajr, aaaaaaaajs, aaaaaaaajt, aaaaaaaaju, aaaaaaaajv, aaaaaaaajw, aaaaaaaajx,
       aaaaaaaajy, aaaaaaaajz, aaaaaaaakb, aaaaaaaakc, aaaaaaaakd, aaaaaaaake, aaaaaaaakf, aaaaaaaakg,
       aaaaaaaakh, aaaaaaaaki, aaaaaaaakj, aaaaaaaakk, aaaaaaaakl, aaaaaaaakm, aaaaaaaakn, aaaaaaaako,
       aaaaaaaakp, aaaaaaaakq, aaaaaaaakr, aaaaaaaaks, aaaaaaaakt, aaaaaaaaku, aaaaaaaakv, aaaaaaaakw,
       aaaaaaaakx, aaaaaaaaky, aaaaaaaakz, aaaaaaaalb, aaaaaaaalc, aaaaaaaald, aaaaaaaale, aaaaaaaalf,
       aaaaaaaalg, aaaaaaaalh, aaaaaaaali, aaaaaaaalj, aaaaaaaalk, aaaaaaaall, aaaaaaaalm, aaaaaaaaln,
       aaaaaaaalo, aaaaaaaalp, aaaaaaaalq, aaaaaaaalr, aaaaaaaals, aaaaaaaalt, aaaaaaaalu, aaaaaaaalv,
       aaaaaaaalw, aaaaaaaalx, aaaaaaaaly, aaaaaaaalz, aaaaaaaamb, aaaaaaaamc, aaaaaaaamd, aaaaaaaame,
       aaaaaaaamf, aaaaaaaamg, aaaaaaaamh, aaaaaaaami, aaaaaaaamj, aaaaaaaamk, aaaaaaaaml, aaaaaaaamm,
       aaaaaaaamn, aaaaaaaamo, aaaaaaaamp, aaaaaaaamq, aaaaaaaamr, aaaaaaaams, aaaaaaaamt, aaaaaaaamu,
       aaaaaaaamv, aaaaaaaamw, aaaaaaaamx, aaaaaaaamy, aaaaaaaamz, aaaaaaaanb, aaaaaaaanc, aaaaaaaand,
       aaaaaaaane, aaaaaaaanf, aaaaaaaang, aaaaaaaanh, aaaaaaaani, aaaaaaaanj, aaaaaaaank, aaaaaaaanl,
       aaaaaaaanm, aaaaaaaann, aaaaaaaano, aaaaaaaanp, aaaaaaaanq, aaaaaaaanr, aaaaaaaans, aaaaaaaant,
       aaaaaaaanu, aaaaaaaanv, aaaaaaaanw, aaaaaaaanx, aaaaaaaany, aaaaaaaanz, aaaaaaaaob, aaaaaaaaoc,
       aaaaaaaaod, aaaaaaaaoe, aaaaaaaaof, aaaaaaaaog, aaaaaaaaoh, aaaaaaaaoi, aaaaaaaaoj, aaaaaaaaok,
       aaaaaaaaol, aaaaaaaaom, aaaaaaaaon, aaaaaaaaoo, aaaaaaaaop, aaaaaaaaoq, aaaaaaaaor, aaaaaaaaos,
       aaaaaaaaot, aaaaaaaaou, aaaaaaaaov, aaaaaaaaow, aaaaaaaaox, aaaaaaaaoy, aaaaaaaaoz, aaaaaaaapb,
       aaaaaaaapc, aaaaaaaapd, aaaaaaaape, aaaaaaaapf, aaaaaaaapg, aaaaaaaaph, aaaaaaaapi, aaaaaaaapj,
       aaaaaaaapk, aaaaaaaapl, aaaaaaaapm, aaaaaaaapn, aaaaaaaapo, aaaaaaaapp, aaaaaaaapq, aaaaaaaapr,
       aaaaaaaaps, aaaaaaaapt, aaaaaaaapu, aaaaaaaapv, aaaaaaaapw, aaaaaaaapx, aaaaaaaapy, aaaaaaaapz,
       aaaaaaaaqb, aaaaaaaaqc, aaaaaaaaqd, aaaaaaaaqe, aaaaaaaaqf, aaaaaaaaqg, aaaaaaaaqh, aaaaaaaaqi,
       aaaaaaaaqj, aaaaaaaaqk, aaaaaaaaql, aaaaaaaaqm, aaaaaaaaqn, aaaaaaaaqo, aaaaaaaaqp, aaaaaaaaqq,
       aaaaaaaaqr, aaaaaaaaqs, aaaaaaaaqt, aaaaaaaaqu, aaaaaaaaqv, aaaaaaaaqw, aaaaaaaaqx, aaaaaaaaqy,
       aaaaaaaaqz, aaaaaaaarb, aaaaaaaarc, aaaaaaaard, aaaaaaaare, aaaaaaaarf, aaaaaaaarg, aaaaaaaarh,
       aaaaaaaari, aaaaaaaarj, aaaaaaaark, aaaaaaaarl, aaaaaaaarm, aaaaaaaarn, aaaaaaaaro, aaaaaaaarp,
       aaaaaaaarq, aaaaaaaarr, aaaaaaaars, aaaaaaaart, aaaaaaaaru, aaaaaaaarv, aaaaaaaarw, aaaaaaaarx,
       aaaaaaaary, aaaaaaaarz, aaaaaaaasb, aaaaaaaasc, aaaaaaaasd, aaaaaaaase, aaaaaaaasf, aaaaaaaasg,
       aaaaaaaash, aaaaaaaasi, aaaaaaaasj, aaaaaaaask, aaaaaaaasl, aaaaaaaasm, aaaaaaaasn, aaaaaaaaso,
       aaaaaaaasp, aaaaaaaasq, aaaaaaaasr, aaaaaaaass, aaaaaaaast, aaaaaaaasu, aaaaaaaasv, aaaaaaaasw,
       aaaaaaaasx, aaaaaaaasy, aaaaaaaasz, aaaaaaaatb, aaaaaaaatc, aaaaaaaatd, aaaaaaaate, aaaaaaaatf,
       aaaaaaaatg, aaaaaaaath, aaaaaaaati, aaaaaaaatj, aaaaaaaatk, aaaaaaaatl, aaaaaaaatm, aaaaaaaatn,
       aaaaaaaato, aaaaaaaatp, aaaaaaaatq, aaaaaaaatr, aaaaaaaats, aaaaaaaatt, aaaaaaaatu, aaaaaaaatv,
       aaaaaaaatw, aaaaaaaatx, aaaaaaaaty, aaaaaaaatz, aaaaaaaaub, aaaaaaaauc, aaaaaaaaud, aaaaaaaaue,
       aaaaaaaauf, aaaaaaaaug, aaaaaaaauh, aaaaaaaaui, aaaaaaaauj, aaaaaaaauk, aaaaaaaaul, aaaaaaaaum,
       aaaaaaaaun, aaaaaaaauo, aaaaaaaaup, aaaaaaaauq, aaaaaaaaur, aaaaaaaaus, aaaaaaaaut, aaaaaaaauu,
       aaaaaaaauv, aaaaaaaauw, aaaaaaaaux, aaaaaaaauy, aaaaaaaauz, aaaaaaaavb, aaaaaaaavc, aaaaaaaavd,
       aaaaaaaave, aaaaaaaavf, aaaaaaaavg, aaaaaaaavh, aaaaaaaavi, aaaaaaaavj, aaaaaaaavk, aaaaaaaavl,
       aaaaaaaavm, aaaaaaaavn, aaaaaaaavo, aaaaaaaavp, aaaaaaaavq, aaaaaaaavr, aaaaaaaavs, aaaaaaaavt,
       aaaaaaaavu, aaaaaaaavv, aaaaaaaavw, aaaaaaaavx, aaaaaaaavy, aaaaaaaavz, aaaaaaaawb, aaaaaaaawc,
       aaaaaaaawd, aaaaaaaawe, aaaaaaaawf, aaaaaaaawg, aaaaaaaawh, aaaaaaaawi, aaaaaaaawj, aaaaaaaawk,
       aaaaaaaawl, aaaaaaaawm, aaaaaaaawn, aaaaaaaawo, aaaaaaaawp, aaaaaaaawq, aaaaaaaawr, aaaaaaaaws,
       aaaaaaaawt, aaaaaaaawu, aaaaaaaawv, aaaaaaaaww, aaaaaaaawx, aaaaaaaawy, aaaaaaaawz, aaaaaaaaxb,
       aaaaaaaaxc, aaaaaaaaxd, aaaaaaaaxe, aaaaaaaaxf, aaaaaaaaxg, aaaaaaaaxh, aaaaaaaaxi, aaaaaaaaxj,
       aaaaaaaaxk, aaaaaaaaxl, aaaaaaaaxm, aaaaaaaaxn, aaaaaaaaxo, aaaaaaaaxp, aaaaaaaaxq, aaaaaaaaxr,
       aaaaaaaaxs, aaaaaaaaxt, aaaaaaaaxu, aaaaaaaaxv, aaaaaaaaxw, aaaaaaaaxx, aaaaaaaaxy, aaaaaaaaxz,
       aaaaaaaayb, aaaaaaaayc, aaaaaaaayd, aaaaaaaaye, aaaaaaaayf, aaaaaaaayg, aaaaaaaayh, aaaaaaaayi,
       aaaaaaaayj, aaaaaaaayk, aaaaaaaayl, aaaaaaaaym, aaaaaaaayn, aaaaaaaayo, aaaaaaaayp, aaaaaaaayq,
       aaaaaaaayr, aaaaaaaays, aaaaaaaayt, aaaaaaaayu, aaaaaaaayv, aaaaaaaayw, aaaaaaaayx, aaaaaaaayy,
       aaaaaaaayz, aaaaaaaazb, aaaaaaaazc, aaaaaaaazd, aaaaaaaaze, aaaaaaaazf, aaaaaaaazg, aaaaaaaazh,
       aaaaaaaazi, aaaaaaaazj, aaaaaaaazk, aaaaaaaazl, aaaaaaaazm, aaaaaaaazn, aaaaaaaazo, aaaaaaaazp,
       aaaaaaaazq, aaaaaaaazr, aaaaaaaazs, aaaaaaaazt, aaaaaaaazu, aaaaaaaazv, aaaaaaaazw, aaaaaaaazx,
       aaaaaaaazy, aaaaaaaazz]
  # A walk whose cells lie 64 apart, and a board with over 127 of one letter.
  - board: [azzzzzzzzzzz, bzzzzzzzzzzz, czzzzzzzzzzz, dzzzzzzzzzzz, ezzzzzzzzzzz, fghijzzzzzzz, zzzzzzzzzzzz,
      zzzzzzzzzzzz, zzzzzzzzzzzz, zzzzzzzzzzzz, zzzzzzzzzzzz, zzzzzzzzzzzz]
    words: [abcdefghij]
  - board: [aaaaaaaaaaaa, aaaaaaaaaaaa, aaaaaaaaaaaa, aaaaaaaaaaaa, aaaaaaaaaaaa, aaaaaaaaaaaa, aaaaaaaaaaaa,
      aaaaaaaaaaaa, aaaaaaaaaaaa, aaaaaaaaaaaa, aaaaaaaaaaaa, aaaaaaaaaaab]
    words: [ab]
  # Many words share a prefix, and the first of them is found before the others.
  - {board: [bz, zb, zz], words: [bzbz, zbzzz, bzzz, b, bzzzzz, z, zbzb, zzzb, zb, zzz, zzb, zzzzbzzz, zzzzzzbzbz,
      zzbz, zzbbz, zzbbzzzzz, zzzzzb]}
