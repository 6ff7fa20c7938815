package solution

type bag struct {
	tiles string
	used  []bool
	seen  map[string]struct{}
}

func (b *bag) grow(word string) {
	if word != "" {
		b.seen[word] = struct{}{}
	}
	for i := range b.tiles {
		if !b.used[i] {
			b.used[i] = true
			b.grow(word + b.tiles[i:i+1])
			b.used[i] = false
		}
	}
}

func numTilePossibilities(tiles string) int {
	b := bag{tiles: tiles, used: make([]bool, len(tiles))}
	b.grow("")
	return len(b.seen)
}
