package solution

func generateAbbreviations(word string) []string {
	res := []string{}
	abbr(word, "", 0, &res)
	return res
}

func abbr(w, cur string, cnt int, res *[]string) {
	flushed := cur
	if cnt > 0 {
		flushed += string(rune('0' + cnt))
	}
	if w == "" {
		*res = append(*res, flushed)
		return
	}
	abbr(w[1:], cur, cnt+1, res)
	abbr(w[1:], flushed+w[:1], 0, res)
}
