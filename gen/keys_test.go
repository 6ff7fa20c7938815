package gen_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kata/kata/gen"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/suite/model"
	"github.com/kata/kata/internal/toolchain/build/buildtest"
	"github.com/kata/kata/internal/toolchain/source"
)

// harder names the specs that between them use memo, game, none, end.nth and end.score, also with a node.
var harder = []string{"memo-count", "memo-exists", "memo-min", "game", "nth", "score", "node-memo", "node-game", "node-nth"}

// loadHarder reads one of them, after replacing pairs of old and new text.
func loadHarder(t *testing.T, id string, edits ...string) (*spec.Spec, error) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "keys", id+".yaml"))
	if err != nil {
		t.Fatal(err)
	}
	return spec.Load(id+".yaml", []byte(strings.NewReplacer(edits...).Replace(string(data))))
}

func mustLoadHarder(t *testing.T, id string, edits ...string) *spec.Spec {
	t.Helper()
	s, err := loadHarder(t, id, edits...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestHarderSearchesCompile(t *testing.T) {
	all := []*spec.Spec{
		mustLoadHarder(t, "game", "cannot move loses}", "cannot move loses, accept: heap == 1, when: heap == 0}"),
		mustLoadHarder(t, "nth", `accept: word != ""`, ""),
		mustLoadHarder(t, "score", "coin > left}", "coin > left}\n  let: found := coin", "left - coin", "left - found"),
	}
	for _, id := range harder {
		all = append(all, mustLoadHarder(t, id))
	}
	imports := standardLibrary(t)
	for _, s := range all {
		typeCheck := func(what string, data []byte) {
			files := []source.File{{Name: what + ".go", Data: data}}
			if strings.HasPrefix(string(data), "package solution") {
				files = append(files, gen.Types())
			}
			pkg, err := source.Parse(files, imports)
			if err != nil {
				t.Fatalf("%s: %v", s.ID, err)
			}
			for _, fault := range pkg.Errors {
				// The probes are not in the standard library.
				if what != "traced" || !strings.Contains(fault.Msg, "could not import") {
					t.Errorf("%s: %v", s.ID, fault)
				}
			}
		}
		for _, level := range fixedLevels {
			typeCheck(string(level), skeleton(t, s, level))
		}
		mutated, err := gen.Model(s, append(gen.Mutants(s), gen.Strategies(s)...)...)
		if err != nil {
			t.Fatalf("%s: %v", s.ID, err)
		}
		typeCheck("model", mutated.Data)
		traced, _, err := gen.Traced(s)
		if err != nil {
			t.Fatalf("%s: %v", s.ID, err)
		}
		typeCheck("traced", traced.Data)
	}
}

func TestHarderSearchesMeetTheirExamples(t *testing.T) {
	for _, id := range harder {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			m, err := model.Build(t.Context(), buildtest.Tools, mustLoadHarder(t, id))
			if err != nil {
				t.Fatal(err)
			}
			defer m.Close()
			if _, _, err := m.Listed(); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestValidSeesTheModelsAnswer(t *testing.T) {
	s := mustLoadHarder(t, "score")
	m, err := model.Build(t.Context(), buildtest.Tools, s)
	if err != nil {
		t.Fatal(err)
	}
	defer m.Close()
	payable, unpayable := s.Examples[0].Case, s.Examples[1].Case
	for _, row := range []struct {
		c    judge.Case
		got  value.Value
		want judge.Cause
	}{
		{payable, "[4,2]", ""},
		{payable, "[2,2,2]", judge.InvalidResults},
		{payable, "[-1]", judge.MissingResults},
		{unpayable, "[-1]", ""},
		{unpayable, "[]", judge.InvalidResults},
	} {
		failure, err := m.Judge(row.c, row.got)
		if err != nil {
			t.Fatal(err)
		}
		var cause judge.Cause
		if failure != nil {
			cause = failure.Cause
		}
		if cause != row.want {
			t.Errorf("%s on %s: got the cause %q, want %q", row.got, row.c.Args, cause, row.want)
		}
	}
}

func TestValidMayDeclareItsOwnWant(t *testing.T) {
	if mustLoadHarder(t, "score", "valid: |\n", "valid: |\n  want := coins\n").ValidSeesWant {
		t.Error("the validator is given a second want")
	}
}

func TestHarderKeysThatDisagree(t *testing.T) {
	for _, row := range []struct{ id, old, new, message string }{
		{"memo-min", ", sofar: used", "", "add memo.sofar"},
		{"memo-min", "key: left", "key: coins", "part 1 of memo.key is a []int"},
		{"memo-count", `key: "i, sum"`, "key: i, sofar: sum", "memo.sofar is for the goals min and max"},
		{"memo-count", "goal: count", "goal: count\nnone: -1", "none is for the goals first, min and max"},
		{"memo-count", "goal: count", "goal: count\ngame: true", "write goal: exists"},
		{"nth", "goal: first", "goal: first\nmemo: {about: it, key: word}", "remove memo"},
		{"nth", "goal: first", "goal: min", "write goal: first"},
		{"score", "score: len(path)", "score: path", "has no order"},
		{"score", "goal: min", "goal: first", "end.score ranks answers"},
	} {
		if _, err := loadHarder(t, row.id, row.old, row.new); err == nil || !strings.Contains(err.Error(), row.message) {
			t.Errorf("%s with %q: got %v, want an error with %q", row.id, row.new, err, row.message)
		}
	}
}

func TestASnippetCannotCallTheSearch(t *testing.T) {
	s := mustLoadHarder(t, "game", "choose: heap -= amount", "choose: walk()", "undo: heap += amount", "undo: backtrack()")
	_, err := model.Build(t.Context(), buildtest.Tools, s)
	if err == nil || strings.Count(err.Error(), "a snippet cannot call the search") != 2 {
		t.Errorf("got %v, want both calls explained", err)
	}
}
