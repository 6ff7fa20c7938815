package solution

func generateParenthesis(n int) []string {
	buf := make([]byte, 2*n)
	var all []string
	var write func(opened, closed int)
	write = func(opened, closed int) {
		at := opened + closed
		if at == len(buf) {
			all = append(all, string(buf))
			return
		}
		switch {
		case opened < n:
			buf[at] = '('
			write(opened+1, closed)
		case closed < opened:
			buf[at] = ')'
			write(opened, closed+1)
		}
	}
	write(0, 0)
	return all
}
