//go:build full

package build_test

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/cache"
)

func goEnv(t *testing.T, name string) string {
	t.Helper()
	out, err := exec.Command("go", "env", name).Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(out))
}

// emptyCache gives kata a cache of its own, and leaves the go command its usual one.
func emptyCache(t *testing.T) (dir string) {
	t.Setenv("GOCACHE", goEnv(t, "GOCACHE"))
	dir = t.TempDir()
	for _, name := range []string{"XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, dir)
	}
	if runtime.GOOS == "darwin" {
		t.Setenv("HOME", dir)
	}
	return dir
}

// A standInGo is a Go distribution on PATH that passes its work to the real one and logs each run of its go command.
type standInGo struct {
	t         *testing.T
	root, log string
}

func installStandIn(t *testing.T) standInGo {
	if runtime.GOOS == "windows" {
		t.Skip("needs a shell")
	}
	root, tools := goEnv(t, "GOROOT"), goEnv(t, "GOTOOLDIR")
	g := standInGo{t, t.TempDir(), filepath.Join(t.TempDir(), "log")}
	for name, target := range map[string]string{"src": root + "/src", "compile": tools + "/compile", "link": tools + "/link"} {
		if err := os.Symlink(target, filepath.Join(g.root, name)); err != nil {
			t.Fatal(err)
		}
	}
	g.write("VERSION", "go1.26.0")
	g.write("bin/go", `#!/bin/sh
echo "$*" >> '`+g.log+`'
[ "$1" = env ] && exec echo '{"GOROOT": "`+g.root+`", "GOTOOLDIR": "`+g.root+`"}'
GOROOT='`+root+`' exec '`+root+`/bin/go' "$@"
`)
	t.Setenv("PATH", g.root+"/bin:"+os.Getenv("PATH"))
	return g
}

func (g standInGo) write(name, text string) {
	name = filepath.Join(g.root, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o777)); err != nil {
		g.t.Fatal(err)
	}
}

// runs builds and calls text, and returns the arguments of the go commands that this took.
func (g standInGo) runs(text string) string {
	g.t.Helper()
	os.Remove(g.log)
	want42(g.t, serving("a.go", text))
	log, _ := os.ReadFile(g.log)
	return string(log)
}

func TestCache(t *testing.T) {
	const importing = `package p; import "container/list"; func f(n int) int { return 2*n + list.New().Len() }`
	cache := emptyCache(t)
	g := installStandIn(t)
	steps := []struct {
		name   string
		before func()
		text   string
		want   string // among the go command's arguments; "" if it must not run
	}{
		{"cold", func() {}, double, "runtime/metrics"},
		{"warm", func() {}, double, ""},
		{"new import", func() {}, importing, "}} container/list\n"},
		{"known import", func() {}, importing, ""},
		{"new version", func() { g.write("VERSION", "go1.26.1") }, double, "runtime/metrics"},
		{"cache deleted", func() { os.RemoveAll(cache) }, double, "runtime/metrics"},
		{"go's cache cleaned", func() { t.Setenv("GOCACHE", t.TempDir()) }, double, ""},
	}
	for _, step := range steps {
		step.before()
		if got := g.runs(step.text); !strings.Contains(got, step.want) || step.want == "" && got != "" {
			t.Errorf("%s: ran go with %q, want %q", step.name, got, step.want)
		}
	}
}

func TestOnlyAChangeIsBuiltAgain(t *testing.T) {
	emptyCache(t)
	tools := goEnv(t, "GOTOOLDIR")
	g := installStandIn(t)
	for _, tool := range []string{"compile", "link"} {
		os.Remove(filepath.Join(g.root, tool))
		g.write(tool, "#!/bin/sh\necho "+tool+" >> '"+g.log+"'\nexec '"+tools+"/"+tool+"' \"$@\"\n")
	}
	g.runs(double)
	if got := g.runs(double); got != "" {
		t.Errorf("the same source ran %q", got)
	}
	if got, want := g.runs(double+" // edited"), "compile\ncompile\nlink\n"; got != want {
		t.Errorf("a new source ran %q, want %q", got, want)
	}
}

func TestShimIsAskedEveryTime(t *testing.T) {
	emptyCache(t)
	g := installStandIn(t)
	os.Remove(filepath.Join(g.root, "VERSION"))
	g.runs(double)
	if got := g.runs(double); !strings.Contains(got, "env") || strings.Contains(got, "-export") {
		t.Errorf("ran go with %q, want it asked for its tools and no more", got)
	}
}

func TestColdBuildsSideBySide(t *testing.T) {
	emptyCache(t)
	var builds errgroup.Group
	for range 3 {
		builds.Go(func() error {
			binary, err := build.New().Worker(t.Context(), serving("a.go", double)) // shares no lock, like another process
			if err == nil {
				binary.Remove()
			}
			return err
		})
	}
	if err := builds.Wait(); err != nil {
		t.Fatal(err)
	}
	want42(t, serving("a.go", double))
}

func TestUserSettingsDoNotApply(t *testing.T) {
	emptyCache(t)
	settings := filepath.Join(t.TempDir(), "env")
	if err := os.WriteFile(settings, []byte("GOFLAGS=-cover\nGOEXPERIMENT=fieldtrack\nGOTOOLCHAIN=local\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	for name, setting := range map[string]string{
		"GOENV": settings, "GOFLAGS": "-race -mod=vendor", "GOOS": "js", "GOARCH": "wasm",
		"GOWORK": "/missing/go.work", "GO111MODULE": "off", "GOPROXY": "off", "CGO_ENABLED": "1",
	} {
		t.Setenv(name, setting)
	}
	want42(t, serving("a.go", double))

	// Someone's go.work lies above both the current folder and that of the build.
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "go.work"), []byte("go 1.999\n\nuse ./missing\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	t.Setenv("TMPDIR", dir)
	t.Setenv("GOWORK", "")
	t.Setenv("GOTOOLCHAIN", "path") // a new setting, so that the go command is asked again
	want42(t, serving("a.go", `package p; import "container/list"; func f(n int) int { return 2*n + list.New().Len() }`))
}

func TestDamagedCacheIsRepaired(t *testing.T) {
	const importing = `package p; import "math/bits"; func f(n int) int { return n << bits.Len(1) }`
	cache := emptyCache(t)
	g := installStandIn(t)
	g.runs(importing)
	for pattern, damage := range map[string]func(string) error{
		"std/math%2Fbits.a":    func(name string) error { return os.Truncate(name, 0) }, // which the compiler reads
		"std/internal%2Fcpu.a": os.Remove,                                               // which only the linker reads
	} {
		files, _ := filepath.Glob(filepath.Join(buildCache(t, cache), "*", pattern))
		if len(files) != 1 || damage(files[0]) != nil {
			t.Fatalf("cannot damage %s: found %q", pattern, files)
		}
		g.runs(importing + " // edited, so that no earlier build will do: " + pattern)
		if got := g.runs(importing + " // and again: " + pattern); got != "" {
			t.Errorf("%s was not repaired: ran go with %q", pattern, got)
		}
	}
}

// buildCache returns the package's folder, which must lie in the test's own cache.
func buildCache(t *testing.T, home string) string {
	root, err := cache.Path("build")
	if err != nil || !strings.HasPrefix(root, home) {
		t.Fatalf("the cache is in %s (%v), want it in %s", root, err, home)
	}
	return root
}

func TestUnusedFoldersArePruned(t *testing.T) {
	root := buildCache(t, emptyCache(t))
	g := installStandIn(t)
	g.runs(double)
	standard, _ := filepath.Glob(filepath.Join(root, "*", "std"))
	unused := []string{filepath.Join(root, "other-go"), filepath.Join(standard[0], "..", "other-kata")}
	for _, dir := range unused {
		os.Mkdir(dir, 0o777)
	}
	then := time.Now().AddDate(0, -2, 0)
	if err := filepath.WalkDir(root, func(name string, _ fs.DirEntry, _ error) error { return os.Chtimes(name, then, then) }); err != nil {
		t.Fatal(err)
	}
	if got := g.runs(double); strings.Contains(got, "-export") {
		t.Errorf("the folders in use were pruned: ran go with %q", got)
	}
	for _, dir := range unused {
		if _, err := os.Stat(dir); err == nil {
			t.Errorf("%s is still there", dir)
		}
	}
}
