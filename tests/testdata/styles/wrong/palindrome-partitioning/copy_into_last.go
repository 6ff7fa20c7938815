package solution

func partition(s string) [][]string {
	var res [][]string
	var stack []string
	var cut func(string)
	cut = func(tail string) {
		if tail == "" {
			res = append(res, []string{})
			copy(res[len(res)-1], stack)
			return
		}
	next:
		for n := 1; n <= len(tail); n++ {
			for i := 0; i < n/2; i++ {
				if tail[i] != tail[n-1-i] {
					continue next
				}
			}
			stack = append(stack, tail[:n])
			cut(tail[n:])
			stack = stack[:len(stack)-1]
		}
	}
	cut(s)
	return res
}
