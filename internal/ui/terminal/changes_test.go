package terminal

import (
	"strings"
	"testing"

	"github.com/kata/kata/internal/judge/value"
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
