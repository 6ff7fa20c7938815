package solution

func maxLength(arr []string) int {
	var used [26]bool
	best := 0
	var dfs func(from, length int)
	dfs = func(from, length int) {
		best = max(best, length)
		for i := from; i < len(arr); i++ {
			ok := true
			for _, ch := range arr[i] {
				if used[ch-'a'] {
					ok = false
					break
				}
				used[ch-'a'] = true
			}
			if !ok {
				continue
			}
			dfs(i+1, length+len(arr[i]))
			for _, ch := range arr[i] {
				used[ch-'a'] = false
			}
		}
	}
	dfs(0, 0)
	return best
}
