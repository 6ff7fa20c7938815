package solution

// generatePalindromes places pairs of equal letters from the outside in, so
// only half the string is permuted and every leaf is a palindrome.
//
// Time O(n·(n/2)!); O(n) space besides the output.
func generatePalindromes(s string) []string {
	var left [26]int
	for _, letter := range s {
		left[letter-'a']++
	}
	word := make([]byte, len(s))
	odd := 0
	for letter, count := range left {
		if count%2 == 1 {
			odd++
			word[len(s)/2] = 'a' + byte(letter)
		}
	}
	if odd > 1 {
		return nil // there is only one middle
	}

	var palindromes []string
	var fill func(lo, hi int)
	fill = func(lo, hi int) {
		if lo >= hi {
			palindromes = append(palindromes, string(word))
			return
		}
		// Choosing among letters, not positions, builds no word twice.
		for letter := range byte(len(left)) {
			if left[letter] < 2 {
				continue
			}
			word[lo], word[hi] = 'a'+letter, 'a'+letter
			left[letter] -= 2
			fill(lo+1, hi-1)
			left[letter] += 2
		}
	}
	fill(0, len(s)-1)
	return palindromes
}
