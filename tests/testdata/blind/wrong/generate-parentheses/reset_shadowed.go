package solution

var combos []string

func extend(cur string, open, closed int) {
	if open == 0 && closed == 0 {
		combos = append(combos, cur)
	}
	if open > 0 {
		extend(cur+"(", open-1, closed+1)
	}
	if closed > 0 {
		extend(cur+")", open, closed-1)
	}
}

func reset() {
	combos := []string{}
	_ = combos
}

func generateParenthesis(n int) []string {
	reset()
	extend("", n, 0)
	return combos
}
