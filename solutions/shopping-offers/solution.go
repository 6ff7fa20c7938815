package solution

import "slices"

// An offer sells some of each item at one price.
type offer struct {
	items []int
	price int
	key   int // items, read as the digits of one number
}

func (o offer) fits(needs []int) bool {
	for i, count := range o.items {
		if count > needs[i] {
			return false // buying more than is needed is not allowed, however cheap
		}
	}
	return true
}

// shoppingOffers settles the first item still needed: one more of it comes at
// list price, or some come in an offer, which may be used again.
//
// The order of purchases does not matter, so offers without that item can wait.
// The cheapest way to finish depends only on what is left to buy, so each
// remainder is worked out once.
//
// Time O(offers·items) for each of at most ∏(need+1) remainders, and space for as many.
func shoppingOffers(price []int, special [][]int, needs []int) int {
	// Read as digits, with these place values, a remainder is an index into a table.
	n := len(price)
	place, size := make([]int, n), 1
	for i, need := range needs {
		place[i], size = size, size*(need+1)
	}
	byFirstItem := make([][]offer, n)
	for _, row := range special {
		o := offer{items: row[:n], price: row[n], key: dot(row[:n], place)}
		// An offer may cost more than its items do singly.
		if o.price < dot(o.items, price) && o.fits(needs) {
			first := slices.IndexFunc(o.items, positive)
			byFirstItem[first] = append(byFirstItem[first], o)
		}
	}
	known := slices.Repeat([]int16{-1}, size) // no bill is over 600

	var cheapest func(key int) int
	cheapest = func(key int) int {
		if key == 0 {
			return 0
		}
		if known[key] >= 0 {
			return int(known[key])
		}
		var left [6]int // this call's own, so there is nothing to undo
		for i, need := range needs {
			left[i] = key / place[i] % (need + 1)
		}
		first := slices.IndexFunc(left[:], positive)
		best := price[first] + cheapest(key-place[first]) // list price is always a way on
		for _, o := range byFirstItem[first] {
			if o.fits(left[:]) {
				best = min(best, o.price+cheapest(key-o.key))
			}
		}
		known[key] = int16(best)
		return best
	}
	return cheapest(size - 1)
}

func positive(count int) bool { return count > 0 }

// dot adds up the counts, each times its weight.
func dot(counts, weights []int) int {
	total := 0
	for i, count := range counts {
		total += count * weights[i]
	}
	return total
}
