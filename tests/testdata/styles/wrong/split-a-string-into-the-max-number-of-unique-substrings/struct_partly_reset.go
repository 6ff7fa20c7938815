package solution

var state struct {
	seen map[string]struct{}
	best int
}

func split(s string) {
	if s == "" {
		state.best = max(state.best, len(state.seen))
	}
	for i := 1; i <= len(s); i++ {
		if _, dup := state.seen[s[:i]]; !dup {
			state.seen[s[:i]] = struct{}{}
			split(s[i:])
			delete(state.seen, s[:i])
		}
	}
}

func maxUniqueSplit(s string) int {
	state.seen = map[string]struct{}{}
	split(s)
	return state.best
}
