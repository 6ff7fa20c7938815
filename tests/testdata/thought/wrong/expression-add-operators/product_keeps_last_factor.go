package solution

type partial struct {
	text  string
	pos   int
	value int
	last  int
}

func addOperators(num string, target int) []string {
	matches := []string{}
	work := []partial{{}}
	for len(work) > 0 {
		p := work[len(work)-1]
		work = work[:len(work)-1]
		if p.pos == len(num) {
			if p.value == target {
				matches = append(matches, p.text)
			}
			continue
		}
		x := 0
		for end := p.pos + 1; end <= len(num); end++ {
			x = x*10 + int(num[end-1]-'0')
			tok := num[p.pos:end]
			if p.pos == 0 {
				work = append(work, partial{tok, end, x, x})
			} else {
				work = append(work, partial{p.text + "+" + tok, end, p.value + x, x})
				work = append(work, partial{p.text + "-" + tok, end, p.value - x, -x})
				work = append(work, partial{p.text + "*" + tok, end, p.value - p.last + p.last*x, x})
			}
			if x == 0 {
				break
			}
		}
	}
	return matches
}
