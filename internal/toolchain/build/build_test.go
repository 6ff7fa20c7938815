package build_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"

	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/judge/worker"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
)

const double = "package p\nfunc f(n int) int { return 2 * n }"

// serving returns a package of one file that serves its function f.
func serving(name, text string) build.Package {
	return build.Package{Path: "kata.local/p", Files: []source.File{{Name: name, Data: []byte(text)}}, Serve: map[string]string{"f": "f"}}
}

// call builds a worker and returns its reply to f(21).
func call(t *testing.T, pkgs ...build.Package) judge.Reply {
	t.Helper()
	binary, err := build.New().Worker(t.Context(), pkgs...)
	if err != nil {
		t.Fatal(err)
	}
	defer binary.Remove()
	process := judge.NewProcess(t.Context(), binary.Path, judge.DefaultLimit)
	defer process.Close()
	reply, err := process.Call("f", value.Int(21))
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

func want42(t *testing.T, pkgs ...build.Package) {
	t.Helper()
	if reply := call(t, pkgs...); reply.Value != "42" {
		t.Errorf("f(21) gave %+v, want 42", reply)
	}
}

func TestWorker(t *testing.T) {
	for name, text := range map[string]string{
		"byte order mark": "\uFEFF" + strings.ReplaceAll(double, "\n", "\r\n"),
		"imports":         `package p; import ("math/bits"; "unsafe"); func f(n int) int { return n << bits.Len(uint(unsafe.Sizeof(true))) }`,
		"clashing names":  double + "\nvar KataServe0, KataServe_0, worker, p0, any, string, nil int\nfunc main() {}",
	} {
		t.Run(name, func(t *testing.T) { want42(t, serving("a.go", text)) })
	}
}

func TestPackagesImportEarlierOnesAsTheyAreNow(t *testing.T) {
	for _, factor := range []int{2, 3} {
		first := build.Package{Path: "kata.local/first", Files: []source.File{{Name: "a.go", Data: fmt.Append(nil, "package first\nconst Factor = ", factor)}}}
		reply := call(t, first, serving("a.go", `package p; import "kata.local/first"; func f(n int) int { return first.Factor * n }`))
		if reply.Value != value.Int(21*factor) {
			t.Errorf("with a factor of %d, f(21) gave %+v", factor, reply)
		}
	}
}

func TestBatchedWorkersKeepTheirOwnPackages(t *testing.T) {
	tools, binaries := build.New().Batched(), make([]*build.Binary, 8)
	var builds errgroup.Group
	for i := range binaries {
		builds.Go(func() (err error) {
			first := build.Package{Path: "kata.local/first", Files: []source.File{{Name: "a.go", Data: fmt.Append(nil, "package first\nvar N = ", i)}}}
			binaries[i], err = tools.Worker(t.Context(), first, serving("a.go", `package p; import "kata.local/first"; func f() int { return first.N }`))
			return err
		})
	}
	if err := builds.Wait(); err != nil {
		t.Fatal(err)
	}
	for i, binary := range binaries {
		process := judge.NewProcess(t.Context(), binary.Path, judge.DefaultLimit)
		if reply, err := process.Call("f"); err != nil || reply.Value != value.Int(i) {
			t.Errorf("worker %d gave %+v, error %v", i, reply, err)
		}
		process.Close()
		binary.Remove() // which must leave the others
	}
}

func TestWorkerInitialisesFirst(t *testing.T) {
	p := serving("a.go", double+"\nfunc init() { select {} }")
	p.Path = "a.local/p" // would come first in Go's own order
	if reply := call(t, p); reply.Kind != worker.Blocked || !reply.InInit {
		t.Errorf("got %+v, want the watchdog to end the initialisation", reply)
	}
}

func TestTracebacksNameFiles(t *testing.T) {
	for _, name := range []string{"my katas/解.go", "../a.go", "/home/a.go"} {
		reply := call(t, serving(name, "package p\n\nfunc f(n int) int { panic(n) }"))
		if got := strings.Join(reply.Stacks, ""); !strings.Contains(got, "\t"+name+":3") {
			t.Errorf("no %s:3 in\n%s", name, got)
		}
	}
}

func TestCompileErrors(t *testing.T) {
	const refused = ": only the standard library is available"
	tests := []struct{ name, text, want string }{
		{"type", "package p\nfunc f() { x() }", "a b.go:2:12: undefined: x"},
		{"syntax", "package p\nfunc f() {", "a b.go:2:11: syntax error: unexpected EOF, expected }"},
		{"no package clause", "func f() {}", "a b.go:1:1: syntax error: package statement must be first"},
		{"no body", "package p\nfunc f()", "a b.go:2:6: missing function body"},
		{"several lines", "package p\nfunc f() int { return }", "a b.go:2:16: not enough return values\n\thave ()\n\twant (int)"},
		{"line directives", "package p\nfunc f() {\n//line k.yaml:7\nx()\n/*line d/k.yaml:30:5*/y()\n}", "k.yaml:7: undefined: x\nd/k.yaml:30:5: undefined: y"},
		{"module", "package p\n\nimport \"example.com/set\"", `a b.go:3:8: cannot import "example.com/set"` + refused},
		{"not packages", "package p\nimport \"C\"\nimport \"container\"\nimport \"internal/abi\"\nimport \"./x\"\nimport \"std\"",
			`a b.go:2:8: cannot import "C"` + refused + "\n" + `a b.go:3:8: cannot import "container"` + refused + "\n" +
				`a b.go:4:8: cannot import "internal/abi"` + refused + "\n" + `a b.go:5:8: cannot import "./x"` + refused + "\n" +
				`a b.go:6:8: cannot import "std"` + refused},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			if diff := cmp.Diff(tt.want, compileError(t, tt.text).Error()); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestAllErrorsAreReported(t *testing.T) {
	err := compileError(t, "package p\nfunc f() {\n"+strings.Repeat("_ = 1 + \"\"\n", 25)+"}")
	if len(err.Diagnostics) != 25 {
		t.Errorf("want 25 errors, got\n%v", err)
	}
}

func compileError(t *testing.T, text string) *build.CompileError {
	t.Helper()
	_, err := build.New().Worker(t.Context(), serving("a b.go", text))
	fault, ok := errors.AsType[*build.CompileError](err)
	if !ok {
		t.Fatalf("got %v, want a CompileError", err)
	}
	return fault
}

func TestImporter(t *testing.T) {
	importer, err := build.New().Importer(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	text := "package p\nimport (\"container/ring\"; _ \"example.com/set\")\nvar n = ring.New(1).Len()"
	p, err := source.Parse([]source.File{{Name: "a.go", Data: []byte(text)}}, importer)
	if err != nil {
		t.Fatal(err)
	}
	if got := p.Types.Scope().Lookup("n").Type().String(); got != "int" {
		t.Errorf("n has type %s, want int", got)
	}
	if len(p.Errors) != 1 || !strings.Contains(p.Errors[0].Msg, "only the standard library") {
		t.Errorf("got errors %v, want one about the import", p.Errors)
	}
}

func TestNoGo(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, err := build.New().Worker(t.Context(), serving("a.go", double)); !errors.Is(err, build.ErrNoGo) {
		t.Errorf("got %v, want ErrNoGo", err)
	}
}

func BenchmarkWorker(b *testing.B) {
	tools := build.New()
	for b.Loop() {
		binary, err := tools.Worker(b.Context(), serving("a.go", double))
		if err != nil {
			b.Fatal(err)
		}
		binary.Remove()
	}
}
