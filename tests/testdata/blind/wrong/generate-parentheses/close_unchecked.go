package solution

func generateParenthesis(n int) []string {
	var res []string
	buf := make([]byte, 2*n)
	var gen func(open, closed int)
	gen = func(open, closed int) {
		if open+closed == 2*n {
			res = append(res, string(buf))
			return
		}
		if open < n {
			buf[open+closed] = '('
			gen(open+1, closed)
		}
		if closed <= open && closed < n {
			buf[open+closed] = ')'
			gen(open, closed+1)
		}
	}
	gen(0, 0)
	return res
}
