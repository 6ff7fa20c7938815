package sweep

import (
	"slices"
	"testing"
)

func TestSample(t *testing.T) {
	all := []int{0, 1, 2, 3, 4, 5, 6}
	for _, tt := range []struct {
		setting string
		n       int
		want    []int
	}{
		{"", 3, []int{0, 2, 4}},
		{"", 8, all},
		{"1", 3, all},
	} {
		t.Setenv("KATA_SWEEP", tt.setting)
		if got := Sample(all, tt.n); !slices.Equal(got, tt.want) {
			t.Errorf("KATA_SWEEP=%s: a sample of %d is %v, want %v", tt.setting, tt.n, got, tt.want)
		}
	}
}
