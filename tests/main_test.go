// Package tests drives the installed kata command as its users do.
package tests

import (
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// scratch holds what all tests share: the binary, and a home with kata's cache in it.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "kata-tests-"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

// An installation is the command, built from this checkout and put outside it.
type installation struct {
	bin string   // the folder that holds the binary
	env []string // to add to the environment of a process that runs it
}

// installed builds the command on first use.
func installed(t testing.TB) installation {
	t.Helper()
	in, err := install()
	if err != nil {
		t.Fatal(err)
	}
	return in
}

var install = sync.OnceValues(func() (installation, error) {
	if err := noteSources(); err != nil {
		return installation{}, err
	}
	bin, home := filepath.Join(scratch, "bin"), filepath.Join(scratch, "home")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", bin+"/", "../cmd/kata").CombinedOutput(); err != nil {
		return installation{}, fmt.Errorf("building kata: %w\n%s", err, out)
	}
	out, err := exec.Command("go", "env", "GOROOT", "GOCACHE", "GOMODCACHE").Output()
	if err != nil {
		return installation{}, fmt.Errorf("go env: %w", err)
	}
	dirs := strings.Split(string(out), "\n")
	// Go's caches are the real ones, since filling them takes minutes. Kata's own starts empty.
	return installation{bin: bin, env: []string{
		"PATH=" + strings.Join([]string{bin, filepath.Join(dirs[0], "bin"), os.Getenv("PATH")}, string(os.PathListSeparator)),
		"GOCACHE=" + dirs[1], "GOMODCACHE=" + dirs[2], "GOPROXY=off", "GOTOOLCHAIN=local",
		"HOME=" + home, "XDG_CACHE_HOME=" + home, "LocalAppData=" + home,
	}}, os.MkdirAll(home, 0o777)
})

// noteSources lists the checkout's folders. Go's test cache knows only what
// this process opens, and would otherwise repeat a pass after the command changed.
func noteSources() error {
	return filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != ".." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	})
}

// command returns a run of kata in dir.
func (in installation) command(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(in.bin, "kata"), args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), in.env...)
	return cmd
}
