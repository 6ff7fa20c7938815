package solution

import "slices"

// allPathsSourceTarget follows every edge from node 0 until it meets the last node.
//
// There is no visited set: without cycles a path cannot meet itself, and
// different paths must be free to share a node.
//
// Time O(n·2ⁿ); O(n) space besides the output.
func allPathsSourceTarget(graph [][]int) [][]int {
	var paths [][]int
	var path []int

	var visit func(node int)
	visit = func(node int) {
		path = append(path, node)
		if node == len(graph)-1 { // the target, which is not the same as a dead end
			paths = append(paths, slices.Clone(path))
		} else {
			for _, next := range graph[node] {
				visit(next)
			}
		}
		path = path[:len(path)-1]
	}
	visit(0)
	return paths
}
