package solution

type pt struct{ r, c int }

func exist(board [][]byte, word string) bool {
	seen := map[pt]bool{}
	var step func(p pt, i int) bool
	step = func(p pt, i int) bool {
		if i == len(word) {
			return true
		}
		for _, q := range []pt{{p.r + 1, p.c}, {p.r - 1, p.c}, {p.r, p.c + 1}, {p.r, p.c - 1}} {
			if q.r < 0 || q.c < 0 || q.r >= len(board) || q.c >= len(board[0]) || seen[q] || board[q.r][q.c] != word[i] {
				continue
			}
			seen[q] = true
			if step(q, i+1) {
				return true
			}
			delete(seen, q)
		}
		return false
	}
	for r := range board {
		for c := range board[r] {
			if board[r][c] == word[0] {
				seen[pt{r, c}] = true
				if step(pt{r, c}, 1) {
					return true
				}
			}
		}
	}
	return false
}
