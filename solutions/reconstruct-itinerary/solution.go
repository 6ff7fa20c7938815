package solution

import "slices"

// A ticket is what gets marked, as an airport may be visited many times.
type ticket struct {
	to   string
	used bool
}

// findItinerary tries destinations in alphabetical order, so that the first
// route to use every ticket is the smallest.
//
// A plain search can strand a ticket early and try every order of the others
// before it notices. Refusing a flight that leaves a ticket out of reach means
// never backing up more than one step. Hierholzer's algorithm, which files dead
// ends at the back of the route instead of undoing them, is faster still.
//
// Time O(n²) for n tickets, as an airport refuses one flight a visit at most; O(n) space.
func findItinerary(tickets [][]string) []string {
	departures := map[string][]ticket{}
	for _, t := range slices.SortedFunc(slices.Values(tickets), slices.Compare) {
		departures[t[0]] = append(departures[t[0]], ticket{to: t[1]})
	}
	route := []string{"JFK"}

	var fly func(from string, left int) bool
	fly = func(from string, left int) bool {
		if left == 0 {
			return true
		}
		if withinReach(departures, from, map[string]bool{}) < left {
			return false
		}
		choices := departures[from]
		tried := ""
		for i, t := range choices {
			if t.used || t.to == tried { // a repeated ticket would fail the same way
				continue
			}
			tried = t.to
			choices[i].used, route = true, append(route, t.to)
			if fly(t.to, left-1) {
				return true
			}
			choices[i].used, route = false, route[:len(route)-1]
		}
		return false
	}
	fly("JFK", len(tickets))
	return route
}

// withinReach counts the unused tickets that can be reached from an airport
// without passing through one already seen.
func withinReach(departures map[string][]ticket, from string, seen map[string]bool) int {
	if seen[from] {
		return 0
	}
	seen[from] = true
	count := 0
	for _, t := range departures[from] {
		if !t.used {
			count += 1 + withinReach(departures, t.to, seen)
		}
	}
	return count
}
