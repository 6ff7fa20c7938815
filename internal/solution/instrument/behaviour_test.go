package instrument

import (
	"bytes"
	"flag"
	"fmt"
	"testing"
	"time"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

var programs = flag.Int("programs", len(styles)*len(shapes), "how many random programs to instrument")

var editions = []struct {
	name  string
	files func(*Search) []source.File
}{
	{"plain", func(s *Search) []source.File { return s.Package.Files }},
	{"counted", (*Search).Counted},
	{"traced", (*Search).Traced},
	{"examined", (*Search).Examined},
}

func TestProbesKeepBehaviour(t *testing.T) {
	binary, err := build.New().Worker(t.Context(), everyEdition(t)...)
	if err != nil {
		t.Fatal(err)
	}
	defer binary.Remove()
	worker := judge.NewProcess(t.Context(), binary.Path, time.Minute)
	defer worker.Close()

	for n := range *programs {
		code, _ := randomProgram(n)
		call := func(name string, args ...value.Value) value.Value {
			reply, err := worker.Call(name, args...)
			if err != nil || !reply.OK() {
				t.Fatalf("%s: %v %s\n%s", name, err, reply.Message, code)
			}
			return reply.Value
		}
		want := call("plain", value.Int(n))
		for _, e := range editions[1:] {
			// Probes take other routes past a trace's limits of depth and nodes.
			for _, limits := range [][]value.Value{{"9", "50"}, {"2", "4"}} {
				call("start", limits...)
				if got := call(e.name, value.Int(n)); got != want {
					t.Errorf("%s within %v: effects and calls are %s, want %s\n%s", e.name, limits, got, want, code)
					break
				}
				if got := call("calls"); e.name != "counted" && got != want.Items()[1] { // package work tests the counts of that one
					t.Errorf("%s within %v: counted %s calls, want %s\n%s", e.name, limits, got, want.Items()[1], code)
					break
				}
			}
		}
	}
}

// everyEdition returns a package for each edition, with all the programs in it, and one to control the probe.
func everyEdition(t *testing.T) []build.Package {
	shared := source.File{Name: "prelude.go", Data: []byte(prelude)}
	var pkgs []build.Package
	for _, e := range editions {
		pkgs = append(pkgs, build.Package{Path: "kata.local/" + e.name, Files: []source.File{shared}, Serve: map[string]string{e.name: "run"}})
	}
	for n := range *programs {
		code, rules := randomProgram(n)
		file := source.File{Name: fmt.Sprintf("program%d.go", n), Data: []byte(code)}
		p, err := source.Parse([]source.File{file, shared}, nil)
		if err != nil {
			t.Fatalf("%v\n%s", err, code)
		}
		if p.Errors != nil {
			t.Fatalf("%v\n%s", p.Errors, code)
		}
		search := Analyze(p, rules)
		for i, e := range editions {
			edited := e.files(search)[0]
			if newline := []byte("\n"); bytes.Count(edited.Data, newline) != bytes.Count(file.Data, newline) {
				t.Errorf("%s has other line numbers:\n%s", e.name, edited.Data)
			}
			pkgs[i].Files = append(pkgs[i].Files, edited)
		}
	}
	control := fmt.Appendf(nil, "package control\nimport %q\nvar start, calls = probe.Start, probe.Calls", probe.ImportPath)
	return append(pkgs, build.Package{
		Path:  "kata.local/control",
		Files: []source.File{{Name: "control.go", Data: control}},
		Serve: map[string]string{"start": "start", "calls": "calls"},
	})
}
