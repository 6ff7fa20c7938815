package solution

// A basket says how many there are of each item. As an array it is copied on
// assignment, which leaves nothing to undo, and can be the key of a map.
type basket [6]int

// without takes the items out of b, and reports whether b held them all.
func (b basket) without(items basket) (basket, bool) {
	for i, count := range items {
		if b[i] -= count; b[i] < 0 {
			return b, false
		}
	}
	return b, true
}

// cost is what b comes to at list price.
func (b basket) cost(price []int) int {
	total := 0
	for i, each := range price {
		total += b[i] * each
	}
	return total
}

// shoppingOffers tries every offer that fits what is still needed.
//
// The cheapest way to finish depends only on what is left to buy, not on the
// offers that led there, so each remainder is worked out once.
//
// Time O(offers·items) for each of at most ∏(need+1) remainders, and space for as many.
func shoppingOffers(price []int, special [][]int, needs []int) int {
	type offer struct {
		items basket
		price int
	}
	var bargains []offer
	for _, row := range special {
		o := offer{price: row[len(price)]}
		copy(o.items[:], row[:len(price)])
		if o.price < o.items.cost(price) { // an offer may be dearer than its items
			bargains = append(bargains, o)
		}
	}

	known := map[basket]int{}
	var cheapest func(need basket) int
	cheapest = func(need basket) int {
		if best, ok := known[need]; ok {
			return best
		}
		best := need.cost(price) // any node can finish at list price
		// From the first offer every time, as an offer may be used again.
		for _, o := range bargains {
			if rest, fits := need.without(o.items); fits {
				best = min(best, o.price+cheapest(rest))
			}
		}
		known[need] = best
		return best
	}
	var need basket
	copy(need[:], needs)
	return cheapest(need)
}
