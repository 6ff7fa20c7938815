package model

import (
	"testing"

	"github.com/kata/kata/internal/judge/value"
)

func TestCostlySearchesLowerTheCeiling(t *testing.T) {
	var e effort
	for i := range costlyAtFirst {
		if !e.affords("[9,9,9,9]") {
			t.Fatalf("large inputs are passed over after only %d costly ones", i)
		}
		e.giveUp("[5,5,5]")
	}
	for args, want := range map[value.Value]bool{"[1,1,1,1]": false, "[5,5,5]": false, "[5,5,4]": true, "[9,9]": true} {
		if got := e.affords(args); got != want {
			t.Errorf("affords(%s) = %v, want %v", args, got, want)
		}
	}
}

func TestRareFindsDoNotKeepDrawingAlive(t *testing.T) {
	var e effort
	for draws := 1; !e.spent(); draws++ {
		if e.miss("1"); draws%(patience/2) == 0 {
			e.find()
		}
		if draws > 2*missAllowance {
			t.Fatalf("still drawing after %d misses", draws)
		}
	}
}
