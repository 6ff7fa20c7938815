package solution

import "math/bits"

// colorGraph gives each vertex one of the colours 1 to k, no two neighbours
// alike, or returns nil if that cannot be done.
//
// The first colour that fits may doom a later vertex, so it must be possible to
// take it back. Colouring the most constrained vertex next finds that out early.
//
// Time O(n²·k^n) at worst; O(n) space.
func colorGraph(graph [][]int, k int) []int {
	colors := make([]int, len(graph)) // 0 until coloured

	var paint func(inUse int) bool
	paint = func(inUse int) bool {
		v, banned := mostConstrained(graph, colors)
		if v < 0 {
			return true
		}
		// Colours not yet in use are interchangeable, so try only one of them.
		for color := 1; color <= min(k, inUse+1); color++ {
			if banned&(1<<color) != 0 {
				continue
			}
			colors[v] = color
			if paint(max(inUse, color)) {
				return true
			}
			colors[v] = 0 // a colour left here would be denied to the neighbours
		}
		return false
	}
	if !paint(0) {
		return nil
	}
	return colors
}

// mostConstrained returns the uncoloured vertex that sees the most colours, or
// -1 if none is left, and those colours as a set of bits. Ties go to the vertex
// with more neighbours. It looks at every vertex, so no component is left out.
func mostConstrained(graph [][]int, colors []int) (vertex int, banned uint) {
	vertex = -1
	highest := -1
	for v, neighbours := range graph {
		if colors[v] != 0 {
			continue
		}
		var seen uint
		for _, w := range neighbours {
			if colors[w] != 0 {
				seen |= 1 << colors[w]
			}
		}
		if score := bits.OnesCount(seen)*len(graph) + len(neighbours); score > highest {
			vertex, banned, highest = v, seen, score
		}
	}
	return vertex, banned
}
