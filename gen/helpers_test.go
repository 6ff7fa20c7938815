package gen_test

import (
	"strings"
	"testing"

	"github.com/kata/kata/gen"
)

func TestInitGoesWithWhatItSets(t *testing.T) {
	const table, fill = "var table []int", "func fill() int { table = []int{1}; return 0 }"
	for _, start := range []string{"func init() { fill() }", "var _ = fill()"} {
		for reader, want := range map[string]bool{"table[0]": true, "other": false} {
			s := walks(t, "")
			s.Helpers.Text += "\n" + table + "\n" + fill + "\n" + start
			s.Path.State.Text += "\n_ = " + reader
			got := string(skeleton(t, s, gen.Worked))
			for _, decl := range []string{table, fill, start} {
				if strings.Contains(got, decl) != want {
					t.Errorf("code that reads %s: want %q to be there: %t\n%s", reader, decl, want, got)
				}
			}
		}
	}
}
