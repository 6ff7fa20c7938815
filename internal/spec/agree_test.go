package spec

import (
	"strings"
	"testing"
)

// Sorted, the level-order lists [1,2,3] and [1,3,2] are the same, though the trees are not.
func TestTreesHaveNoDeepOrder(t *testing.T) {
	for compare, refused := range map[string]bool{"any-order": false, "any-order-deep": true} {
		_, err := Load("k.yaml", edited(t, ") [][]int", ") []*TreeNode", "any-order", compare))
		if (err != nil) != refused || refused && !strings.Contains(err.Error(), "different trees") {
			t.Errorf("%s: got %v, want a refusal: %v", compare, err, refused)
		}
	}
}
