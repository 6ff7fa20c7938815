package coach

import (
	"slices"
	"testing"
)

func TestSeedsTakeTheDrillsInTurn(t *testing.T) {
	for drills, want := range map[int][]int{
		0: {0, 0, 0, 0, 0},
		1: {0, 0, 0, 0, 0},
		2: {1, 0, 1, 0, 1},
		4: {1, 0, 3, 1, 2},
	} {
		var got []int
		for seed := range uint64(len(want)) {
			got = append(got, roundOf(seed, drills))
		}
		if !slices.Equal(got, want) {
			t.Errorf("of %d drills, the seeds from 0 take %v, want %v", drills, got, want)
		}
	}
}
