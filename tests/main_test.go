// Package tests drives the installed kata command as its users do.
package tests

import (
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/lockedfile"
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

// An installation is the command, built in a copy of this checkout that has since been deleted.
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
	bin := filepath.Join(scratch, "bin")
	if err := buildInACopy(bin); err != nil {
		return installation{}, fmt.Errorf("building kata: %w", err)
	}
	return installationAt(bin, filepath.Join(scratch, "home"))
})

// buildInACopy always copies to the same place, since Go's build cache knows a package by its folder.
func buildInACopy(bin string) (err error) {
	checkout := filepath.Join(os.TempDir(), fmt.Sprint("kata-tests-checkout-", os.Getuid()))
	unlock, err := lockedfile.MutexAt(checkout + ".lock").Lock()
	if err != nil {
		return err
	}
	defer unlock()
	defer func() { err = errors.Join(err, os.RemoveAll(checkout)) }()
	if err := errors.Join(os.RemoveAll(checkout), copyCheckout(checkout)); err != nil {
		return err
	}
	out, err := exec.Command("go", "build", "-C", checkout, "-buildvcs=false", "-ldflags=-s -w", "-o", bin+"/", "./cmd/kata").CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w\n%s", err, out)
	}
	return nil
}

// installationAt gives the binary in bin to a user with a new home.
func installationAt(bin, home string) (installation, error) {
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
		// Go's telemetry writes there from a detached process, which would race the removal of a test's own home.
		"XDG_CONFIG_HOME=" + home,
	}}, os.MkdirAll(home, 0o777)
}

// copyCheckout copies the working tree, without hidden files such as .git. Reading
// it also tells Go's test cache that a pass depends on the command's sources.
func copyCheckout(to string) error { return os.CopyFS(to, visible{os.DirFS("..")}) }

// visible lists only the files whose names do not start with a dot.
type visible struct{ fs.FS }

func (v visible) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(v.FS, name)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return strings.HasPrefix(e.Name(), ".") }), err
}

// command returns a run of kata in dir.
func (in installation) command(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(in.bin, "kata"), args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), in.env...)
	return cmd
}
