package work_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/work"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

var tools = build.New()

func read(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func load(t *testing.T, id string) *spec.Spec {
	t.Helper()
	s, err := spec.Load(id, read(t, "../../../problems/"+id+".yaml"))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func meter(t *testing.T, s *spec.Spec, reference []byte, solution string) *work.Meter {
	t.Helper()
	m, err := work.NewMeter(t.Context(), tools, s, reference, []source.File{{Name: "mine.go", Data: []byte(solution)}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(m.Close)
	return m
}

func TestCount(t *testing.T) {
	m := meter(t, load(t, "n-queens-ii"), nil, `
func totalNQueens(n int) int {
	switch n {
	case 1:
		for range 3 { down(2) }
	case 2:
	again:
		goto again
	case 3:
		defer func() { recover() }()
		for {}
	}
	return 1 / (n - 4)
}
func down(n int) { if n > 0 { down(n - 1) } }`)
	for _, test := range []struct {
		why  string
		n    int
		want work.Count
	}{
		{"turns and calls", 1, work.Count{Steps: 12, Calls: 9}},
		{"a goto is a loop", 2, work.Count{Steps: 12, AtLeast: true}},
		{"a recover hides nothing", 3, work.Count{Steps: 12, AtLeast: true}},
		{"a crash is not slowness", 4, work.Count{Crashed: true}},
	} {
		if got, err := m.Count(value.Value(fmt.Sprintf(`{"n":%d}`, test.n)), 12); got != test.want || err != nil {
			t.Errorf("%s: got %+v, %v; want %+v", test.why, got, err, test.want)
		}
	}
}

// The model deals large numbers first. A search that takes them as they come is told from it at a glance.
func TestTellingInputsShowAnUnsortedSearch(t *testing.T) {
	s := load(t, "partition-to-k-equal-sum-subsets")
	telling, err := work.Telling(t.Context(), tools, s, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	goldens := judge.Goldens{Format: judge.GoldensFormat, Telling: telling}
	if stored, err := judge.ParseGoldens(goldens.Marshal()); err != nil || !slices.Equal(stored.Telling, telling) {
		t.Errorf("stored and read again, %v are %v, %v", telling, stored.Telling, err)
	}
	unsorted := string(read(t, "testdata/unsorted.go"))
	got, err := meter(t, s, nil, unsorted).Survey(goldens, work.Glance)
	if err != nil || got.SlowOn == "" || s.Outside(got.SlowOn) != "" || got.Worst[0].Model.Steps > work.Easy {
		t.Errorf("unsorted: got %+v, %v; want a legal input that is easy for the model", got, err)
	}
	sorted := strings.Replace(unsorted, "// as they come", "slices.Sort(nums); slices.Reverse(nums)", 1)
	if got, err := meter(t, s, nil, sorted).Survey(goldens, work.Thorough); err != nil || got.SlowOn != "" || got.Tried < 10 {
		t.Errorf("sorted: got %+v, %v; want many inputs tried and none slow", got, err)
	}
}

func TestOnlyTheModelMayBeAsSlowAsTheModel(t *testing.T) {
	s := load(t, "n-queens-ii")
	s.Path.State.Text += fmt.Sprintf("\nfor range n / 4 * %d {\n}", work.Budget)
	worked, err := gen.Skeleton(s, spec.Worked)
	if err != nil {
		t.Fatal(err)
	}
	reference := []byte("func totalNQueens(n int) int { return 0 }")
	if got, err := meter(t, s, reference, string(worked)).Survey(judge.Goldens{}, work.Glance); err != nil || got.SlowOn != "" || !got.AsModel {
		t.Errorf("the model: got %+v, %v", got, err)
	}
	other := "func totalNQueens(n int) int { for n >= 4 {}; return 0 }"
	if got, err := meter(t, s, reference, other).Survey(judge.Goldens{}, work.Glance); err != nil || got.SlowOn == "" || got.AsModel {
		t.Errorf("another slow solution: got %+v, %v", got, err)
	}
}

// These reported mistakes give right answers and pass their suites, so only their cost shows them.
func TestReportedSearchesAreSlow(t *testing.T) {
	for id, file := range map[string]string{"shopping-offers": "every_order.go", "reconstruct-itinerary": "every_round_trip.go"} {
		s, folder := load(t, id), "../../../solutions/"+id+"/"
		goldens, err := judge.ParseGoldens(read(t, folder+"testdata/cases.json"))
		if err != nil {
			t.Fatal(err)
		}
		m := meter(t, s, read(t, folder+"solution.go"), string(read(t, "testdata/"+file)))
		if got, err := m.Survey(goldens, work.Thorough); err != nil || got.SlowOn == "" || s.Outside(got.SlowOn) != "" {
			t.Errorf("%s: got %+v, %v; want a legal input on which it is slow", file, got, err)
		}
	}
}
