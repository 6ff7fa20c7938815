package solution

// maxUniqueSplit tries every unused piece at the front, and keeps the best count.
//
// Always taking the shortest unused piece fails, as it may be needed later.
//
// Time O(n·2ⁿ); O(n) space.
func maxUniqueSplit(s string) int {
	used := map[string]bool{}
	best := 0

	var cut func(rest string)
	cut = func(rest string) {
		if len(used)+len(rest) <= best {
			return // even single letters from here on would not beat best
		}
		if rest == "" {
			best = len(used)
			return
		}
		for end := 1; end <= len(rest); end++ {
			piece := rest[:end]
			if used[piece] {
				continue
			}
			used[piece] = true
			cut(rest[end:])
			delete(used, piece) // the set is part of the path, so it is undone too
		}
	}
	cut(s)
	return best
}
