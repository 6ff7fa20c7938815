package solution

import "strings"

func generateParenthesis(n int) []string {
	var res []string
	var sb strings.Builder
	var gen func(open, closed int)
	gen = func(open, closed int) {
		if closed == n {
			res = append(res, sb.String())
			return
		}
		before := sb.String()
		if open < n {
			sb.WriteByte('(')
			gen(open+1, closed)
		}
		if closed < open {
			sb.WriteByte(')')
			gen(open, closed+1)
			sb.Reset()
			sb.WriteString(before)
		}
	}
	gen(0, 0)
	return res
}
