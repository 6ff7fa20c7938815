package edit_test

import (
	"math"
	"strings"
	"testing"
)

func TestRestores(t *testing.T) {
	code, l, _ := list(t, `package solution
import "strings"
func f(w *strings.Builder, path *[]int, n int) {
	w.WriteString("(")
	*path = append(*path, n)
	f(w, path, n-1)
	println(n)
}`, math.MaxInt)
	var all string
	for _, way := range l.Restores([]string{"w", "path"}) {
		all += string(code.Apply(way[0].Changes())[0].Data)
	}
	for _, want := range []string{
		"oldW := w.String()\n\toldPath := *path\n\tw.WriteString(\"(\")",
		"n-1)\n\tw.Reset()\n\tw.WriteString(oldW)\n\t*path = oldPath\n\tprintln(n)",
		"println(n)\n\tw.Reset()",
		"oldPath := slices.Clone(*path)\n\tdefer func() {\n\t\tw.Reset()",
	} {
		if !strings.Contains(all, want) {
			t.Errorf("no way gives %q:\n%s", want, all)
		}
	}
}
