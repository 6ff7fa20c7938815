package solution

func letterCasePermutation(s string) []string {
	var ans []string
	b := []byte(s)
	var dfs func(i int)
	dfs = func(i int) {
		for i < len(b) && b[i] <= '9' {
			i++
		}
		if i == len(b) {
			ans = append(ans, string(b))
			return
		}
		dfs(i + 1)
		b[i] ^= 32
		dfs(i + 1)
		b[i] ^= 32
	}
	dfs(0)
	return ans
}
