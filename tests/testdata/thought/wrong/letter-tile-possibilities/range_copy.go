package solution

type pile struct {
	letter rune
	left   int
}

func lay(piles []pile, room int) int {
	if room == 0 {
		return 0
	}
	words := 0
	for _, p := range piles {
		if p.left == 0 {
			continue
		}
		p.left--
		words += 1 + lay(piles, room-1)
		p.left++
	}
	return words
}

func numTilePossibilities(tiles string) int {
	freq := map[rune]int{}
	for _, t := range tiles {
		freq[t]++
	}
	var piles []pile
	for t, n := range freq {
		piles = append(piles, pile{t, n})
	}
	return lay(piles, len(tiles))
}
