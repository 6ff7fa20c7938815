package solution

// generateParenthesis writes one bracket at a time, and only brackets that
// can still lead to a balanced string. Every leaf is thus an answer.
//
// Time O(4ⁿ/√n), which is the size of the output; O(n) space besides.
func generateParenthesis(n int) []string {
	var balanced []string
	path := make([]byte, 2*n)

	var write func(opened, closed int)
	write = func(opened, closed int) {
		if closed == n {
			balanced = append(balanced, string(path))
			return
		}
		if opened < n {
			path[opened+closed] = '('
			write(opened+1, closed)
		}
		if closed < opened { // only while something is open
			path[opened+closed] = ')'
			write(opened, closed+1)
		}
	}
	write(0, 0)
	return balanced
}
