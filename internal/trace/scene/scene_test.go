package scene_test

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/toolchain/build/buildtest"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/trace"
	"github.com/kata/kata/internal/trace/scene"
)

func TestMain(m *testing.M) { buildtest.Main(m) }

// record traces the named file of testdata or, with no name, the model.
func record(t *testing.T, id, name string, input value.Value) *trace.Trace {
	k, err := catalog.Open(kata.Files).Find(id)
	if err != nil {
		t.Fatal(err)
	}
	var tr *trace.Trace
	if name == "" {
		tr, err = trace.Model(t.Context(), buildtest.Tools, k.Spec, input, trace.DefaultLimits)
	} else {
		var code []byte
		if code, err = os.ReadFile("testdata/" + name + ".go"); err != nil {
			t.Fatal(err)
		}
		tr, err = trace.Learner(t.Context(), buildtest.Tools, k.Spec, []source.File{{Name: "solution.go", Data: code}}, input, trace.DefaultLimits)
	}
	if err != nil {
		t.Fatal(err)
	}
	return tr
}

// words writes a spot as its row and column, or its number, with the text of its cells and what is put there.
func words(s *scene.Scene, spot scene.Spot) string {
	place := fmt.Sprint(spot.First)
	switch cell := s.Cells[spot.First]; s.As {
	case "grid":
		place = fmt.Sprintf("%d,%d", int(cell.Y)-1, int(cell.X)-1)
	case "board":
		place = fmt.Sprintf("%d,%d", int(cell.Y), int(cell.X))
	}
	place += ":"
	for _, cell := range s.Cells[spot.First:][:spot.Count] {
		place += cell.Text
	}
	return place + spot.Puts
}

// marks tells the first refused spot, and the path at the last answer.
func marks(tr *trace.Trace) (refused, answer string) {
	s := scene.Of(tr)
	for i, frame := range s.Frames {
		if refused == "" && frame.Refused != 0 {
			refused = words(s, s.Spots[frame.Refused])
		}
		if tr.Events[i].Kind == trace.Answer {
			answer = ""
			for at := frame.Path; at != 0; at = s.Spots[at].After {
				answer = words(s, s.Spots[at]) + " " + answer
			}
		}
	}
	return refused, strings.TrimSpace(answer)
}

func TestMarks(t *testing.T) {
	const (
		maze   = `{"maze":[[1,1],[0,1]]}`
		twins  = `{"root":[1,2,2],"targetSum":3}`
		sudoku = `{"board":["4.3921657","967345821","251876493","548132976","729564138","136798245","372689514","814253769","695417382"]}`
	)
	for _, c := range []struct {
		kata, style     string
		input           value.Value
		refused, answer string
	}{
		{"word-search", "overwritten", `{"board":["ab","cd"],"word":"abd"}`, "-1,0:", "0,0:a 0,1:b 1,1:d"},
		{"rat-in-a-maze", "", maze, "1,0:", "0,0: 0,1: 1,1:"},
		{"rat-in-a-maze", "visited", maze, "1,0:", "0,0: 0,1: 1,1:"},
		{"n-queens", "", `{"n":4}`, "1,0:Q", "0,2:Q 1,0:Q 2,3:Q 3,1:Q"},
		{"n-queens-ii", "columns", `{"n":4}`, "1,0:Q", "0,2:Q 1,0:Q 2,3:Q 3,1:Q"},
		{"n-queens-ii", "from_one", `{"n":2}`, "", ""}, // its squares are not ours, so none is marked
		{"sudoku-solver", "scanning", sudoku, "0,0:4", "0,1:8"},
		{"path-sum-ii", "twins", twins, "", "0:1 2:2"},
		{"graph-coloring", "", `{"graph":[[1],[0]],"k":2}`, "1:11", "0:01 1:12"},
		{"palindrome-partitioning", "suffix", `{"s":"aab"}`, "1:ab", "0:aa 2:b"},
		{"word-break-ii", "prefixes", `{"s":"abc","wordDict":["ab","c"]}`, "0:a", "0:ab 2:c"},
		{"permutations-ii", "swaps", `{"nums":[1,2,2]}`, "1:2", "1:2 2:2 0:1"},
		{"letter-combinations-of-a-phone-number", "digit_a_call", `{"digits":"22"}`, "", "0:2 1:2"},
		{"subsets", "take_or_leave", `{"nums":[7]}`, "", ""},
		{"rat-in-a-maze", "points", maze, "0,2:", "0,0: 0,1: 1,1:"},
		{"n-queens-ii", "masks", `{"n":4}`, "", "0,2:Q 1,0:Q 2,3:Q 3,1:Q"},
		{"sudoku-solver", "helpers", sudoku, "0,1:1", "0,1:8"},
		{"palindrome-partitioning", "two_recursions", `{"s":"aab"}`, "", "0:aa 2:b"},
		{"target-sum", "both_signs", `{"nums":[2,1],"target":-3}`, "", "0:2 1:1"},
		{"letter-tile-possibilities", "counts", `{"tiles":"AB"}`, "0:A", "1:B 0:A"},
		{"letter-case-permutation", "flips", `{"s":"a1B"}`, "", "0:aA 2:Bb"},
		{"n-queens-ii", "nameless_loop", `{"n":1}`, "", ""},
		{"permutations", "blank_value", `{"nums":[7,8]}`, "0:7", "1:8 0:7"},
		{"subsets-ii", "", `{"nums":[2,1,2]}`, "2:2", "1:2 2:2"},
	} {
		t.Run(c.kata+"/"+c.style, func(t *testing.T) {
			t.Parallel()
			if refused, answer := marks(record(t, c.kata, c.style, c.input)); refused != c.refused || answer != c.answer {
				t.Errorf("refused %q and answer %q, want %q and %q", refused, answer, c.refused, c.answer)
			}
		})
	}
}

func TestTables(t *testing.T) {
	tr := record(t, "word-search", "", `{"board":["sto","xen"],"word":"stone"}`)
	tr.Events = append(tr.Events, trace.Event{Changed: `{"words":["aa","bb"]}`})
	if got, want := scene.Tables(tr), (map[string]scene.Size{"used": {Rows: 2, Cols: 3}}); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTreesReadAsTrees(t *testing.T) {
	tr := record(t, "path-sum-ii", "twins", `{"root":[1,null,2],"targetSum":3}`)
	if call, node := tr.ShowCall(), tr.Events[0].Args.Field("node").Show(); call != "pathSum(tree(1 null 2), 3)" || node != "tree(1 null 2)" {
		t.Errorf("the call reads %s, and its node %s", call, node)
	}
	var out bytes.Buffer
	if err := tr.WriteJSON(&out, ""); err != nil || !strings.Contains(out.String(), `"node":[1,null,2]`) {
		t.Errorf("the JSON has no node in level order: %v\n%s", err, &out)
	}
}

func TestRunesReadAsLetters(t *testing.T) {
	tr := record(t, "letter-tile-possibilities", "", `{"tiles":"中"}`)
	if !slices.ContainsFunc(tr.Events, func(e trace.Event) bool { return e.Choice.Field("letter").Show() == `"中"` }) {
		t.Errorf("no choice is the letter: %v", tr.Events)
	}
}
