package judge

import (
	"fmt"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/internal/judge/value"
)

// firstDifference uses a reporter, as the text of cmp.Diff is unstable and unbounded.
func (rules Rules) firstDifference(got, want value.Value) string {
	// cmp aligns slices by a search that varies from run to run, but walks maps in the order of their keys.
	byIndex := cmp.Transformer("Items", func(list value.Value) map[int]value.Value {
		items := map[int]value.Value{}
		for i, item := range append(list.Items(), list.Letters()...) {
			items[i] = item
		}
		return items
	})
	var r differenceReporter
	worthOpening := func(x, y value.Value) bool {
		rows := rules.Result != "" && len(x.Letters()) > 1 && y.IsString() // of a board that is filled in place
		return r.first == "" && x != y && (rows || x.IsList() && y.IsList())
	}
	cmp.Equal(got, want, cmp.FilterValues(worthOpening, byIndex), cmp.Reporter(&r))
	return "The first difference is at " + r.first + "."
}

type differenceReporter struct {
	path  cmp.Path
	first string
}

func (r *differenceReporter) PushStep(step cmp.PathStep) { r.path = append(r.path, step) }

func (r *differenceReporter) PopStep() { r.path = r.path[:len(r.path)-1] }

func (r *differenceReporter) Report(result cmp.Result) {
	if result.Equal() || r.first != "" {
		return
	}
	for _, step := range r.path {
		if index, ok := step.(cmp.MapIndex); ok {
			r.first += fmt.Sprintf("[%d]", index.Key().Int())
		}
	}
}
