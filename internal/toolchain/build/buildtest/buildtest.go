// Package buildtest is for tests that build many workers, and would spend most of their time in the linker.
package buildtest

import (
	"flag"
	"os"
	"os/exec"
	"runtime/debug"
	"testing"

	"github.com/kata/kata/internal/toolchain/build"
)

// Tools links together what parallel tests build.
var Tools = build.New().Batched()

// Go returns a run of the go command in dir, which finds what the running test was built from in Go's cache.
func Go(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOFLAGS="+os.Getenv("GOFLAGS")+" "+CompilerFlags())
	return cmd
}

// CompilerFlags returns those of the running test, as a part of GOFLAGS. With others, Go would compile its library again.
func CompilerFlags() string {
	info, _ := debug.ReadBuildInfo()
	for _, setting := range info.Settings {
		if setting.Key == "-gcflags" {
			return "'-gcflags=" + setting.Value + "'"
		}
	}
	return ""
}

// Main runs the tests, with enough of them side by side to fill a batch.
func Main(m *testing.M) {
	flag.Set("test.parallel", "12")
	debug.SetGCPercent(400) // as the command does
	m.Run()
}
