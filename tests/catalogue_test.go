package tests

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/spec"
)

// maxGoldenBytes has room for some 2,000 cases, as a kata needs whose answer is one bit.
const maxGoldenBytes = 300_000

// alwaysSolvable lists the searches for one answer whose limits promise that there is one.
var alwaysSolvable = []string{
	"find-unique-binary-string", "sudoku-solver", "gray-code", "knights-tour", "reconstruct-itinerary",
	"construct-the-lexicographically-largest-valid-sequence",
}

func TestCatalogueMatchesItsTable(t *testing.T) {
	var want, got []string
	rows := map[string]tableRow{}
	for _, row := range readTable(t, "testdata/catalogue.tsv") {
		want = append(want, row["id"])
		rows[row["id"]] = row
	}
	for _, k := range builtInKatas(t) {
		got = append(got, k.Spec.ID)
		if diff := cmp.Diff(rows[k.Spec.ID], catalogueRow(k.Spec)); diff != "" {
			t.Errorf("%s (-table +spec):\n%s", k.Spec.ID, diff)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("ids in learning order (-table +catalogue):\n%s", diff)
	}
}

func TestCatalogueHasHintsAndReferences(t *testing.T) {
	for _, k := range builtInKatas(t) {
		if n := len(k.Spec.Hints); n != 3 {
			t.Errorf("%s has %d hints, want 3", k.Spec.ID, n)
		}
		if _, ok := k.Reference(); !ok {
			t.Errorf("%s has no reference", k.Spec.ID)
		}
	}
}

// TestSuitesAreCurrent holds the generated Go in solutions/ to its spec. kata verify does that for the cases.
func TestSuitesAreCurrent(t *testing.T) {
	for _, k := range builtInKatas(t) {
		files, err := gen.Suite(k.Spec, goldensOf(t, k), "github.com/kata/kata/solutions")
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range files {
			if have, err := os.ReadFile(filepath.Join("..", "solutions", k.Spec.ID, f.Name)); err != nil || !bytes.Equal(have, f.Data) {
				t.Errorf("%s is not current (%v); run go run ./internal/suite/regen %s", f.Name, err, k.Spec.ID)
			}
		}
	}
}

func TestCatalogueGoldens(t *testing.T) {
	for _, k := range builtInKatas(t) {
		t.Run(k.Spec.ID, func(t *testing.T) {
			s := k.Spec
			goldens := goldensOf(t, k)
			if size := len(goldens.Marshal()); len(goldens.Cases) == 0 || size >= maxGoldenBytes {
				t.Errorf("%d cases in %d bytes, want some in under %d", len(goldens.Cases), size, maxGoldenBytes)
			}
			cases := s.Suite(goldens.Cases)
			for _, c := range cases {
				if why := s.Outside(c.Args); why != "" {
					t.Errorf("%s: %s", c.Name, why)
				}
			}
			if s.Goal.Single() {
				checkOutcomes(t, s, cases)
			}
		})
	}
}

// checkOutcomes wants each outcome that the kata allows in a fifth of the cases
// or more, so that a solution wrong on either side has many chances to show it.
func checkOutcomes(t *testing.T, s *spec.Spec, cases []judge.Case) {
	t.Helper()
	none := 0
	for _, c := range cases {
		if c.Digest == "" && s.Rules().Nothing(c.Args, c.Want) {
			none++
		}
	}
	if slices.Contains(alwaysSolvable, s.ID) {
		if none > 0 {
			t.Errorf("%d cases have no answer, though the limits promise one", none)
		}
	} else if 5*min(none, len(cases)-none) < len(cases) {
		t.Errorf("%d of %d cases have no answer, want between a fifth and four fifths", none, len(cases))
	}
}

// catalogueRow writes s as the table does, where a dash stands for none.
func catalogueRow(s *spec.Spec) tableRow {
	row := tableRow{
		"id": s.ID, "track": s.Track, "difficulty": s.Difficulty, "signature": s.Signature.Text,
		"goal": string(s.Goal), "compare": string(s.Compare), "leetcode": "-", "lists": "-",
	}
	if s.LeetCode != 0 {
		row["leetcode"] = strconv.Itoa(s.LeetCode)
	}
	if len(s.Lists) > 0 {
		row["lists"] = strings.Join(s.Lists, ",")
	}
	return row
}

// A tableRow holds a line's cells by the heading of their column.
type tableRow map[string]string

// readTable reads tab-separated text in which quotes have no special meaning.
func readTable(t testing.TB, file string) []tableRow {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var headings []string
	var rows []tableRow
	for line := range strings.Lines(string(data)) {
		cells := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if headings == nil {
			headings = cells
			continue
		}
		if len(cells) != len(headings) {
			t.Fatalf("%s:%d has %d cells, want %d", file, len(rows)+2, len(cells), len(headings))
		}
		row := tableRow{}
		for i, heading := range headings {
			row[heading] = cells[i]
		}
		rows = append(rows, row)
	}
	return rows
}
