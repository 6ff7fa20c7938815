package solution

// numTilePossibilities counts the nodes of the tree of sequences.
//
// It chooses among letters, not tiles, so equal tiles make one branch.
//
// Time O(n!); O(n) space.
func numTilePossibilities(tiles string) int {
	var left [26]int
	for _, tile := range tiles {
		left[tile-'A']++
	}

	var below func() int
	below = func() int {
		count := 0
		for letter := range left {
			if left[letter] == 0 {
				continue
			}
			left[letter]--
			count += 1 + below() // each child is a sequence; the empty root is nobody's child
			left[letter]++
		}
		return count
	}
	return below()
}
