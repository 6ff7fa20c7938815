package solution

var emitted = map[string]bool{}

func generateParenthesis(n int) []string {
	var list []string
	var nest func(s string, left, right int)
	nest = func(s string, left, right int) {
		if left < 0 || right < left {
			return
		}
		if right == 0 && !emitted[s] {
			emitted[s] = true
			list = append(list, s)
		}
		nest(s+"(", left-1, right)
		nest(s+")", left, right-1)
	}
	nest("", n, n)
	return list
}
