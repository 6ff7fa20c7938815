package view

import (
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/internal/value"
)

func TestAnArgumentThatMovesOnIsShownWhole(t *testing.T) {
	const long = "1000,2000,3000,4000,5000,6000,7000,8000,9000"
	for _, tt := range []struct {
		why, want    string
		callers, arg value.Value
	}{
		{"a subtree", "x=[1000 2000", "[5," + long + "]", "[" + long + "]"},
		{"a trie's node", "x={next:{b:{}}", `{"next":{"a":{"next":{"b":{}},"word":"a"}},"word":""}`, `{"next":{"b":{}},"word":"a"}`},
		{"a longer path", "x[9]=1", "[" + long + "]", "[" + long + ",1]"},
	} {
		if got := arguments(`{"x":`+tt.callers+"}", `{"x":`+tt.arg+"}"); len(got) != 1 || !strings.HasPrefix(got[0], tt.want) {
			t.Errorf("%s: %q, want %s…", tt.why, got, tt.want)
		}
	}
}

func TestAKeySetBackToZeroIsRestored(t *testing.T) {
	got := restored(`{"seen":{},"rows":[{"1":2}],"kept":{},"n":1}`, `{"seen":{"4":false},"rows":[{"1":2,"3":0}],"kept":{"4":true},"n":0}`)
	if want := []string{"seen", "rows"}; !slices.Equal(got, want) {
		t.Errorf("restored: %q, want %q", got, want)
	}
}
