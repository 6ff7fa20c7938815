package solution

import "slices"

// hamiltonianCycle grows a path from vertex 0 until it holds every vertex and
// can be closed, or returns nil if no path can.
//
// Whether a path can be finished depends on its vertices and its last one, not
// on their order. Remembering those dead ends spares a dense graph with no cycle
// its n! paths.
//
// Time O(n²·2^n); O(n·2^n) space.
func hamiltonianCycle(graph [][]int) []int {
	n := len(graph)
	path := make([]int, n)
	deadEnds := make([]uint32, 1<<n) // for a set of vertices, the last ones that failed

	var extend func(place, visited int) bool
	extend = func(place, visited int) bool {
		last := path[place-1]
		if place == n {
			// A full path is not yet a cycle. Without the closing edge, search on.
			return slices.Contains(graph[last], 0)
		}
		if deadEnds[visited]&(1<<last) != 0 {
			return false
		}
		for _, next := range graph[last] {
			if visited&(1<<next) != 0 {
				continue
			}
			path[place] = next
			if extend(place+1, visited|1<<next) { // visited is a copy, and needs no undo
				return true
			}
		}
		deadEnds[visited] |= 1 << last
		return false
	}
	if !extend(1, 1<<0) {
		return nil
	}
	return path
}
