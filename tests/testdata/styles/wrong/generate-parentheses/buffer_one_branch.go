package solution

import "bytes"

func generateParenthesis(n int) []string {
	var buf bytes.Buffer
	var all []string
	var grow func(opened, closed int)
	grow = func(opened, closed int) {
		if closed == n {
			all = append(all, buf.String())
			return
		}
		if opened < n {
			buf.WriteByte('(')
			grow(opened+1, closed)
			buf.Truncate(buf.Len() - 1)
		}
		if closed < opened {
			buf.WriteByte(')')
			grow(opened, closed+1)
		}
	}
	grow(0, 0)
	return all
}
