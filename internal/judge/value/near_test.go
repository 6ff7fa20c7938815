package value

import "testing"

func TestNear(t *testing.T) {
	for _, tt := range []struct {
		order     Order
		got, want Value
		near      bool
	}{
		{Fixed, "3e-17", "6e-17", true},
		{Fixed, "0.02", "0", false},
		{Fixed, "1005", "1000", true},
		{Fixed, `"NaN"`, "0", false},
		{Fixed, "[]", "0", false},
		{Fixed, "[2,1]", "[1,2]", false},
		{Outer, "[2,1e-17]", "[0,2]", true},
		{Outer, "[1,1]", "[1,2]", false},
		{Outer, "[[0.001,5],[0,7]]", "[[0,5],[0.001,7]]", true},
		{Outer, "[[0,0],[0.001,0.012]]", "[[0,0.006],[0.001,-0.006]]", true},
		{Outer, "[[2,1]]", "[[1,2]]", false},
		{Deep, "[[3],[2,1.001]]", "[[1,2],[3]]", true},
	} {
		if got := tt.order.Near(tt.got, tt.want, 0.01); got != tt.near {
			t.Errorf("order %d: Near(%s, %s) = %v", tt.order, tt.got, tt.want, got)
		}
	}
	if got := Outer.Snap("[2.001,5,2.001]", "[1,2]", 0.01); got != "[2,5,2.001]" {
		t.Errorf("Snap = %s", got)
	}
}
