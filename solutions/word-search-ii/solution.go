package solution

// A trie holds the words that share a prefix and are still to be found.
type trie struct {
	next     [26]*trie
	branches int    // how many of next are not nil
	word     string // the word that ends here, if any
}

func (t *trie) add(word string) {
	for _, letter := range []byte(word) {
		if t.next[letter-'a'] == nil {
			t.next[letter-'a'] = new(trie)
			t.branches++
		}
		t = t.next[letter-'a']
	}
	t.word = word
}

// findWords walks the board and a trie of the words in step, so that one walk
// looks for all the words at once and ends when it spells the start of none.
//
// Time O(letters + rows·cols·3^longest); O(letters) space for the trie.
func findWords(board [][]byte, words []string) []string {
	const taken = 0
	root := new(trie)
	for _, word := range words {
		root.add(word)
	}

	var found []string
	var walk func(r, c int, parent *trie)
	walk = func(r, c int, parent *trie) {
		if r < 0 || r >= len(board) || c < 0 || c >= len(board[r]) || board[r][c] == taken {
			return
		}
		letter := board[r][c]
		node := parent.next[letter-'a']
		if node == nil {
			return
		}
		if node.word != "" {
			// Report the word once, and go on: it may be the start of a longer one.
			found = append(found, node.word)
			node.word = ""
		}
		board[r][c] = taken
		walk(r+1, c, node)
		walk(r-1, c, node)
		walk(r, c+1, node)
		walk(r, c-1, node)
		board[r][c] = letter

		// A branch with nothing left to find is never worth walking again.
		if node.branches == 0 {
			parent.next[letter-'a'] = nil
			parent.branches--
		}
	}
	for r, row := range board {
		for c := range row {
			walk(r, c, root)
		}
	}
	return found
}
