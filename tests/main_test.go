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

	"github.com/kata/kata/internal/toolchain/build/buildtest"
)

// quickGoFlags spare go test the vetting and optimising of a workspace's copies of the judge and go-cmp.
var quickGoFlags = buildtest.CompilerFlags() + " -vet=off '-gcflags=github.com/...=-N -l -dwarf=false'"

// scratch holds what all tests share: the binary, and a home with kata's cache in it.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "kata-tests-"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch)
	buildtest.Main(m)
}

// An installation is the command, outside the checkout, and a user to run it.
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
	// Listing the checkout tells Go's test cache that a pass depends on the command's sources.
	listErr := fs.WalkDir(checkout, ".", func(_ string, _ fs.DirEntry, err error) error { return err })
	bin := filepath.Join(scratch, "bin")
	if err := errors.Join(listErr, buildCommand("..", bin)); err != nil {
		return installation{}, err
	}
	return installationAt(bin, filepath.Join(scratch, "home"))
})

// buildCommand builds kata from the sources in dir, into the folder bin.
func buildCommand(dir, bin string) error {
	out, err := buildtest.Go(dir, "build", "-buildvcs=false", "-ldflags=-s -w", "-o", bin+"/", "./cmd/kata").CombinedOutput()
	if err != nil {
		return fmt.Errorf("building kata: %w\n%s", err, out)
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

// checkout is the working tree, without hidden files such as .git.
var checkout = visible{os.DirFS("..")}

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
