package edit_test

import "testing"

func TestANumberThatIsNotMovedOnHasEdits(t *testing.T) {
	wantEdits(t, `package solution
var found, best int
func walk(dist [][]int, at, cost int, left *int) {
	if at == len(dist)-1 {
		if cost < best {
			best = cost
		}
		return
	}
	if found == 3 {
		return
	}
	if *left == 0 {
		return
	}
	walk(dist, at+1, cost+dist[at][at+1], left)
}`, "cost += dist[at][0]\n\t\tif cost < best", "found++\n\tif found == 3", "*left--\n\tif *left == 0")
}
